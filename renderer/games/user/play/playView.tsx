import './play.css';
import type { CSSProperties } from 'react';
import type { Frame } from '../../../../shared/core/replay';
import { percent, plural } from '../../../../shared/base/text';
import type { GridView } from '../../../../shared/userGames/view';
import type { Ending, PlayView } from '../../../board/play/playView';
import { Board } from './Board';
import { keyCap } from './keys';
import type { Looks } from '../looks';

const KEYS_LISTED = 6;

export function playView(looks: Looks): PlayView<GridView, never> {
  const { game } = looks;
  const keys = Object.keys(game.keys);
  const usualHelp = game.click
    ? 'Click or drag on the board to make a move.'
    : `Make a move with the ${keys.length > 0 ? 'keys or the ' : ''}buttons.`;
  const help = game.help ?? usualHelp;
  return {
    Board: (props) => <Board {...props} looks={looks} help={help} />,
    Backdrop: () => (
      <div className="own-backdrop" style={{ '--ground': looks.background } as CSSProperties} />
    ),
    ink: looks.ink,
    showsOffWin: true,
    help: { text: help, keys: keys.slice(0, KEYS_LISTED).map(keyCap) },
    nameMove: (before, move) => before.choices[move].name,
    describe: ({ status }) => status,
    ending,
  };
}

function ending({ status, progress, view }: Frame<GridView, never>): Ending {
  if (status === 'won') return { title: 'You win!', detail: `In ${plural(view.played, 'move')}` };
  return {
    title: view.movesLeft === 0 ? 'Out of moves' : 'No way on',
    detail: view.status || `${percent(progress)} of the way`,
  };
}
