import { clamp } from '../../base/numbers';
import { Rng } from '../../base/rng';
import { inputsOf, step, type Program, type Size, type State } from '../../puzzlescript';

const MOVES_TRIED = 12;
const [FEWEST_POSITIONS, MOST_POSITIONS] = [100, 250_000];
const WORK = 2.5e8;

/**
 * How many positions the solver's first look may keep. A move on a large, busy map costs a thousand times one on a
 * small map, so a few moves are tried and their work is counted. No clock is read, so the answer repeats.
 */
export function budgetFor(program: Program, first: State, { width, height }: Size): number {
  const inputs = inputsOf(program);
  const rules = [...program.groups, ...program.lateGroups].reduce(
    (sum, group) => sum + group.rules.length,
    0,
  );
  const rng = new Rng(1);
  let [state, work] = [first, 0];
  for (let tried = 0; tried < MOVES_TRIED; tried++) {
    let turns = 1;
    const next = step(state, inputs[rng.int(inputs.length)], {
      random: () => rng.float(),
      onFrame: () => turns++,
    });
    work += turns * (rules + 20) * Math.ceil((width * height) / 32);
    if (!next.state.won) state = next.state;
  }
  return clamp(Math.round((WORK * MOVES_TRIED) / (work * inputs.length)), FEWEST_POSITIONS, MOST_POSITIONS);
}
