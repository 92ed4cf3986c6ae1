import type { Game } from '../../shared/core/game';
import { collapseUi } from './collapse/ui';
import type { GameUi } from './gameUi';
import { mosaicUi } from './mosaic/ui';

const GAME_UIS: readonly GameUi[] = [collapseUi, mosaicUi];

export function uiOf(game: Game): GameUi {
  const ui = GAME_UIS.find((one) => one.game === game);
  if (!ui) throw new Error(`${game.title} has no editor.`);
  return ui;
}
