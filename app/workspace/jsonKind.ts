import { readFile, stat } from 'node:fs/promises';
import { decodeText } from '../../shared/base/decode';
import { isList, isObject, type Json, type JsonObject } from '../../shared/base/json';
import { matchWord } from '../../shared/level/normalise';
import { parseJson } from '../../shared/level/parseJson';
import { BUILT_IN_GAMES } from '../../shared/games/registry';
import { exportedFolderOf } from './exportFolder';

interface JsonKind {
  /** A `broken` file may be a damaged level, so it is reported. */
  readonly kind: 'level' | 'broken' | 'other';
  readonly exportedFolder?: string;
}

const BROKEN: JsonKind = { kind: 'broken' };
/** Lock files and atlases are far larger than a level may be. */
const LARGEST_READ = 64 * 1024 * 1024;
/** The editor scans after every change, and must not read every file each time. */
const seen = new Map<string, { stamp: string; kind: JsonKind }>();
/** A file this fresh may change again within one tick of the disk's clock. */
const SETTLED_MS = 2000;

/** Tells a level from the other JSON of a project. It never throws. */
export async function jsonKindOf(path: string): Promise<JsonKind> {
  try {
    const stats = await stat(path);
    if (!stats.isFile() || stats.size > LARGEST_READ) return BROKEN;
    const stamp = `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
    const known = seen.get(path);
    if (known?.stamp === stamp) return known.kind;
    const kind = kindIn(await readFile(path));
    if (Date.now() - stats.ctimeMs > SETTLED_MS) seen.set(path, { stamp, kind });
    return kind;
  } catch {
    return BROKEN;
  }
}

function kindIn(bytes: Uint8Array): JsonKind {
  const decoded = decodeText(bytes);
  const value = 'text' in decoded ? valueIn(decoded.text) : undefined;
  if (value === undefined) return BROKEN;
  if (!isObject(value) || !resemblesLevel(value)) return { kind: 'other' };
  return { kind: 'level', exportedFolder: exportedFolderOf(value) };
}

/** Other programs' JSON may repeat a key or nest deeply, which a level may not; or it may have comments. */
function valueIn(text: string): Json | undefined {
  try {
    return JSON.parse(text) as Json;
  } catch {
    const parsed = parseJson(text);
    return 'value' in parsed ? parsed.value : undefined;
  }
}

/** A level that has lost its `game` must still be reported, so any fair sign of one is enough. */
function resemblesLevel(fields: JsonObject): boolean {
  const keys = Object.keys(fields);
  const field = (name: string): Json | undefined => {
    const key = keys.find((one) => matchWord(one, [name]));
    return key === undefined ? undefined : fields[key];
  };
  const has = (name: string): boolean => field(name) !== undefined;
  const rows = field('rows');
  if (typeof field('game') === 'string') return true;
  if (isList(rows) && rows.length > 0 && rows.every((row) => typeof row === 'string')) return true;
  // A marker is an everyday word: a gamepad's settings have "buttons" too.
  return BUILT_IN_GAMES.some(({ marker, schema }) => {
    const own = Object.keys(schema.shape).filter(has).length;
    return marker !== undefined && has(marker) && (own > 1 || ['format', 'lesson', 'role'].some(has));
  });
}
