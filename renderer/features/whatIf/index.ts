import { ScanEye } from 'lucide-react';
import { overlayAction } from '../../session/actions/action';
import type { Feature } from '../feature';
import { MapLayer } from './MapLayer';
import { WHAT_IF } from './mapState';

export { WhatIfLegend } from './WhatIfLegend';

export const whatIf: Feature = {
  actions: {
    'view/overlays': [
      overlayAction({
        id: WHAT_IF,
        label: 'What-if map',
        detail:
          'Shows what a click of the brush would do in each place. With the eraser, it shows which pieces matter.',
        icon: ScanEye,
        keys: ['Q'],
        applies: (game) => !game.realTime,
      }),
    ],
  },
  canvasLayer: MapLayer,
};
