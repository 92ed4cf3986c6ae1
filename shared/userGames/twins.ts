import { EMPTY } from '../core/grid';
import { percent } from '../base/text';
import { TWIN_SIMILARITY, isTwin, type Likeness, type Twins } from '../core/twins';
import type { Description } from './description';
import type { GridLevel } from './level';
import type { FieldValue } from './settings';

/** For each kind of piece, its cells in rising order. */
type Pattern = readonly (readonly number[])[];

interface Signature {
  /** The level as painted, then in each other orientation that the game counts as the same. */
  readonly patterns: readonly Pattern[];
  readonly settings: readonly FieldValue[];
}

const ORIENTATIONS = { none: 1, mirror: 2, all: 8 };
const ROW_LENGTH = 64;
/** Settings alone can part two levels with one picture, if they are less than half alike. */
const SETTINGS_SHARE = 2 * (1 - TWIN_SIMILARITY);

function signature(game: Description, level: GridLevel): Signature {
  const kinds = new Map<string, [number, number][]>();
  for (const [name, { palette }] of Object.entries(game.layers)) {
    const kindOf = (letter: string): string => JSON.stringify([name, palette[letter].kind ?? [letter]]);
    for (const letter of Object.keys(palette)) kinds.set(kindOf(letter), []);
    level.layers[name].forEach((row, y) =>
      [...row].forEach((letter, x) => letter !== EMPTY && kinds.get(kindOf(letter))!.push([x, y])),
    );
  }
  const patterns = Array.from({ length: ORIENTATIONS[game.symmetry] }, (_, turn) =>
    [...kinds.values()].map((cells) =>
      cells
        .map(([x, y]) => [turn & 1 ? level.width - 1 - x : x, turn & 2 ? level.height - 1 - y : y])
        .map(([x, y]) => (turn & 4 ? x * ROW_LENGTH + y : y * ROW_LENGTH + x))
        .sort((a, b) => a - b),
    ),
  );
  return { patterns, settings: [...Object.values(level.fields), ...Object.values(level.knobs)] };
}

function countShared(a: readonly number[], b: readonly number[]): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    if (a[i] === b[j]) shared++;
    if (a[i] <= b[j]) i++;
    else j++;
  }
  return shared;
}

/** Each kind weighs the square root of its cells, so that fifty walls do not drown out three crates. */
function overlap(a: Pattern, b: Pattern, sharedOf: typeof countShared): number {
  let [sum, weights] = [0, 0];
  a.forEach((cells, kind) => {
    const shared = sharedOf(cells, b[kind]);
    const all = cells.length + b[kind].length - shared;
    if (all === 0) return;
    sum += shared / Math.sqrt(all);
    weights += Math.sqrt(all);
  });
  return weights === 0 ? 1 : sum / weights;
}

function settingsLikeness(a: readonly FieldValue[], b: readonly FieldValue[]): number {
  const alike = a.map((value, i) => {
    const other = b[i];
    if (value === other || typeof value !== 'number' || typeof other !== 'number')
      return Number(value === other);
    return Math.max(0, 1 - Math.abs(value - other) / Math.max(Math.abs(value), Math.abs(other)));
  });
  return Math.min(1, ...alike);
}

function compare(a: Signature, b: Signature): Likeness {
  // Both ways round, since grids of two sizes line up differently when the one or the other is turned.
  const overlaps = a.patterns.flatMap((pattern, turn) => [
    overlap(pattern, b.patterns[0], countShared),
    overlap(a.patterns[0], b.patterns[turn], countShared),
  ]);
  const best = Math.round(Math.max(...overlaps) * 1e9) / 1e9;
  const settings = settingsLikeness(a.settings, b.settings);
  const turned = overlaps[0] < Math.max(...overlaps) ? ' once one is mirrored or turned' : '';
  const picture =
    best === 1 ? 'They have the same pieces in the same cells' : `Their pieces are ${percent(best)} alike`;
  return {
    similarity: best * (1 - SETTINGS_SHARE * (1 - settings)),
    reason: `${picture}${turned}${settings === 1 ? '' : ', with other settings'}.`,
  };
}

export function gridTwins(game: Description): Twins<GridLevel, Signature> {
  return {
    signature: (level) => signature(game, level),
    compare,
    mayBeTwins: (a, b) =>
      isTwin(overlap(a.patterns[0], b.patterns[0], (one, other) => Math.min(one.length, other.length))),
  };
}
