import type { Game } from '../../shared/core/game';
import { isUserGame } from '../../shared/userGames/userGame';
import { balanceUi } from './balance/ui';
import { collapseUi } from './collapse/ui';
import type { GameUi } from '../board/gameUi';
import { mosaicUi } from './mosaic/ui';
import { userUi } from './user/ui';

const GAME_UIS: readonly GameUi[] = [collapseUi, mosaicUi, balanceUi];

const userUis = new WeakMap<Game, GameUi>();

export function uiOf(game: Game): GameUi {
  if (isUserGame(game) && !userUis.has(game)) userUis.set(game, userUi(game));
  const ui = userUis.get(game) ?? GAME_UIS.find((one) => one.game.id === game.id);
  if (!ui) throw new Error(`${game.title} has no editor.`);
  return ui;
}
