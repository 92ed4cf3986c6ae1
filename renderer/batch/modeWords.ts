import type { TuneMode } from '../../shared/analysis/tuneTypes';
import type { Game } from '../../shared/core/game';

export function modeWords({ budget }: Game, mode: TuneMode): { label: string; detail: string } {
  const field = budget?.label.toLowerCase() ?? 'budget';
  return {
    verify: {
      label: 'Verify',
      detail: 'Bots play each level as it is, to see how near its target it lands. No design changes.',
    },
    budget: {
      label: 'Find the budget',
      detail: `Searches for the ${field} that would bring each level nearest its target, without an error or a broken lesson.`,
    },
    fine: {
      label: 'Fine-tune',
      detail: `Tries the ${field} one up and one down. Quicker, for levels that are nearly right.`,
    },
  }[mode];
}
