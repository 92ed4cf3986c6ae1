import type { Game } from '../../shared/core/game';
import { balanceUi } from './balance/ui';
import { collapseUi } from './collapse/ui';
import type { GameUi } from './gameUi';
import { mosaicUi } from './mosaic/ui';

const GAME_UIS: readonly GameUi[] = [collapseUi, mosaicUi, balanceUi];

export function uiOf(game: Game): GameUi {
  const ui = GAME_UIS.find((one) => one.game === game);
  if (!ui) throw new Error(`${game.title} has no editor.`);
  return ui;
}
