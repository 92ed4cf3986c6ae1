import type { Drafts, Fill } from '../../core/fill';
import type { Place } from '../../core/finding';
import { valueAt, withValue, type JsonObject, type JsonPath } from '../../base/json';
import { clamp } from '../../base/numbers';
import type { Rng } from '../../base/rng';
import { listWords } from '../../base/text';
import { builtArms } from './arms';
import { drawFill, type IsFrozen } from './fillDraw';
import { MAX_THRESHOLD } from './level';
import type { BalanceLevel } from './types';
import { signed } from './wording';

/** A value for each of the level's dials, in their order. */
type Draft = readonly number[];
type Dial = Readonly<{ kind: 'weight' | 'fixed' | 'wind' | 'threshold'; path: JsonPath }>;

/** Some placements can be levelled by no weights, so a draw may have to be made many times. */
const MOST_DRAWS = 40;
/** One changed weight unbalances a mobile, so the only small step is in the threshold. Others are new draws. */
const SHARE_OF_THRESHOLD_STEPS = 0.25;
const HEAVIEST_FRIENDLY = 5;
const BLEMISHES = { perUnitTooHeavy: 0.05, allAlike: 0.3 };

/** The numbers that a fill may change. It never switches wind or slipping on or off. */
function dialsOf({ tray, arm, slipThreshold }: BalanceLevel): Dial[] {
  return [
    ...tray.map((_, i): Dial => ({ kind: 'weight', path: ['tray', i, 'weight'] })),
    ...builtArms(arm).flatMap(({ arm: { fixed, wind }, path }): Dial[] => [
      ...fixed.map((_, i): Dial => ({ kind: 'fixed', path: [...path, 'fixed', i, 'weight'] })),
      ...(wind === 0 ? [] : [{ kind: 'wind', path: [...path, 'wind'] } as const]),
    ]),
    ...(slipThreshold === 0 ? [] : [{ kind: 'threshold', path: ['slipThreshold'] } as const]),
  ];
}

function draftsOf(document: JsonObject, level: BalanceLevel, { fields = [] }: Place): Drafts<Draft> {
  const dials = dialsOf(level);
  const isFrozen: IsFrozen = (path) => fields.some((field) => field.every((key, i) => key === path[i]));
  const read = (from: JsonObject): Draft => dials.map(({ path }) => valueAt(from, path) as number);
  const values = (draft: Draft, ...kinds: Dial['kind'][]): number[] =>
    draft.filter((_, i) => kinds.includes(dials[i].kind));
  const first = read(document);
  const threshold = dials.findIndex(({ kind, path }) => kind === 'threshold' && !isFrozen(path));

  const draw = (rng: Rng): Draft => {
    for (let i = 0; i < MOST_DRAWS; i++) {
      const drawn = drawFill(document, level, rng, isFrozen);
      if (drawn) return read(drawn);
    }
    return first;
  };

  return {
    first,
    draw,
    vary(draft, rng, excess) {
      if (threshold < 0 || rng.float() >= SHARE_OF_THRESHOLD_STEPS) return draw(rng);
      const step = -Math.sign(excess || rng.float() - 0.5);
      return draft.with(threshold, clamp(draft[threshold] + step, 1, MAX_THRESHOLD));
    },
    document: (draft) => dials.reduce((filled, { path }, i) => withValue(filled, path, draft[i]), document),
    describe(draft) {
      const part = (one: string, many: string, words: string[]): string[] =>
        words.length === 0 ? [] : [`${words.length === 1 ? one : many} ${listWords(words, 'and')}`];
      const parts = [
        ...part('a piece of', 'pieces of', values(draft, 'weight').map(String)),
        ...part('a fixed weight of', 'fixed weights of', values(draft, 'fixed').map(String)),
        ...part('a wind of', 'winds of', values(draft, 'wind').map(signed)),
        ...part('a slip threshold of', '', values(draft, 'threshold').map(String)),
      ];
      return `Use ${parts.join('; ')}`;
    },
    assess(draft) {
      const tooHeavy = values(draft, 'weight', 'fixed').map((weight) =>
        Math.max(0, weight - HEAVIEST_FRIENDLY),
      );
      const allAlike = new Set(values(draft, 'weight')).size === 1;
      return {
        flaws: 0,
        blemish: tooHeavy.reduce(
          (sum, units) => sum + units * BLEMISHES.perUnitTooHeavy,
          allAlike ? BLEMISHES.allAlike : 0,
        ),
      };
    },
  };
}

export const fill: Fill<BalanceLevel, Draft> = {
  patience: 60,
  drawingErrors: ['too-large'],
  drafts: (document, level, _plan, frozen) => draftsOf(document, level, frozen),
};
