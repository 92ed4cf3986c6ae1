import type { Drafts, Fill } from '../../core/fill';
import type { Place } from '../../core/finding';
import type { JsonObject } from '../../base/json';
import { clamp } from '../../base/numbers';
import type { Rng } from '../../base/rng';
import { listWords, plural } from '../../base/text';
import { COLOR_NAMES, COLORS, MAX_MOVES, MIN_COLORS, MIN_MOVES, TARGET_LETTERS } from './level';
import type { Color, MosaicLevel } from './types';

type Draft = Readonly<{ pool: readonly Color[]; moves: number }>;

/** For each colour more or fewer than the designer chose. */
const OTHER_POOL_COST = 0.1;
const POOL_STEP_CHANCE = 0.15;
/** Missing the target by everything changes the budget by at most this share. */
const LONGEST_STRIDE = 0.8;

export const fill: Fill<MosaicLevel, Draft> = {
  drawingErrors: ['empty-pattern', 'no-first-move'],
  patience: 12,
  drafts: (document, level, _plan, frozen) => drafts(document, level, frozen),
};

function drafts(document: JsonObject, level: MosaicLevel, { fields = [] }: Place): Drafts<Draft> {
  const isFrozen = (field: string): boolean => fields.some((path) => path.length === 1 && path[0] === field);
  // The file's own order, which the parsed level does not keep.
  const drawn = document.spawnColors as readonly Color[];
  const needed = COLORS.filter((color) => level.rows.some((row) => row.includes(TARGET_LETTERS[color])));
  const pools = isFrozen('spawnColors') ? [drawn] : poolsWith(needed, drawn);
  const anyPool = (rng: Rng): readonly Color[] => pools[rng.int(pools.length)];
  const { moves } = level;
  return {
    first: { pool: pools.find((pool) => pool.length >= drawn.length) ?? pools[0], moves },
    draw: (rng) => ({ pool: anyPool(rng), moves }),
    vary: (draft, rng, excess) =>
      isFrozen('moves') || rng.float() < POOL_STEP_CHANCE
        ? { ...draft, pool: anyPool(rng) }
        : { ...draft, moves: nextBudget(draft.moves, rng, excess) },
    assess: ({ pool }) => ({ flaws: 0, blemish: OTHER_POOL_COST * Math.abs(pool.length - drawn.length) }),
    document: (draft) => ({ ...document, moves: draft.moves, spawnColors: draft.pool }),
    describe: (draft) =>
      `Allow ${plural(draft.moves, 'move')}, with ${listWords(
        draft.pool.map((color) => COLOR_NAMES[color].toLowerCase()),
        'and',
      )} in the pool`,
  };
}

/** One pool of each size, since colours that no target has all play alike. The designer's own come first. */
function poolsWith(needed: readonly Color[], drawn: readonly Color[]): Color[][] {
  const order = [...new Set([...drawn, ...COLORS])];
  const spare = order.filter((color) => !needed.includes(color));
  return Array.from({ length: spare.length + 1 }, (_, extra) =>
    order.filter((color) => !spare.slice(extra).includes(color)),
  ).filter((pool) => pool.length >= MIN_COLORS);
}

function nextBudget(moves: number, rng: Rng, excess: number): number {
  const direction = -Math.sign(excess) || (rng.int(2) === 0 ? -1 : 1);
  const stride = 1 + rng.int(Math.ceil(moves * LONGEST_STRIDE * Math.abs(excess)));
  return clamp(moves + direction * stride, MIN_MOVES, MAX_MOVES);
}
