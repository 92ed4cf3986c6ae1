import type { CampaignFile } from '../api/protocol';
import type { Game } from '../core/game';
import type { JsonObject } from '../core/json';
import { designOf, nameOf, planOf } from '../level/envelope';
import { baseName } from '../level/fileName';
import { FORMAT } from '../level/format';
import { schemaFiles, type TextFile } from '../level/jsonSchema';
import { layOut } from '../level/layout';
import { writePlainLevel } from '../level/write';
import { campaignPath, listingFindings } from './campaignFindings';
import { inCampaignOrder, type Placed } from './campaignOrder';
import type { LevelRow } from './table';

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

export interface Export {
  /** Empty when there is any refusal. */
  readonly files: TextFile[];
  readonly refusals: Refusal[];
  readonly warnings: string[];
}

export type ReadableRow = LevelRow & { readonly game: Game; readonly document: JsonObject };

/** `path` is from the export's folder. */
export type ExportedLevel = Placed<ReadableRow> & { readonly path: string };

/** A level as a game loads it: it names its format and game, and has no bot report, lesson or note. */
export function gameReadyJson(game: Game, document: JsonObject, source?: string): string {
  const { lesson, note, ...design } = designOf(document);
  return writePlainLevel(game, { ...design, format: FORMAT, game: game.id }, source);
}

/** The files of an export, with paths from its folder. `campaigns` give the order. */
export function buildExport(rows: readonly LevelRow[], campaigns: readonly CampaignFile[]): Export {
  const refusals = [...rows.flatMap(levelRefusals), ...campaignRefusals(campaigns, rows)];
  const warnings = rows.flatMap(({ file, status, inspection }) => {
    if (status === 'skipped') return `${file}: it was skipped. ${inspection.findings[0].message}`;
    return status === 'stale'
      ? `${file}: its bot report is stale; the level has changed since it was measured.`
      : [];
  });
  if (refusals.length > 0) return { files: [], refusals, warnings };

  const entries = exportedLevels(rows, campaigns);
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
  const index = { path: INDEX_FILE, text: layOut({ format: FORMAT, generator: GENERATOR, levels: listed }) };
  return { files: [...levels, ...schemas, index], refusals, warnings };
}

/** The readable levels in the index's order, each with its place in the export. */
export function exportedLevels(
  rows: readonly LevelRow[],
  campaigns: readonly CampaignFile[],
): ExportedLevel[] {
  const readable = rows.filter(isReadable);
  const taken = new Set(schemasFor(readable).map((schema) => schema.path));
  return inCampaignOrder(readable, campaigns).map((placed) => {
    const { game, file } = placed.row;
    return { ...placed, path: claimPath(`${game.id}/${baseName(file).replace(/\.json$/i, '')}`, taken) };
  });
}

function schemasFor(rows: readonly ReadableRow[]): TextFile[] {
  return schemaFiles([...new Set(rows.map((row) => row.game))]);
}

export function isReadable(row: LevelRow): row is ReadableRow {
  return row.game !== null && row.document !== null;
}

function levelRefusals({ file, inspection }: LevelRow): Refusal[] {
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
function claimPath(stem: string, taken: Set<string>): string {
  for (let copy = 1; ; copy++) {
    const path = `${stem}${copy === 1 ? '' : `-${copy}`}.json`;
    const key = path.normalize().toLowerCase();
    if (taken.has(key)) continue;
    taken.add(key);
    return path;
  }
}
