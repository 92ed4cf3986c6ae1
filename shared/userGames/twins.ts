import { sameJson } from '../base/json';
import { mapValues } from '../base/records';
import { listWords, percent, plural } from '../base/text';
import { TWIN_SIMILARITY, type Likeness, type Twins } from '../core/twins';
import type { Description } from './description';
import type { GridLevel } from './level';
import type { Rules } from './rules';
import type { FieldValue } from './settings';
import { countShared, estimateShared, mostShared, overlapOf, shiftsBetween } from './twinOverlap';
import { TURNS, familyOf, piecesOf, withoutDecoration, type Pieces, type Renaming } from './twinPieces';
import {
  OPENING_POSITIONS,
  SOLUTION_POSITIONS,
  isTelling,
  shapeLikeness,
  solutionShape,
  walkOf,
  type SolutionShape,
} from './twinPlay';
import { matchStacks, mayMatch, stackSetOf, type StackSet } from './twinStacks';

/** Settings alone can part two levels with one picture, if they are less than half alike. */
const SETTINGS_SHARE = 2 * (1 - TWIN_SIMILARITY);
/** Pieces and solution count equally, so pieces that are less alike than this cannot make twins. */
const LEAST_OVERLAP = 2 * TWIN_SIMILARITY - 1;
/** A sample that is less alike than this saves counting the whole of a large level. */
const LEAST_ESTIMATE = 0.5;
/** What levels with one solution score, however they look. */
const SAME_PLAY = 0.95;
const OTHER_PLAY: Likeness = { similarity: 0.5, reason: 'They look alike, but their solutions differ' };

/** What is known of one level. The costly parts are worked out when a pair first needs them, and kept. */
class Signature {
  readonly settings: readonly FieldValue[];
  readonly stacks: StackSet;
  readonly stackFamilies: Record<Renaming, Readonly<Record<string, string>>>;
  /** Equal for levels that play alike, and seldom for others. Undefined if the rules cannot play the level. */
  readonly opening: string | undefined;
  /** Puts a pair in one order, whichever is named first. */
  readonly order: string;
  private readonly plain: GridLevel;
  private readonly readings: Record<Renaming, Pieces[]> = { kinds: [], any: [] };
  private solved?: { readonly shape: SolutionShape | undefined };

  constructor(
    private readonly game: Description,
    private readonly rules: Rules | undefined,
    private readonly level: GridLevel,
  ) {
    const walk = (of: GridLevel): string | undefined => walkOf(game, rules, of);
    const shape = solutionShape(game, rules, level, OPENING_POSITIONS);
    if (shape?.solutions !== null) this.solved = { shape };
    this.opening = game.chance ? walk(level) : shape && JSON.stringify(shape);
    this.plain = withoutDecoration(game, level, walk);
    this.stacks = stackSetOf(this.plain.stacks);
    const families = (renaming: Renaming): Record<string, string> =>
      mapValues(game.stacks?.palette ?? {}, (piece, letter) => familyOf(piece, letter, renaming));
    this.stackFamilies = { kinds: families('kinds'), any: families('any') };
    this.settings = [...Object.values(level.fields), ...Object.values(level.knobs)];
    this.order = JSON.stringify(level);
  }

  pieces(renaming: Renaming = 'kinds', turn = 0): Pieces {
    return (this.readings[renaming][turn] ??= piecesOf(this.game, this.plain, turn, renaming));
  }

  get shape(): SolutionShape | undefined {
    return (this.solved ??= { shape: solutionShape(this.game, this.rules, this.level, SOLUTION_POSITIONS) })
      .shape;
  }

  opensLike(other: Signature): boolean {
    return this.opening !== undefined && this.opening === other.opening;
  }
}

/** One way of laying a level over another. */
interface Fit {
  readonly share: number;
  readonly turned: boolean;
  readonly renamed: boolean;
  /** The boards differ in size, or the pieces lie elsewhere on them. */
  readonly reframed: boolean;
}

function bestFit(game: Description, a: Signature, b: Signature, renaming: Renaming, turns: number): Fit {
  const theirs = b.pieces(renaming);
  const isLarge = [...theirs.families.values()].some(({ places }) => places.length > 256);
  let best: Fit = { share: -1, turned: false, renamed: false, reframed: false };
  for (let turn = 0; turn < (game.stacks ? 1 : turns); turn++) {
    const mine = a.pieces(renaming, turn);
    // On a board of one size, where a piece lies is part of the puzzle.
    for (const shift of game.size.min === game.size.max ? [0] : shiftsBetween(mine, theirs)) {
      const estimate = isLarge
        ? overlapOf(mine, theirs, (one, other) => estimateShared(one, other, shift))
        : undefined;
      const overlap =
        estimate && estimate.share < LEAST_ESTIMATE
          ? estimate
          : overlapOf(mine, theirs, (one, other, into) => countShared(one, other, shift, into));
      if (game.stacks) {
        const match = matchStacks(a.stacks, b.stacks, a.stackFamilies[renaming]);
        const names = Math.max(a.stacks.heights.length, b.stacks.heights.length);
        overlap.add(match.shared, a.stacks.pieces + b.stacks.pieces, names);
        overlap.renamed ||= match.renamed;
      }
      const reframed = shift !== 0 || mine.width !== theirs.width || mine.height !== theirs.height;
      if (overlap.share > best.share)
        best = { share: overlap.share, turned: turn > 0, renamed: overlap.renamed, reframed };
    }
  }
  return best;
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

function describeFit({ stacks }: Description, { share, turned, renamed, reframed }: Fit): string {
  const disguises = [
    ...(turned ? ['mirrored or turned'] : []),
    ...(renamed ? ['recoloured'] : []),
    ...(reframed ? [stacks ? 'given other empty room' : 'given other margins'] : []),
  ];
  const same = stacks ? 'They have the same stacks' : 'They have the same pieces in the same cells';
  const once = disguises.length > 0 ? ` once one is ${listWords(disguises, 'and')}` : '';
  return (share === 1 ? same : `Their pieces are ${percent(share)} alike`) + once;
}

/** The likeness of pieces and play. The reason has no full stop yet. */
function puzzleLikeness(game: Description, a: Signature, b: Signature): Likeness {
  const turns = TURNS[game.symmetry];
  let fit = bestFit(game, a, b, 'kinds', turns);
  const playsAlike = a.opensLike(b) && sameJson(a.shape, b.shape);
  if (playsAlike && fit.share < 1) {
    // The rules themselves have shown that the pieces are interchangeable, with or without a `kind`.
    const freer = bestFit(game, a, b, 'any', turns);
    if (freer.share === 1 || (freer.share > fit.share && !game.chance)) fit = freer;
    const isTurnedAway = bestFit(game, a, b, 'any', TURNS.all).share > Math.max(freer.share, LEAST_OVERLAP);
    if (fit.share < 1 && a.shape && isTelling(a.shape) && !isTurnedAway) {
      return {
        similarity: SAME_PLAY + (1 - SAME_PLAY) * fit.share,
        reason: `They look different, but have the same choices at each of the ${plural(a.shape.widths.length, 'move')} to a win`,
      };
    }
  }
  const pieces = describeFit(game, fit);
  if (fit.share < LEAST_OVERLAP || !a.shape || !b.shape) return { similarity: fit.share, reason: pieces };
  // A disguise that changes play is none: the keys were recoloured but not their doors, or the exit is on one side.
  if (fit.share === 1 && !playsAlike && !fit.reframed && sameJson(a.settings, b.settings)) return OTHER_PLAY;
  const solution = shapeLikeness(a.shape, b.shape);
  if (solution === undefined) return { similarity: fit.share, reason: pieces };
  const shapes = solution === 1 ? 'have one shape' : `are ${percent(solution)} alike in shape`;
  return { similarity: (fit.share + solution) / 2, reason: `${pieces}, and their solutions ${shapes}` };
}

function compare(game: Description, one: Signature, other: Signature): Likeness {
  const [a, b] = one.order <= other.order ? [one, other] : [other, one];
  const { similarity, reason } = puzzleLikeness(game, a, b);
  const settings = settingsLikeness(a.settings, b.settings);
  return {
    similarity: similarity * (1 - SETTINGS_SHARE * (1 - settings)),
    reason: `${reason}${settings === 1 ? '' : '; their settings differ'}.`,
  };
}

function mayBeTwins(game: Description, a: Signature, b: Signature): boolean {
  if (a.opensLike(b)) return true;
  if (!game.stacks) return overlapOf(a.pieces(), b.pieces(), mostShared).share >= LEAST_OVERLAP;
  // Long lists can outweigh the stacks.
  return mayMatch(a.stacks, b.stacks) || a.pieces().families.size > 0;
}

/** Without `rules`, levels are compared by their pieces alone. */
export function gridTwins(game: Description, rules?: Rules): Twins<GridLevel, Signature> {
  return {
    signature: (level) => new Signature(game, rules, level),
    compare: (a, b) => compare(game, a, b),
    mayBeTwins: (a, b) => mayBeTwins(game, a, b),
  };
}
