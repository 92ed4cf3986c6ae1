import type { CollapseEvent, CollapseView } from '../../../../shared/games/collapse/types';
import { definePlayView, type PlayView } from '../../../playtest/playView';
import { Board } from './Board';
import { MoveIcon } from './ColorSymbol';
import { Sky } from './Sky';
import { blocksLeft, ending, nameButton } from './words';
import './play.css';

export const collapsePlay: PlayView = definePlayView<CollapseView, CollapseEvent>({
  Board,
  Backdrop: Sky,
  ink: '#FFFFFF',
  help: {
    text: 'Press a button once to light its targets, and again to knock them out.',
    keys: ['1', '2', '3'],
  },
  MoveIcon,
  nameMove: (before, move) => nameButton(before.slots[move]),
  describe: blocksLeft,
  ending,
});
