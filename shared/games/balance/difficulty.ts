import { plural } from '../../base/text';
import { settled } from '../../stats/target';
import { depthOf } from './arms';
import type { BalanceLevel, BalanceMetrics, Band } from './types';

/** A level that scores more is not publishable. */
export const MAX_DIFFICULTY = 12;
/** Each band ends just below its limit. */
export const BANDS: readonly Readonly<{ band: Band; below: number }>[] = [
  { band: 'tutorial', below: 3 },
  { band: 'easy', below: 6 },
  { band: 'medium', below: 9 },
  { band: 'wall', below: Infinity },
];

type DifficultyTerm = Readonly<{ label: string; description: string; value: number }>;
type Counts = Pick<BalanceMetrics, 'placements' | 'solutions' | 'safeOrderRatio'>;

/** The seven terms, zeros included, that add up to `difficulty`. None when the level has no score. */
export function difficultyTerms(level: BalanceLevel, metrics: Counts): DifficultyTerm[] {
  const { placements, solutions, safeOrderRatio } = metrics;
  if (!solutions || safeOrderRatio === null) return [];
  const hidden = level.tray.filter((piece) => piece.hidden).length;
  return [
    {
      label: 'Rare solutions',
      description: '1 for each halving of the share of placements that balance.',
      value: Math.log2(placements / solutions),
    },
    {
      label: 'Unsafe orders',
      description: '3 times the share of hanging orders that slip.',
      value: 3 * (1 - safeOrderRatio),
    },
    countedTerm('Hidden weights', 1.5, hidden, 'hidden piece'),
    countedTerm('Decoys', 1, level.decoys, 'decoy'),
    countedTerm('Cards', 1.5, level.cards.length, 'card'),
    countedTerm('Depth', 1, depthOf(level) - 1, 'lower tier'),
    countedTerm('Loose arms', 1, level.looseArms.length, 'loose arm'),
  ];
}

function countedTerm(label: string, each: number, count: number, noun: string): DifficultyTerm {
  return { label, description: `${plural(count, noun)}, at ${each} each.`, value: each * count };
}

export function bandOf(difficulty: number): Band {
  return BANDS.find(({ below }) => settled(difficulty) < below)?.band ?? 'wall';
}

/** The safe orders of an average solution, which need not be a whole number, out of all its orders. */
export function safeOrders(level: BalanceLevel, { safeOrderRatio }: Counts): { safe: number; of: number } {
  const orders = factorial(level.tray.length - level.decoys);
  return { safe: settled((safeOrderRatio ?? 0) * orders), of: orders };
}

export function factorial(count: number): number {
  return count < 2 ? 1 : count * factorial(count - 1);
}
