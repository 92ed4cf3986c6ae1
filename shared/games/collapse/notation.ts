import type { Notation } from '../../core/notation';
import type { CollapseSim } from './sim';

export const notation: Notation<CollapseSim> = {
  name: (slot) => `press:${slot}`,
  grid: (sim) => sim.view().rows,
};
