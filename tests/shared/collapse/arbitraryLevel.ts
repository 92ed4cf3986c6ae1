import fc from 'fast-check';
import { Rng } from '../../../shared/base/rng';
import type { CollapseLevel, Color } from '../../../shared/games/collapse/types';
import { looseOf, readGrid } from '../../reference/collapse';

interface Limits {
  width: number;
  height: number;
  moves: number;
  count: number;
}

function generate(seed: number, limits: Limits): CollapseLevel {
  const rng = new Rng(seed);
  const upTo = (most: number) => Math.max(1 + rng.int(most), 1 + rng.int(most));
  const pick = (letters: string) => letters[rng.int(letters.length)];
  const [width, height, moves] = [upTo(limits.width), upTo(limits.height), upTo(limits.moves)];
  const letters = ['RBY.', 'RBY...', 'RRBBYYPOG..', 'RBYRBYRBY.'][rng.int(4)];
  const marks = ['.', '.....S', '.....C', '.....A', '......SCA'][rng.int(5)];
  const rows = Array.from({ length: height }, () => Array.from({ length: width }, () => pick(letters)));
  const kinds = rows.map((row) => row.map((letter) => ('RBY'.includes(letter) ? pick(marks) : '.')));
  const picture = () => ({ rows: rows.map((row) => row.join('')), kinds: kinds.map((row) => row.join('')) });
  // Most levels stand up, as real ones do.
  for (const [x, y] of rng.int(4) > 0 ? looseOf(readGrid(picture())) : []) {
    rows[height - 1 - y][x] = kinds[height - 1 - y][x] = '.';
  }
  const buttons = Array.from({ length: rng.int(5) > 0 ? moves + 2 : rng.int(moves + 5) }, () => ({
    color: pick('RBY') as Color,
    count: 1 + rng.int(limits.count),
  }));
  return { moves, buttons, ...picture() };
}

/** Drawn from a seed, because fast-check's own small arrays seldom make a structure that can be won. */
export function arbitraryLevel(limits: Limits) {
  return fc.integer().map((seed) => generate(seed, limits));
}

export const smallLevel = arbitraryLevel({ width: 6, height: 6, moves: 5, count: 7 });
export const largeLevel = arbitraryLevel({ width: 24, height: 24, moves: 3, count: 99 });
