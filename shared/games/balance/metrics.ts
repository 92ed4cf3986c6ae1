import { formatCount, plural } from '../../base/text';
import { settled } from '../../stats/target';
import { bandOf, difficultyTerms, factorial, MAX_DIFFICULTY } from './difficulty';
import { stepsOf, type Survey } from './solver';
import type { BalanceMetrics } from './types';

export const COLUMNS = [
  { key: 'placements', label: 'Placements' },
  { key: 'solutions', label: 'Solutions' },
  { key: 'arrangements', label: 'Arrangements' },
  { key: 'safeOrderRatio', label: 'Safe orders', isShare: true },
  { key: 'difficulty', label: 'Difficulty' },
  { key: 'band', label: 'Band' },
  { key: 'publishable', label: 'Publishable' },
];

export function metricsOf({ mobile, placements, truncated, arrangements }: Survey): BalanceMetrics {
  const unscored = { difficulty: null, band: null, publishable: false, truncated, hint: null };
  if (truncated)
    return { placements, solutions: null, arrangements: null, safeOrderRatio: null, ...unscored };
  const solutions = arrangements.reduce((sum, one) => sum + one.solutions, 0);
  const safeOrders = arrangements.reduce((sum, one) => sum + one.solutions * one.safeOrders, 0);
  const safeOrderRatio = solutions === 0 ? 0 : safeOrders / (solutions * factorial(mobile.toHang));
  const counts = { placements, solutions, arrangements: arrangements.length, safeOrderRatio };
  if (solutions === 0) return { ...counts, ...unscored };
  const difficulty = difficultyTerms(mobile.level, counts).reduce((sum, term) => sum + term.value, 0);
  return {
    ...counts,
    difficulty,
    band: bandOf(difficulty),
    publishable: safeOrders > 0 && settled(difficulty) <= MAX_DIFFICULTY,
    truncated,
    hint: safeOrders > 0 ? stepsOf(arrangements[0])[0] : null,
  };
}

export function headline({ placements, solutions }: BalanceMetrics): string {
  if (solutions === null) return `Too many placements to search (${formatCount(placements)})`;
  if (placements === 0) return 'Too few hooks for all that has to hang';
  if (solutions === 0) return `No placement balances (${formatCount(placements)} tried)`;
  const verb = solutions === 1 ? 'balances' : 'balance';
  return `${formatCount(solutions)} of ${plural(placements, 'placement')} ${verb}`;
}
