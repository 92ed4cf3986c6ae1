import { EMPTY } from '../core/grid';
import { nameOfMove, type Notation } from '../core/notation';
import { cellsOf } from '../core/objects';
import type { Trace } from '../core/trace';
import type { GridSim } from './sim';

/** A move may hold anything, such as a whole state. */
const DEEPEST = 3;
const LONGEST_NAME = 80;

function wordsOf(value: unknown, depth = 0): string[] {
  if (typeof value === 'function' || value === undefined) return [];
  if (typeof value !== 'object' || value === null) return [`${value as string}`];
  return depth < DEEPEST ? Object.values(value).flatMap((part) => wordsOf(part, depth + 1)) : [];
}

export const notation: Notation<GridSim> = {
  // From the move itself, so that rewording `nameMove` breaks no stored solution.
  name(move, { legal }) {
    const words = wordsOf(legal[move]).join(',').trim();
    return [...words.replace(/[\s\p{Cc}]+/gu, '-')].slice(0, LONGEST_NAME).join('') || 'move';
  },
  grid(sim) {
    const { width, height, layers, objects, stacks } = sim.view();
    if (sim.game.stacks) return stacks;
    const cells = Array.from({ length: height }, (_, y) =>
      Array.from(
        { length: width },
        (_, x) => Object.values(layers).findLast((rows) => rows[y][x] !== EMPTY)?.[y][x] ?? EMPTY,
      ),
    );
    const rank = (type: string): number => (sim.game.objects?.[type].flat ? 0 : 1);
    for (const object of objects.toSorted((a, b) => rank(a.type) - rank(b.type))) {
      for (const [x, y] of cellsOf(object)) if (cells[y]?.[x]) [cells[y][x]] = object.type;
    }
    return cells.map((row) => row.join(''));
  },
};

export const trace: Trace<GridSim> = {
  move: (move, sim) => ({ name: nameOfMove(notation, sim, move) }),
  state(sim) {
    const { layers, objects, stacks, tray, movesLeft } = sim.view();
    return {
      ...(sim.game.stacks ? { stacks } : { layers }),
      ...(sim.game.objects && { objects }),
      ...(tray.length > 0 && { tray }),
      movesLeft,
    };
  },
};
