import { definePlayView, type PlayView } from '../../../playtest/playView';
import { INK } from '../art';

export const balancePlay: PlayView = definePlayView({
  Board: () => null,
  Backdrop: () => null,
  ink: INK,
  help: { text: 'Drag each piece to a hook until every arm is level.', keys: [] },
  nameMove: () => 'Move',
  describe: () => '',
  ending: () => ({ title: 'Balanced!', detail: '' }),
});
