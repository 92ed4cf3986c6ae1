import type { Cell } from './finding';
import { EMPTY, layerLetters, type GridLayer, type GridSpec } from './grid';
import { isList, type JsonObject } from '../base/json';
import { listWords, plural } from '../base/text';
import { describeValue } from '../base/validation';

export interface GridProblem {
  readonly kind: 'shape' | 'size' | 'letter' | 'mark';
  readonly field: string;
  readonly message: string;
  readonly cells?: readonly Cell[];
}

/** What is wrong with a level's layers. A wrong shape hides the rest, which would only echo it. */
export function gridProblems(spec: GridSpec, document: JsonObject): GridProblem[] {
  const layers = spec.layers.filter((layer) => !layer.optional || document[layer.field] !== undefined);
  const grids: string[][][] = [];
  for (const { field } of layers) {
    const message = shapeProblem(field, document[field], grids[0], layers[0].field);
    if (message) return [{ kind: 'shape', field, message }];
    grids.push((document[field] as string[]).map((row) => [...row]));
  }
  return [
    ...sizeProblems(spec, layers[0].field, grids[0][0].length, grids[0].length),
    ...layers.flatMap((layer, i) => [
      ...letterProblems(layer, grids[i]),
      ...markProblems(layer, grids[i], grids[0]),
    ]),
  ];
}

export function shapeProblem(
  field: string,
  rows: unknown,
  first: string[][] | undefined,
  firstField: string,
): string | undefined {
  if (!isList(rows) || rows.length === 0) {
    return `"${field}" is ${describeValue(rows)}; it must be a list with one piece of text for each row.`;
  }
  const notText = rows.findIndex((row) => typeof row !== 'string');
  if (notText >= 0) {
    return `Row ${notText + 1} of "${field}" is ${describeValue(rows[notText])}; it must be text in quotes.`;
  }
  if (first && rows.length !== first.length) {
    return `"${field}" has ${plural(rows.length, 'row')}; it must have ${first.length}, like "${firstField}".`;
  }
  const widths = (rows as string[]).map((row) => [...row].length);
  const width = first ? first[0].length : commonest(widths);
  const ragged = widths.findIndex((other) => other !== width);
  if (ragged < 0) return undefined;
  const model = first ? `"${firstField}"` : `row ${widths.indexOf(width) + 1}`;
  return `Row ${ragged + 1} of "${field}" has ${plural(widths[ragged], 'cell')}; it must have ${width}, like ${model}.`;
}

function commonest(values: readonly number[]): number {
  const counts = new Map<number, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}

export function sizeProblems(
  { minSize, maxSize }: GridSpec,
  field: string,
  width: number,
  height: number,
): GridProblem[] {
  if (Math.min(width, height) >= minSize && Math.max(width, height) <= maxSize) return [];
  const message = `"${field}" is ${width} wide and ${height} high; each must be from ${minSize} to ${maxSize}.`;
  return [{ kind: 'size', field, message }];
}

function letterProblems(layer: GridLayer, grid: string[][]): GridProblem[] {
  const letters = [...layerLetters(layer)];
  const allowed = `it must be ${letters.slice(1).join(', ')} or "${EMPTY}"`;
  return cellProblems('letter', layer, grid, (letter) => !letters.includes(letter), allowed);
}

function markProblems(layer: GridLayer, grid: string[][], under: string[][]): GridProblem[] {
  const { marks } = layer;
  if (marks === undefined) return [];
  const allowed = `a mark may sit only on ${listWords([...marks], 'or')}`;
  const misplaced = (letter: string, [x, y]: Cell): boolean =>
    letter !== EMPTY && layerLetters(layer).includes(letter) && !marks.includes(under[y][x]);
  return cellProblems('mark', layer, grid, misplaced, allowed);
}

function cellProblems(
  kind: GridProblem['kind'],
  { field }: GridLayer,
  grid: string[][],
  isWrong: (letter: string, cell: Cell) => boolean,
  allowed: string,
): GridProblem[] {
  const cells = grid.flatMap((row, y) =>
    row.flatMap((letter, x): Cell[] => (isWrong(letter, [x, y]) ? [[x, y]] : [])),
  );
  if (cells.length === 0) return [];
  const [x, y] = cells[0];
  const more = cells.length > 1 ? ` (and ${cells.length - 1} more)` : '';
  const message = `Row ${y + 1}, column ${x + 1} of "${field}" is ${describeValue(grid[y][x])}${more}; ${allowed}.`;
  return [{ kind, field, message, cells }];
}
