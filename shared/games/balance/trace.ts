import type { Trace } from '../../core/trace';
import { unpack } from './moves';
import type { BalanceSim } from './sim';

export const trace: Trace<BalanceSim> = {
  move: unpack,
  state(sim) {
    const { arms, pieces, cards, slips } = sim.view();
    return {
      arms: arms.map(({ id, place, torque, load }) => ({ id, place, torque, load })),
      pieces: pieces.map(({ weight, place }) => ({ weight, place })),
      cardsHold: cards.map(({ holds }) => holds),
      slips,
    };
  },
};
