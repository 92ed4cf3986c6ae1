import { Gauge } from 'lucide-react';
import { lazy } from 'react';
import type { Feature } from '../feature';

export { directedPort, useDirectedPlay } from './directedPlay';

export const PlayDirector = lazy(() => import('./PlayDirector'));

export const directors: Feature = {
  labSection: async () => ({
    id: 'directors',
    name: 'Directors',
    purpose: 'Difficulty as formulas, and what they do to weak and strong players',
    icon: Gauge,
    View: (await import('./DirectorsSection')).DirectorsSection,
  }),
};
