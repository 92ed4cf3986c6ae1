import type { CampaignFile } from '../api/protocol';
import type { Game } from '../core/game';
import type { JsonObject } from '../base/json';
import { designOf, nameOf, planOf } from '../level/envelope';
import { baseName } from '../level/fileName';
import { FORMAT } from '../level/format';
import { schemaFiles, type TextFile } from '../level/jsonSchema';
import { layOut } from '../level/layout';
import { writePlainLevel } from '../level/write';
import { campaignPath, listingFindings } from '../campaign/findings';
import { inCampaignOrder, type Placed } from '../campaign/order';
import type { LevelRow } from '../check/table';

export const INDEX_FILE = 'index.json';
/** The index's `generator`, by which a folder is known to hold an export. */
export const GENERATOR = 'levelwright';
export const TRACES_FOLDER = 'traces';
/** What an export holds beside its levels. */
export const BESIDE_LEVELS: readonly string[] = [INDEX_FILE, 'schemas', TRACES_FOLDER];

export interface Refusal {
  readonly file: string;
  readonly reason: string;
}

export interface IndexEntry extends JsonObject {
  readonly file: string;
  readonly game: string;
  readonly name: string;
  readonly role: string;
  readonly campaign: string | null;
  readonly chapter: string | null;
}

/** How levels fit into an earlier export. */
export interface Placing {
  /** By a row's `file`, the path that it has there. */
  readonly fixed: ReadonlyMap<string, string>;
  /** The paths of the other levels that stay. */
  readonly taken: readonly string[];
}

export interface Export {
  /** Empty when there is any refusal. */
  readonly files: TextFile[];
  readonly entries: IndexEntry[];
  readonly refusals: Refusal[];
  readonly warnings: string[];
}

export type ReadableRow = LevelRow & { readonly game: Game; readonly document: JsonObject };

/** `path` is from the export's folder. */
type ExportedLevel = Placed<ReadableRow> & { readonly path: string };

/** A level as a game loads it: it names its format and game, and has no bot report, lesson or note. Its defaults are spelled out. */
export function gameReadyJson(game: Game, document: JsonObject, source?: string): string {
  const { lesson, note, ...design } = designOf(game.spellOut?.(document) ?? document);
  return writePlainLevel(game, { ...design, format: FORMAT, game: game.id }, source);
}

/** The files of an export, with paths from its folder. `campaigns` give the order. */
export function buildExport(
  rows: readonly LevelRow[],
  campaigns: readonly CampaignFile[],
  placing?: Placing,
): Export {
  const refusals = exportRefusals(rows, campaigns);
  const warnings = rows
    .filter(({ status }) => status === 'stale')
    .map(({ file }) => `${file}: its bot report is stale; the level has changed since it was measured.`);
  if (refusals.length > 0) return { files: [], entries: [], refusals, warnings };

  const entries = exportedLevels(rows, campaigns, placing);
  const schemas = schemasFor(entries.map(({ row }) => row));
  const levels = entries.map(({ row, path }) => ({
    path,
    text: gameReadyJson(row.game, row.document, row.text),
  }));
  const listed = entries.map(({ row, path, campaign, chapter }) => ({
    file: path,
    game: row.game.id,
    name: nameOf(row.document, row.file),
    role: planOf(row.document).role,
    campaign,
    chapter,
  }));
  return { files: [...levels, ...schemas, indexFile(listed)], entries: listed, refusals, warnings };
}

export function exportRefusals(rows: readonly LevelRow[], campaigns: readonly CampaignFile[]): Refusal[] {
  return [...rows.flatMap(levelRefusals), ...campaignRefusals(campaigns, rows)];
}

export function indexFile(levels: readonly IndexEntry[]): TextFile {
  return { path: INDEX_FILE, text: layOut({ format: FORMAT, generator: GENERATOR, levels }) };
}

/** The readable levels in the index's order, each with its place in the export. */
export function exportedLevels(
  rows: readonly LevelRow[],
  campaigns: readonly CampaignFile[],
  { fixed, taken: others }: Placing = { fixed: new Map(), taken: [] },
): ExportedLevel[] {
  const readable = rows.filter(isReadable);
  const taken = new Set(
    [...schemasFor(readable).map(({ path }) => path), ...fixed.values(), ...others].map(folded),
  );
  return inCampaignOrder(readable, campaigns).map((placed) => ({
    ...placed,
    path: fixed.get(placed.row.file) ?? claimPath(stemOf(placed.row), taken),
  }));
}

/** A level's path in an export, without the ending and any number that sets it apart. */
export function stemOf({ game, file }: ReadableRow): string {
  return `${game.id}/${baseName(file).replace(/\.json$/i, '')}`;
}

function schemasFor(rows: readonly ReadableRow[]): TextFile[] {
  return schemaFiles([...new Set(rows.map((row) => row.game))]);
}

export function isReadable(row: LevelRow): row is ReadableRow {
  return row.game !== null && row.document !== null;
}

function levelRefusals({ file, status, inspection }: LevelRow): Refusal[] {
  // An index without it would take the level out of the game.
  if (status === 'skipped') return [{ file, reason: `It was skipped. ${inspection.findings[0].message}` }];
  const errors = inspection.findings.filter((finding) => finding.severity === 'error');
  return errors.length === 0 ? [] : [{ file, reason: errors.map((error) => error.message).join(' ') }];
}

function campaignRefusals(campaigns: readonly CampaignFile[], rows: readonly LevelRow[]): Refusal[] {
  return campaigns.flatMap((campaign) =>
    listingFindings(campaign, rows).map(({ message }) => ({
      file: campaignPath(campaign),
      reason: message,
    })),
  );
}

/** Paths that differ only in case or Unicode form are one file on Windows and macOS. */
function folded(path: string): string {
  return path.normalize().toLowerCase();
}

function claimPath(stem: string, taken: Set<string>): string {
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy === 1 ? '' : `-${copy}`}.json`;
    const key = folded(path);
    if (taken.has(key)) continue;
    taken.add(key);
    return path;
  }
}
