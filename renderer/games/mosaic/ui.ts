import './mosaic.css';
import { createElement } from 'react';
import { formatCount, listWords, plural } from '../../../shared/base/text';
import { mosaic } from '../../../shared/games/mosaic/game';
import { COLOR_NAMES, GRID, MAX_MOVES } from '../../../shared/games/mosaic/level';
import { gridSurface } from '../../board/grid/surface';
import { MovesField } from '../../board/fields/MovesField';
import { defineGameUi } from '../../board/gameUi';
import { describeRules, layerCounts, poolOf } from './draft';
import { gridArt } from './gridArt';
import { MosaicStrip } from './MosaicStrip';
import { mosaicPlay } from './play';
import { REPLACEABLES } from './replacing';
import { drawSealReach, SEAL_REACH } from './sealReach';
import { Figures, Summary } from './Summary';

const total = (counts: readonly number[]): number => counts.reduce((sum, count) => sum + count, 0);

export const mosaicUi = defineGameUi(mosaic, {
  premise:
    'The player taps groups of tiles to clear them. A tile cleared over its own colour paints that part of a picture.',
  scoreNote: 'targets for each move; it says little about how the bots will fare',
  surface: gridSurface(GRID, { ...gridArt, overlay: drawSealReach }),
  actions: [[SEAL_REACH]],
  Strip: MosaicStrip,
  Fields: ({ document }) => createElement(MovesField, { document, max: MAX_MOVES }),
  Summary,
  Figures,
  play: mosaicPlay,
  replaceables: REPLACEABLES,

  parts: () => [
    { label: 'Pattern', path: ['rows'] },
    { label: 'Obstacles', path: ['obstacles'] },
    { label: 'Moves', path: ['moves'] },
    { label: 'Colours that fall', path: ['spawnColors'] },
  ],

  describeContents(document) {
    const [targets, obstacles] = layerCounts(document).map(total);
    return `${plural(targets, 'target')} · ${plural(obstacles, 'obstacle')}`;
  },

  describeField(field, document) {
    if (field === 'rules') return describeRules(document).join(', ') || 'the usual ones';
    return field === 'spawnColors'
      ? listWords(
          poolOf(document).map((color) => COLOR_NAMES[color]),
          'and',
        )
      : undefined;
  },

  describeHeatmap({ profiles: { variable } }) {
    const lost = variable.runs - variable.wins;
    return lost === 0
      ? 'The Variable bot lost no game.'
      : `Share of the Variable bot’s ${formatCount(lost)} losses that end with this target unpainted.`;
  },
});
