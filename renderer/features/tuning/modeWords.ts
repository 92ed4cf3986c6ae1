import type { TuneMode } from '../../../shared/tuning/types';
import type { Game } from '../../../shared/core/game';

export function modeWords({ budget }: Game, mode: TuneMode): { label: string; detail: string } {
  const field = budget?.label.toLowerCase() ?? 'budget';
  return {
    verify: {
      label: 'Verify',
      detail: 'Bots play each level as it is, to see how near its target it lands. It changes no design.',
    },
    budget: {
      label: 'Find the budget',
      detail: `Raises or lowers each level’s ${field} until the bots land nearest its target. It never adds an error or breaks a lesson.`,
    },
    fine: {
      label: 'Fine-tune',
      detail: `Changes each level’s ${field} by one at most. Quicker, for levels that are nearly right.`,
    },
  }[mode];
}
