import type { Finding } from '../core/finding';
import type { JsonObject } from '../base/json';
import { figuresOf, type LevelFigures } from '../campaign/curve';
import { diffCells, type GridDiff } from './diffCells';
import { diffFields, type FieldChange } from './diffFields';
import type { ReadableRow } from './exportLevels';
import type { Status } from '../check/status';

export interface DiffSide {
  readonly file: string;
  readonly name: string;
  readonly status: Status;
  /** Empty, with a null `headline`, when the game cannot parse the level. */
  readonly metrics: object;
  readonly headline: string | null;
  readonly findings: readonly Finding[];
  /** From the stored report, if that is fresh. */
  readonly botResult: LevelFigures['result'];
}

export interface LevelDiff {
  readonly game: string;
  /** No cell, size or field differs. The reports may. */
  readonly same: boolean;
  /** Nothing that can change a result differs. */
  readonly samePlay: boolean;
  /** Null when there is no grid to compare. */
  readonly grid: GridDiff | null;
  readonly fields: readonly FieldChange[];
  readonly before: DiffSide;
  readonly after: DiffSide;
}

/** Leaving out `format` or `game` changes no level, and a report is shown as its result. */
const NOT_DESIGN = ['format', 'game', 'report'];

/** What changes from one level to another of the same game. */
export function diffLevels(before: ReadableRow, after: ReadableRow): LevelDiff {
  const { id, grid: spec } = before.game;
  const grid = spec ? diffCells(spec, before.document, after.document) : null;
  const skipped = [...NOT_DESIGN, ...(spec && grid ? spec.layers.map(({ field }) => field) : [])];
  const fields = diffFields(without(before.document, skipped), without(after.document, skipped));
  const { fingerprint } = before.inspection;
  return {
    game: id,
    same: fields.length === 0 && (!grid || (grid.layers.length === 0 && !isResized(grid))),
    samePlay: fingerprint !== null && fingerprint === after.inspection.fingerprint,
    grid,
    fields,
    before: sideOf(before),
    after: sideOf(after),
  };
}

export function isResized({ before, after }: GridDiff): boolean {
  return before.width !== after.width || before.height !== after.height;
}

function without(document: JsonObject, keys: readonly string[]): JsonObject {
  return Object.fromEntries(Object.entries(document).filter(([key]) => !keys.includes(key)));
}

function sideOf(row: ReadableRow): DiffSide {
  const { file, name, status, result } = figuresOf(row);
  const { metrics, findings, fingerprint } = row.inspection;
  const headline = fingerprint === null ? null : row.game.headline(metrics);
  return { file, name, status, metrics, headline, findings, botResult: result };
}
