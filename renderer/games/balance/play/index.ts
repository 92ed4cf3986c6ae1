import type { BalanceEvent, BalanceView } from '../../../../shared/games/balance/types';
import { definePlayView, type PlayView } from '../../../playtest/playView';
import { INK } from '../art';
import { Board } from './Board';
import { BOOSTER_KEYS } from './Boosters';
import { MoveIcon, Wall } from './pictures';
import { describe, ending, nameMove } from './words';
import './play.css';
import './handles.css';

export const balancePlay: PlayView = definePlayView<BalanceView, BalanceEvent>({
  Board,
  Backdrop: Wall,
  ink: INK,
  showsOffWin: true,
  help: {
    text: 'Drag pieces to hooks until every arm is level. The arrows and Enter work too; U, C and S are the boosters.',
    keys: ['Enter', ...BOOSTER_KEYS],
  },
  MoveIcon,
  nameMove,
  describe,
  ending,
});
