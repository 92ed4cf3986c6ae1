import type { GridGame } from '../../../shared/userGames/public';

const LETTERS = [...'ABCDEFGHIJKLMN'];
type Slide = readonly [letter: string, by: number];

/** Sliding cars as a designer might write them with no objects: a letter for each car, and no design rules. */
export const letteredCars = {
  title: 'Jam',
  layers: {
    lot: {
      label: 'Lot',
      palette: {
        ...Object.fromEntries(LETTERS.map((letter) => [letter, { label: `Car ${letter}` }])),
        '#': { label: 'Wall' },
      },
    },
  },
  symmetry: 'none',
  start: (level) => level.layers.lot.join(''),
  moves(state, { width }) {
    const moves: Slide[] = [];
    for (const letter of LETTERS) {
      const [first, last] = [state.indexOf(letter), state.lastIndexOf(letter)];
      if (first === last) continue;
      const step = state[first + 1] === letter ? 1 : width;
      const isFree = (cell: number) =>
        state[cell] === '.' && (step > 1 || Math.floor(cell / width) === Math.floor(first / width));
      for (let by = -step; isFree(first + by); by -= step) moves.push([letter, by]);
      for (let by = step; isFree(last + by); by += step) moves.push([letter, by]);
    }
    return moves;
  },
  apply(state, [letter, by]) {
    const cells = [...state.replaceAll(letter, '.')];
    for (let i = state.indexOf(letter); i >= 0; i = state.indexOf(letter, i + 1)) cells[i + by] = letter;
    return cells.join('');
  },
  outcome: (state, { width }) => (state.lastIndexOf('A') % width === width - 1 ? 'won' : 'playing'),
  progress: (state, { width }) => Math.max(0, state.lastIndexOf('A') % width) / width,
  key: (state) => state,
  draw: (state, { width }) => ({ layers: { lot: state.match(new RegExp(`.{${width}}`, 'g'))! } }),
} satisfies GridGame<string, Slide>;

export const JAM = { lot: ['BB...C', '...D.C', 'AA.D.C', '...D..', 'E...FF', 'E.GGG.'] };

/** Each letter of a lot that is not one straight run of two or more cells. */
export function brokenCars(rows: readonly string[]): string[] {
  const columns = [...rows[0]].map((_, x) => rows.map((row) => row[x]).join(''));
  return LETTERS.filter((letter) => {
    const length = rows.join('').split(letter).length - 1;
    return length === 1 || ![...rows, ...columns].some((line) => line.includes(letter.repeat(length)));
  });
}
