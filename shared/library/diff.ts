import type { Finding } from '../core/finding';
import type { Game } from '../core/game';
import { OBJECTS } from '../core/objects';
import { STACKS } from '../core/stacks';
import { isList, type Json, type JsonObject } from '../base/json';
import { figuresOf, type LevelFigures } from '../campaign/curve';
import { diffCells, type GridDiff } from './diffCells';
import { diffFields, diffLists, type FieldChange } from './diffFields';
import { diffObjects, type ObjectChange } from './diffObjects';
import { diffStacks, type StackChange } from './diffStacks';
import type { ReadableRow } from './exportLevels';
import type { Status } from '../check/status';
import { gridFields, spreadLayers } from '../core/legend';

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

interface DesignDiff {
  /** Null when there is no grid to compare. */
  readonly grid: GridDiff | null;
  /** Each is left out if the game has none, or if they cannot be read and so are compared as a field. */
  readonly objects?: readonly ObjectChange[];
  readonly stacks?: readonly StackChange[];
  readonly fields: readonly FieldChange[];
}

export interface LevelDiff extends DesignDiff {
  readonly game: string;
  /** No cell, object, stack, size or field differs. The reports may. */
  readonly same: boolean;
  /** Nothing that can change a result differs. */
  readonly samePlay: boolean;
  readonly before: DiffSide;
  readonly after: DiffSide;
}

/** Leaving out `format` or `game` changes no level, and a report is shown as its result. */
const NOT_DESIGN = ['format', 'game', 'report'];

/** What changes from one level to another of the same game. A setting that is left out counts as its default. */
export function diffDesigns(game: Game, first: JsonObject, second: JsonObject): DesignDiff {
  const spec = game.grid;
  const grid = spec ? diffCells(spec, spreadLayers(spec, first), spreadLayers(spec, second)) : null;
  const objects = spec?.objects && diffObjects(spec.objects, first, second, grid?.shift);
  const stacks = game.stacks && diffStacks(game.stacks, first, second);
  // One side alone spelled out would seem to have gained every default.
  const isValid = [first, second].every((document) => game.parse(document).level !== undefined);
  const [from, to] = [first, second].map((document) => (isValid && game.spellOut?.(document)) || document);
  const lists = (game.lists ?? []).filter((name) => isList(from[name]) && isList(to[name]));
  const skipped = [
    ...NOT_DESIGN,
    ...(grid ? gridFields(spec) : []),
    ...(objects ? [OBJECTS] : []),
    ...(stacks ? [STACKS] : []),
    ...lists,
  ];
  const fields = [
    ...diffFields(without(from, skipped), without(to, skipped)),
    ...lists.flatMap((name) => diffLists(from[name] as Json[], to[name] as Json[], [name])),
  ];
  return { grid, ...(objects && { objects }), ...(stacks && { stacks }), fields };
}

export function diffLevels(before: ReadableRow, after: ReadableRow): LevelDiff {
  const design = diffDesigns(before.game, before.document, after.document);
  const { grid, objects = [], stacks = [], fields } = design;
  const { fingerprint } = before.inspection;
  return {
    game: before.game.id,
    same:
      objects.length + stacks.length + fields.length === 0 &&
      (!grid || (grid.layers.length === 0 && !isResized(grid))),
    samePlay: fingerprint !== null && fingerprint === after.inspection.fingerprint,
    ...design,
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
