import { join } from 'node:path';
import { z } from 'zod';
import { GENERATOR, INDEX_FILE, type IndexEntry } from '../../shared/library/exportLevels';
import { TRACES_INDEX, type TraceEntry } from '../../shared/library/traces';
import { isList, type JsonObject } from '../../shared/base/json';
import { newerFormatProblem } from '../../shared/level/format';
import { UserError } from '../disk/errors';
import { exportedFolderOf, fieldsIn, readFields } from '../workspace/exportFolder';
import { inBatches } from '../workspace/inBatches';
import { jsonKindOf } from '../workspace/jsonKind';
import { folderOf } from '../disk/paths';
import { findFiles } from '../workspace/scan';
import { digest } from '../disk/snapshot';
import { readRecord, userDataFolder, writeRecord } from '../disk/userData';
import type { Output } from '../outputs/guard';
import { isTypeFile } from './typeFiles';

/** What an export's folder holds. Paths are from that folder. */
export interface EarlierExport {
  readonly entries: readonly IndexEntry[];
  /** Null if it has no traces. */
  readonly traces: readonly TraceEntry[] | null;
  /** Where each level came from, if that export was made on this computer. */
  readonly origins: ReadonlyMap<string, string>;
  /** Files that look like exported levels, but that the index does not list. */
  readonly unlisted: readonly string[];
  /** A designer's own levels and campaigns. */
  readonly sources: readonly string[];
}

/** An index comes from disk, and what it lists may be deleted, so it may name nothing but an export's own places. */
const levelPath = z.string().regex(/^[^./\\:][^/\\:]*\/[^/\\]+\.json$/);
const nameOrNull = z.string().nullable();
const entriesSchema = z.array(
  z.looseObject({
    file: levelPath,
    game: z.string(),
    name: z.string(),
    role: z.string(),
    campaign: nameOrNull,
    chapter: nameOrNull,
  }),
);
const traceSchema = z.looseObject({ level: levelPath });

/** It stays in the user's data folder, because an export is shipped and must not carry a studio's paths. */
const receiptSchema = z.object({
  index: z.string(),
  origins: z.array(z.tuple([z.string(), z.string()])),
  unlisted: z.array(z.string()),
});

/** `out` is a real path, and may not exist. */
export async function readEarlierExport(out: string, exists: boolean): Promise<EarlierExport> {
  const index = await readFields(join(out, INDEX_FILE));
  const isExport = index?.generator === GENERATOR;
  const entries = isExport ? entriesIn(index, join(out, INDEX_FILE)) : [];
  const traces = z.array(traceSchema).safeParse((await readFields(join(out, TRACES_INDEX)))?.traces).data;
  const receipt = await readRecord(receiptPath(out), receiptSchema);
  const isCurrent = receipt?.index === stampOf(entries);
  const listed = new Set(entries.map(({ file }) => file.normalize()));
  const { levels, campaigns } = exists ? await findFiles(out) : { levels: [], campaigns: [] };
  const kinds = await inBatches(levels, async (file) => {
    const { kind, exportedFolder } = await jsonKindOf(join(out, file));
    if (kind !== 'level') return 'other';
    if (!isExport || exportedFolder !== folderOf(file)) return 'source';
    if (listed.has(file.normalize())) return 'listed';
    return isCurrent && !receipt.unlisted.includes(file) ? 'source' : 'unlisted';
  });
  return {
    entries,
    traces: isExport && traces ? (traces as TraceEntry[]) : null,
    origins: new Map(isExport ? receipt?.origins : []),
    unlisted: levels.filter((_, i) => kinds[i] === 'unlisted'),
    sources: [...levels.filter((_, i) => kinds[i] === 'source'), ...campaigns],
  };
}

/** Never fails: without a receipt, the next export goes by the index alone. */
export async function keepExportReceipt(
  out: string,
  { entries, origins, unlisted }: Pick<EarlierExport, 'entries' | 'origins' | 'unlisted'>,
): Promise<void> {
  await writeRecord(receiptPath(out), { index: stampOf(entries), origins: [...origins], unlisted }).catch(
    () => undefined,
  );
}

/** The guard's test for the file at `path` of an export. */
export function exportedFile(path: string, { entries, unlisted }: EarlierExport): Output {
  const isThisFile = (file: string): boolean => file.normalize() === path.normalize();
  const isOurs = (fields: JsonObject | null): boolean => {
    // A copy that a merge or a full disk has damaged is mended.
    if (!fields) return entries.some(({ file }) => isThisFile(file));
    if (path === INDEX_FILE) return fields.generator === GENERATOR;
    if (path === TRACES_INDEX) return 'format' in fields && isList(fields.traces);
    if ('rulesVersion' in fields && isList(fields.steps)) return path.split('/').length === 3;
    if ('$schema' in fields && path.startsWith('schemas/'))
      return typeof fields.title === 'string' && /^Levelwright campaign$| level$/.test(fields.title);
    const isKnown = entries.some(({ file }) => isThisFile(file)) || unlisted.some(isThisFile);
    return isKnown && exportedFolderOf(fields) === folderOf(path);
  };
  return {
    what: 'part of an earlier export',
    byContentAlone: true,
    recognises: (bytes) => (path.endsWith('.json') ? isOurs(fieldsIn(bytes)) : isTypeFile(bytes)),
  };
}

function entriesIn(index: JsonObject, path: string): IndexEntry[] {
  const { data } = entriesSchema.safeParse(index.levels);
  const problem = newerFormatProblem(index);
  if (data && problem === undefined) return data as IndexEntry[];
  throw new UserError(
    `Nothing was exported. ${path}: ${problem ?? 'Its list of levels is damaged.'} Choose another --out.`,
  );
}

function stampOf(entries: readonly IndexEntry[]): string {
  return digest(entries.map(({ file }) => file).join('\n'));
}

function receiptPath(out: string): string {
  return join(userDataFolder(), 'exports', `${digest(out)}.json`);
}
