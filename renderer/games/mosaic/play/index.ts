import type { MosaicEvent, MosaicView } from '../../../../shared/games/mosaic/types';
import { definePlayView, type PlayView } from '../../../playtest/playView';

export const mosaicPlay: PlayView = definePlayView<MosaicView, MosaicEvent>({
  Board: () => null,
  Backdrop: () => null,
  ink: '#12295C',
  help: { text: 'Tap a group of tiles to clear it.', keys: [] },
  nameMove: (_, move) => `Cell ${move}`,
  describe: ({ painted, targets }) => `${painted} of ${targets} painted`,
  ending: ({ status }) => ({ title: status === 'won' ? 'Finished!' : 'Out of moves', detail: '' }),
});
