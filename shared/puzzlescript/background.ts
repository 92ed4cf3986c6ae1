import type { Grid, Program } from './program';

/** Cells with no background take the first that the map shows, reading down each column in turn. */
export function withBackground(program: Pick<Program, 'objects' | 'background'>, grid: Grid): Grid {
  const { width, height, cells } = grid;
  const isBackground = (object: number): boolean =>
    program.objects[object].layer === program.background.layer;

  let shown: readonly number[] | undefined;
  for (let i = 0; i < cells.length && !shown; i++) {
    const cell = cells[(i % height) * width + Math.floor(i / height)];
    if (cell.some(isBackground)) shown = cell.filter(isBackground);
  }
  const filling = shown ?? [program.background.object];
  const filled = (cell: readonly number[]): readonly number[] =>
    cell.some(isBackground) ? cell : [...filling, ...cell].sort((a, b) => a - b);
  return { width, height, cells: cells.map(filled) };
}
