import '../play/play.css';
import './action.css';
import type { CSSProperties } from 'react';
import { percent } from '../../../../shared/base/text';
import type { ActionView } from '../../../../shared/userGames/action/view';
import type { UserGame } from '../../../../shared/userGames/userGame';
import type { PlayView } from '../../../board/play/playView';
import { looksOf } from '../looks';
import { keyCap } from '../play/keys';
import { Board } from './Board';
import { Painter } from './painter';

export function actionPlayView(game: UserGame): PlayView<ActionView, never> {
  const { background, ink } = looksOf(game);
  const { action, help = 'Play with the keys, or by touch.' } = game.description;
  const { buttons, ticksPerSecond } = action!;
  const painter = new Painter(game);
  return {
    Board: ({ live, start, onMove }) => (
      <Board driver={live!} start={start.view} isWatching={!onMove} {...{ painter, buttons, help }} />
    ),
    Backdrop: () => <div className="own-backdrop" style={{ '--ground': background } as CSSProperties} />,
    ink,
    showsOffWin: true,
    help: { text: help, keys: Object.values(buttons).map(({ keys }) => keyCap(keys[0])) },
    nameMove: () => '',
    describe: ({ status }) => status,
    ending: ({ status, progress, view }) =>
      status === 'won'
        ? {
            title: 'You win!',
            detail: view.status || `In ${Math.round(view.ticks / ticksPerSecond)} seconds`,
          }
        : { title: 'Game over', detail: view.status || `${percent(progress)} of the way` },
  };
}
