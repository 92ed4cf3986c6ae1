import type { CollapseEvent, CollapseView } from '../../../../shared/games/collapse/types';
import type { PlayView } from '../../../board/play/playView';
import { Board } from './Board';
import { MoveIcon } from './ColorSymbol';
import { Sky } from './Sky';
import { blocksLeft, ending, nameButton } from './words';
import './play.css';

export const collapsePlay: PlayView<CollapseView, CollapseEvent> = {
  Board,
  Backdrop: Sky,
  ink: '#FFFFFF',
  help: {
    text: 'Press a button once to light its targets, and again to knock them out.',
    keys: ['1', '2', '3'],
  },
  briefing: [
    'Clear every block before your moves run out.',
    'A button knocks out that many blocks of its colour, lowest first. Press it once to see which, and again to do it.',
    'Blocks that lose their support fall. After a fall of two rows or more they shatter, and crush what they land on.',
  ],
  MoveIcon,
  nameMove: (before, move) => nameButton(before.slots[move]),
  describe: blocksLeft,
  ending,
};
