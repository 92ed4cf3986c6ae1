import { capitalise } from '../../../../shared/base/text';
import { colorOf } from '../../../../shared/games/balance/draft';
import { mapObjects } from '../../../../shared/games/balance/draftSteps';
import { PIECE_COLORS } from '../../../../shared/games/balance/level';
import { replacedInList, type Replaceables } from '../../../board/replacing';

export const REPLACEABLES: readonly Replaceables[] = [
  {
    label: 'Colours in the tray',
    entries: PIECE_COLORS.map((key) => ({ key, label: capitalise(key) })),
    // A piece with no colour written has the usual one.
    replace: (document, keys) =>
      mapObjects(document, 'tray', (piece) => {
        const color = keys.get(colorOf(piece));
        return color === undefined ? piece : { ...piece, color };
      }),
    elsewhere: {
      label: 'the cards',
      replace: (document, keys) => replacedInList(document, 'cards', 'color', keys),
    },
  },
];
