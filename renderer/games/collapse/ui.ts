import './collapse.css';
import { createElement } from 'react';
import { formatCount, plural } from '../../../shared/base/text';
import { collapse } from '../../../shared/games/collapse/game';
import { GRID, MAX_MOVES } from '../../../shared/games/collapse/level';
import { emptyCell, readGrid } from '../../board/grid/model';
import { gridSurface } from '../../board/grid/surface';
import { MovesField } from '../../board/fields/MovesField';
import { defineGameUi } from '../../board/gameUi';
import { Figures, Summary } from './Figures';
import { gridArt, viewAsLevel } from './gridArt';
import { collapsePlay } from './play';
import { buttonName, queueOf } from './queue';
import { QueueStrip } from './QueueStrip';
import { REPLACEABLES } from './replacing';

export const collapseUi = defineGameUi(collapse, {
  premise:
    'The player presses coloured buttons to knock blocks out of a structure, and must bring it all down in a few moves.',
  surface: gridSurface(GRID, gridArt),
  Strip: QueueStrip,
  Fields: ({ document }) => createElement(MovesField, { document, max: MAX_MOVES }),
  Summary,
  Figures,
  play: collapsePlay,
  viewAsLevel,
  replaceables: REPLACEABLES,

  parts: (document) => [
    { label: 'All blocks', path: ['rows'] },
    { label: 'Moves', path: ['moves'] },
    { label: 'All buttons', path: ['buttons'] },
    ...queueOf(document).map((button, i) => ({
      label: `${i + 1} · ${buttonName(button)}`,
      path: ['buttons', i],
    })),
  ],

  describeContents(document) {
    const blocks = readGrid(GRID, document)?.cells.filter((cell) => cell !== emptyCell(GRID)).length ?? 0;
    return `${plural(blocks, 'block')} · ${plural(queueOf(document).length, 'button')}`;
  },

  describeField: (field, document) =>
    field === 'buttons' ? queueOf(document).map(buttonName).join(', ') || 'none' : undefined,

  describeHeatmap({ profiles }) {
    const lost = Object.values(profiles).reduce((sum, { attempts, clears }) => sum + attempts! - clears!, 0);
    return lost === 0
      ? 'The bots lost no attempt.'
      : `Share of the bots’ ${formatCount(lost)} lost attempts that end with this block still there.`;
  },
});
