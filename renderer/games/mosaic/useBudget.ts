import { useMemo } from 'react';
import type { JsonObject } from '../../../shared/base/json';
import { suggestBudget } from '../../../shared/games/mosaic/budget';
import { mosaic } from '../../../shared/games/mosaic/game';
import { MAX_MOVES } from '../../../shared/games/mosaic/level';
import { planOf } from '../../../shared/level/envelope';
import { useBots } from '../../session/live/liveBots';
import { rulesPort } from '../../session/workers/rulesPort';
import { useAnswer } from '../../session/workers/useAnswer';
import { useSession } from '../../session/session';

export interface Budget {
  /** Completion for each budget from 0. Undefined while the level cannot be played. */
  readonly curve?: readonly number[];
  readonly suggested: number | null;
  readonly outdated: boolean;
}

/** The curve does not depend on the budget or the target, so changing those plays no games. */
export function useBudget(document: JsonObject): Budget {
  const session = useSession();
  const { rows, obstacles, spawnColors, rules } = document;
  const seed = useBots((bots) => bots.settings.seed);
  const port = useMemo(
    () =>
      rulesPort(session, {
        game: mosaic.id,
        document: { rows, obstacles, spawnColors, rules, moves: MAX_MOVES },
      }),
    [session, rows, obstacles, spawnColors, rules],
  );
  const { answer: curve, outdated } = useAnswer<number[]>(port, 'budgetCurve', { seed });
  const { target } = planOf(document);
  return { curve, outdated, suggested: curve && target !== undefined ? suggestBudget(curve, target) : null };
}
