import type { MosaicEvent, MosaicView } from '../../../../shared/games/mosaic/types';
import { definePlayView, type PlayView } from '../../../playtest/playView';
import { INK } from '../artKit';
import { Board } from './Board';
import { MoveIcon } from './pictures';
import { Wall } from './Wall';
import { ending, nameMove, paintedSoFar } from './words';
import './play.css';

export const mosaicPlay: PlayView = definePlayView<MosaicView, MosaicEvent>({
  Board,
  Backdrop: Wall,
  ink: INK,
  showsOffWin: true,
  help: {
    text: 'Tap a group of tiles to clear it. A tile cleared on a hatched target of its colour paints it.',
    keys: ['←', '↑', '↓', '→', 'Enter'],
  },
  MoveIcon,
  nameMove,
  describe: paintedSoFar,
  ending,
});
