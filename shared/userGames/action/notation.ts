import type { Notation } from '../../core/notation';
import { LONGEST_MOVE, buttonsOf, tapOf, ticksOf, timedMove } from '../../core/ticks';
import type { ActionSim } from './sim';
import { isTap } from './view';

const WAIT = 'wait';

/** Such as `left+fire:12`, `wait:30` or `@3:1`: what is held or tapped, and for how many ticks. */
export const actionNotation: Notation<ActionSim> = {
  name(move, { buttons }) {
    const tap = tapOf(move);
    const held = buttons.filter((_, i) => buttonsOf(move) & (1 << i));
    return `${[...held, ...(tap === undefined ? [] : [`@${tap}`])].join('+') || WAIT}:${ticksOf(move)}`;
  },
  read(name, { buttons }) {
    const [, input = '', count = '1'] = /^([^:]+)(?::(\d+))?$/.exec(name) ?? [];
    let [down, tap] = [0, undefined as number | undefined];
    for (const word of input.split('+')) {
      if (buttons.includes(word)) down |= 1 << buttons.indexOf(word);
      else if (/^@\d+$/.test(word) && tap === undefined && isTap(+word.slice(1))) tap = +word.slice(1);
      else if (word !== WAIT) return undefined;
    }
    const ticks = Number(count);
    return ticks >= 1 && ticks <= LONGEST_MOVE ? timedMove(down, ticks, tap) : undefined;
  },
  forms: `Join buttons with +, tap with @ and a number, and give 1 to ${LONGEST_MOVE} ticks after the colon.`,
  grid(sim) {
    const { hud, banner, status } = sim.view();
    const gauges = hud.map(({ label, text, bar }) => `${label}: ${text || bar?.toFixed(2)}`);
    return [`${sim.seconds.toFixed(2)} seconds, ${sim.ticks} ticks`, ...gauges, banner, status].filter(
      Boolean,
    );
  },
};
