import type { Trace } from '../../core/trace';
import type { CollapseSim } from './sim';

export const trace: Trace<CollapseSim> = {
  move: (slot) => ({ type: 'press', slot }),
  state(sim) {
    const { rows, kinds, slots, queued, movesLeft, left } = sim.view();
    return {
      rows,
      kinds,
      slots: slots.map(
        (slot) => slot && { button: slot.button, color: slot.color, shown: slot.targets.length },
      ),
      queued,
      movesLeft,
      blocksLeft: left,
    };
  },
};
