import { Flame } from 'lucide-react';
import { overlayAction } from '../../session/actions/action';

import type { Feature } from '../feature';
import { lookAheadOfBrush } from './lookAhead';

export { HeatLegend } from './HeatLegend';
export { LiveCheck } from './LiveCheck';

export const check: Feature = {
  listen: lookAheadOfBrush,
  actions: {
    'view/overlays': [
      overlayAction({
        id: 'heatmap',
        label: 'Heatmap',
        detail: 'Shows where the bots get stuck.',
        icon: Flame,
        keys: ['H'],
        applies: (game) => !game.realTime,
      }),
    ],
  },
};
