import { hasError } from '../../core/finding';
import type { PlayableGame } from '../../core/playable';
import type { ActionDescription } from '../description';
import type { GameFile } from '../gameFile';
import type { GridLevel } from '../level';
import type { GridMetrics } from '../metrics';
import { userGame } from '../userGame';
import { ActionBot } from './bot';
import { ACTION_CAMPAIGN, type Reflexes } from './bots';
import { checkAction } from './check';
import { actionNotation } from './notation';
import type { ActionRules } from './rules';
import { ActionSim } from './sim';

export type PlayableActionGame = PlayableGame<GridLevel, ActionSim, GridMetrics>;

export function playableActionGame(source: GameFile, rules: ActionRules): PlayableActionGame {
  const known = userGame(source);
  const game = known.description as ActionDescription;
  return {
    ...known,
    campaign: ACTION_CAMPAIGN,
    bots: { ...known.bots, canPlay: (level) => !hasError(checkAction(game, rules, level).findings) },
    *check(level) {
      yield { tried: 0, total: 1 };
      return checkAction(game, rules, level);
    },
    createSim: (level) => new ActionSim(game, rules, level),
    createBot: (_level, reflexes) => new ActionBot(reflexes as Reflexes),
    notation: actionNotation,
  };
}
