import { clamp } from '../../base/numbers';
import { Rng } from '../../base/rng';
import { inputsOf, step, workDone, type Program, type State } from '../../puzzlescript';

const [FEWEST_POSITIONS, MOST_POSITIONS] = [100, 250_000];
/** About a second of the engine's. */
const WORK = 6e7;
/** What a bot may lose to moves that run away, in one attempt. Some games have one now and then, and play well. */
export const MOST_WASTED = 2 * WORK;
/** What a move costs beside its rules, with the solver's part. */
const WORK_PER_MOVE = 50;
const [MOVES_TRIED, WORK_TRIED] = [100, WORK / 200];

/**
 * How many positions the solver's first look may keep. A move on a large, busy map costs a thousand times one on a
 * small map, so some moves are tried and their work is counted. No clock is read, so the answer repeats.
 */
export function budgetFor(program: Program, first: State): number {
  const inputs = inputsOf(program);
  const rng = new Rng(1);
  const options = { random: () => rng.float() };
  const before = workDone(first);
  const spent = (): number => workDone(first) - before;
  let tried = 0;
  for (let state = first; tried < MOVES_TRIED && spent() < WORK_TRIED; tried++) {
    const next = step(state, inputs[rng.int(inputs.length)], options).state;
    if (!next.won) state = next;
  }
  const perPosition = inputs.length * (WORK_PER_MOVE + spent() / tried);
  return clamp(Math.round(WORK / perPosition), FEWEST_POSITIONS, MOST_POSITIONS);
}
