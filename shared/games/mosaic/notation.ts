import { EMPTY } from '../../core/grid';
import type { Notation } from '../../core/notation';
import { OBSTACLE_LETTERS, TARGET_LETTERS } from './level';
import type { MosaicSim } from './sim';

export const notation: Notation<MosaicSim> = {
  name: (cell, { board: { width } }) => `tap:${cell % width},${Math.floor(cell / width)}`,
  grid(sim) {
    const { width, height, squares } = sim.view();
    const letters = squares.map(({ piece, obstacle }) =>
      obstacle ? OBSTACLE_LETTERS[obstacle] : piece ? TARGET_LETTERS[piece.color] : EMPTY,
    );
    return Array.from({ length: height }, (_, y) => letters.slice(y * width, (y + 1) * width).join(''));
  },
};
