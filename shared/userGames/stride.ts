import { plural } from '../base/text';
import type { Move } from '../core/sim';
import { GameFault } from './gameFile';
import type { KeyTable } from './keyTable';
import type { GridSim } from './sim';
import { stateAfter } from './step';

const LEAST_SPELLING_BUDGET = 10_000;

/** The steps by which a search goes from one position to the next: the game's moves, or its leaps. */
export interface Stride<Step = unknown> {
  readonly isOneMove: boolean;
  from(state: unknown): readonly Step[];
  take(state: unknown, step: Step): unknown;
  lengthOf(step: Step): number;
  /** The step as the sim's moves, from a state that lists it in this place. */
  spell(state: unknown, step: Step, place: number): Move[];
}

export function movesOf({ rules, level }: GridSim): Stride {
  return {
    isOneMove: true,
    from: (state) => rules.moves(state, level),
    take: (state, move) => stateAfter(rules, state, move, level),
    lengthOf: () => 1,
    spell: (_state, _move, place) => [place],
  };
}

interface Leap {
  readonly state: unknown;
  readonly moves: number;
}

/** The search takes leaps on trust. Those of its win are played out, so a win is always a real one. */
export function leapsOf(sim: GridSim): Stride<Leap> {
  return {
    isOneMove: false,
    from: (state) => sim.rules.leaps!(state, sim.level),
    take: (_state, leap) => leap.state,
    lengthOf: (leap) => leap.moves,
    spell: (state, leap) => spellLeap(sim, state, leap),
  };
}

/** Breadth-first, and past no other leap's end or hopeless position, so that it stays as small as the walk. */
function spellLeap({ game, rules, level }: GridSim, start: unknown, leap: Leap): Move[] {
  const goal = rules.key(leap.state, level);
  const seen = new Set(
    [start, ...rules.leaps!(start, level).map(({ state }) => state)].map((one) => rules.key(one, level)),
  );
  const queue = [{ state: start, line: [] as Move[] }];
  for (const { state, line } of queue) {
    if (line.length === leap.moves || seen.size > Math.max(game.solverBudget, LEAST_SPELLING_BUDGET)) break;
    for (const [index, move] of rules.moves(state, level).entries()) {
      const next = stateAfter(rules, state, move, level);
      const key = rules.key(next, level);
      if (key === goal && line.length + 1 === leap.moves) return [...line, index];
      if (seen.has(key)) continue;
      seen.add(key);
      if (rules.outcome(next, level) === 'playing' && rules.lowerBound?.(next, level) !== Infinity)
        queue.push({ state: next, line: [...line, index] });
    }
  }
  throw new GameFault(
    `${rules.file}: leaps() returned a state that play does not reach in the ${plural(leap.moves, 'move')} that it names.`,
  );
}

/**
 * The moves that lead through these positions and then win. They are found by playing, since two states with one key
 * may list their moves in different orders.
 */
export function lineThrough(
  { rules, level, state: start }: GridSim,
  stride: Stride,
  keys: KeyTable,
  path: readonly number[],
): Move[] {
  const line: Move[] = [];
  let state = start;
  for (const position of [...path, 'won']) {
    const steps = [...stride.from(state).entries()].sort(
      ([, a], [, b]) => stride.lengthOf(a) - stride.lengthOf(b),
    );
    const found = steps.find(([, step]) => {
      const next = stride.take(state, step);
      return (
        position === (position === 'won' ? rules.outcome(next, level) : keys.find(rules.key(next, level)))
      );
    });
    if (!found)
      throw new GameFault(`${rules.file}: key() is the same for two positions that do not play alike.`);
    for (const move of stride.spell(state, found[1], found[0])) {
      line.push(move);
      state = stateAfter(rules, state, rules.moves(state, level)[move], level);
    }
  }
  return line;
}
