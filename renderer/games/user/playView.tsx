import type { Frame } from '../../../shared/core/replay';
import { percent, plural } from '../../../shared/base/text';
import type { Description } from '../../../shared/userGames/description';
import type { GridView } from '../../../shared/userGames/view';
import type { Ending, PlayView } from '../../board/play/playView';
import { Board } from './Board';
import { keyCap } from './keys';
import type { Looks } from './svgLooks';

const KEYS_LISTED = 6;

export function playView(game: Description, looks: Looks): PlayView<GridView, never> {
  const keys = Object.keys(game.keys);
  const usualHelp = game.click
    ? 'Click the board to make a move.'
    : `Make a move with the ${keys.length > 0 ? 'keys or the ' : ''}buttons.`;
  return {
    Board: (props) => <Board {...props} game={game} looks={looks} />,
    Backdrop: () => <div className="own-backdrop" style={{ background: looks.background }} />,
    ink: looks.ink,
    showsOffWin: true,
    help: { text: game.help ?? usualHelp, keys: keys.slice(0, KEYS_LISTED).map(keyCap) },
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
