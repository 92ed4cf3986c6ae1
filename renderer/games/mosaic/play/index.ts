import type { MosaicEvent, MosaicView } from '../../../../shared/games/mosaic/types';
import type { PlayView } from '../../../board/play/playView';
import { INK } from '../artKit';
import { Board } from './Board';
import { MoveIcon } from './pictures';
import { Wall } from './Wall';
import { ending, nameMove, paintedSoFar } from './words';
import './play.css';

export const mosaicPlay: PlayView<MosaicView, MosaicEvent> = {
  Board,
  Backdrop: Wall,
  ink: INK,
  showsOffWin: true,
  help: {
    text: 'Tap a group of tiles to clear it. A tile cleared on a hatched target of its colour paints it.',
    keys: ['←', '↑', '↓', '→', 'Enter'],
  },
  briefing: [
    'Paint the whole pattern before your moves run out.',
    'Tap two or more touching tiles of one colour to clear them.',
    'A tile that is cleared on a hatched cell of its own colour paints that cell.',
  ],
  MoveIcon,
  nameMove,
  describe: paintedSoFar,
  ending,
};
