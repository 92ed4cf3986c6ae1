import { EMPTY } from '../core/grid';

const AROUND = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]));

/**
 * The cells, as `y * width + x`, of the wall round a level: one letter of these rows' layer, joined by sides or corners,
 * that reaches all four sides of what is painted there. It may be ragged and have exits. Empty if there is none.
 */
export function outerWall(rows: readonly string[], width: number): Set<number> {
  const letters = rows.join('');
  const left = new Set([...letters].flatMap((letter, cell) => (letter === EMPTY ? [] : [cell])));
  const whole = extentOf(left, width);
  for (const first of left) {
    const group = new Set([first]);
    for (const cell of group) {
      left.delete(cell);
      for (const [dx, dy] of AROUND) {
        const [x, y] = [(cell % width) + dx, Math.floor(cell / width) + dy];
        if (rows[y]?.[x] === letters[first]) group.add(y * width + x);
      }
    }
    const [across, down] = extentOf(group, width);
    // A line or a diagonal may reach as far, but goes round nothing.
    const goesRound = Math.min(across, down) >= 3 && group.size > across + down;
    if (across === whole[0] && down === whole[1] && goesRound) return group;
  }
  return new Set();
}

function extentOf(cells: ReadonlySet<number>, width: number): number[] {
  const [xs, ys] = [
    [...cells].map((cell) => cell % width),
    [...cells].map((cell) => Math.floor(cell / width)),
  ].map((places) => new Set(places));
  return [xs, ys].map((places) => Math.max(...places) - Math.min(...places) + 1);
}
