import { listWords, plural } from '../../base/text';
import type { Likeness, Twins } from '../../core/twins';
import { readingsOf, unitOf, usedHooks, type Reading } from './twinReadings';
import type { BalanceLevel } from './types';

interface BalanceSignature {
  /** The same for a level and its mirror image. Levels that differ in it have different solutions. */
  readonly frame: string;
  readonly readings: readonly Reading[];
  readonly unit: number;
  /** The most torque, in units, that does not slip. */
  readonly tolerance: number;
}

/** What each difference takes from the similarity, in hundredths. */
const COST = { unusedHook: 3, threshold: 2, hidden: 2 };

const UNRELATED: Likeness = { similarity: 0, reason: 'Their arms, weights or cards differ.' };
const OTHER_SOLUTIONS: Likeness = {
  similarity: 0.5,
  reason: 'The same arms and weights, but their hooks give them different solutions.',
};

function signature(level: BalanceLevel): BalanceSignature {
  const readings = readingsOf(level);
  const unit = unitOf(level);
  return {
    frame: readings.map(({ frame }) => frame).sort()[0],
    readings,
    unit,
    tolerance: level.slipThreshold === 0 ? Infinity : Math.floor(level.slipThreshold / unit),
  };
}

function compare(a: BalanceSignature, b: BalanceSignature): Likeness {
  let best = UNRELATED;
  for (const reading of b.readings) {
    if (best.similarity === 1 || reading.frame !== a.readings[0].frame) continue;
    const likeness = compareAs(a, b, reading);
    if (likeness.similarity > best.similarity) best = likeness;
  }
  return best;
}

/** `theirs` is a reading of `b` that has the frame of `a`. */
function compareAs(a: BalanceSignature, b: BalanceSignature, theirs: Reading): Likeness {
  const [mine] = a.readings;
  const shared = mine.openHooks.filter((hook) => theirs.openHooks.includes(hook)).length;
  const hooks = mine.openHooks.length + theirs.openHooks.length - 2 * shared;
  // On one frame, the hooks that the solutions use decide what the solutions are.
  if (hooks > 0 && (usedHooks(mine) === '' || usedHooks(mine) !== usedHooks(theirs))) return OTHER_SOLUTIONS;
  const differences = [
    { cost: hooks * COST.unusedHook, words: plural(hooks, 'unused hook') },
    { cost: a.tolerance === b.tolerance ? 0 : COST.threshold, words: 'the slip threshold' },
    { cost: mine.secrets === theirs.secrets ? 0 : COST.hidden, words: 'which weights are hidden' },
  ].filter(({ cost }) => cost > 0);
  const changes = disguises(a, b, theirs);
  const exceptions = differences.map(({ words }) => words);
  const clauses = [
    exceptions.length > 0 ? 'The same solutions' : 'The same mobile',
    ...(changes.length > 0 ? [listWords(changes, 'and')] : []),
  ];
  const rest = exceptions.length > 0 ? ` They differ only in ${listWords(exceptions, 'and')}.` : '';
  return {
    similarity: differences.reduce((left, { cost }) => left - cost, 100) / 100,
    reason: `${clauses.join(', ')}.${rest}`,
  };
}

/** What makes the two look different and changes nothing for the solver. */
function disguises(a: BalanceSignature, b: BalanceSignature, theirs: Reading): string[] {
  const [one, other] = [a, b].map(({ readings, unit }) => {
    const pieces = readings[0].level.tray.map(({ weight, color }) => ({ weight: weight / unit, color }));
    return {
      order: pieces.map(({ weight }) => weight).join(),
      colors: pieces
        .map(({ weight, color }) => `${weight} ${color}`)
        .sort()
        .join(),
    };
  });
  return [
    ...(theirs.mirrored ? ['mirrored'] : []),
    ...(one.colors === other.colors ? [] : ['recoloured']),
    ...(one.order === other.order ? [] : ['with the tray reordered']),
    ...(a.unit === b.unit ? [] : ['with every weight scaled']),
  ];
}

export const twins: Twins<BalanceLevel, BalanceSignature> = {
  signature,
  compare,
  mayBeTwins: (a, b) => a.frame === b.frame,
};
