import type { Game } from '../../shared/core/game';
import { isUserGame } from '../../shared/userGames/userGame';
import type { PlayView } from '../board/play/playView';
import { balancePlay } from './balance/play';
import { collapsePlay } from './collapse/play';
import { mosaicPlay } from './mosaic/play';
import { actionPlayView } from './user/action/playView';
import { looksOf } from './user/looks';
import { playView } from './user/play/playView';
import { screenView } from './user/screen/screenView';

export { decodeArt } from './user/artImages';

/** The play views alone, for a playtest file: the editor's registry would bring the whole editor with it. */
const views = new Map<string, PlayView>(
  Object.entries({ collapse: collapsePlay, mosaic: mosaicPlay, balance: balancePlay }),
);

export function playViewOf(game: Game): PlayView {
  if (isUserGame(game) && !views.has(game.id))
    views.set(
      game.id,
      game.realTime ? actionPlayView(game) : (game.description.screen ? screenView : playView)(looksOf(game)),
    );
  return views.get(game.id)!;
}
