import type { BalanceEvent, BalanceView } from '../../../../shared/games/balance/types';
import type { PlayView } from '../../../board/play/playView';
import { INK } from '../art';
import { Board } from './Board';
import { BOOSTER_KEYS } from './Boosters';
import { MoveIcon, Wall } from './pictures';
import { describe, ending, nameMove } from './words';
import './play.css';
import './handles.css';

export const balancePlay: PlayView<BalanceView, BalanceEvent> = {
  Board,
  Backdrop: Wall,
  ink: INK,
  showsOffWin: true,
  help: {
    text: 'Drag pieces to hooks until every arm is level. The arrows and Enter work too; U, C and S are the boosters.',
    keys: ['Enter', ...BOOSTER_KEYS],
  },
  briefing: [
    'Hang the pieces so that every arm is level.',
    'Drag a piece to a hook, or tap one and then the other. You can move it again later.',
    'A piece pulls with its weight times the hook’s number. An arm that tips too far drops what it carries.',
  ],
  MoveIcon,
  nameMove,
  describe,
  ending,
};
