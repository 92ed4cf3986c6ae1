import { Refusal } from './codec';

export interface SheetRow {
  readonly cells: readonly string[];
  /** As the spreadsheet shows it. */
  readonly number: number;
}

type Rows = readonly (readonly string[])[];

interface Signs {
  /** It has a character for an empty cell, so a blank one need not be a cell at all. */
  readonly spellsEmpty: boolean;
  readonly hasSettings: boolean;
}

const WALL = /^(?:#|wall)$/i;
const ONE_LEVEL = 'A sheet holds one level.';

const hasText = ({ cells }: SheetRow): boolean => cells.some(Boolean);
const widthOf = (rows: Rows): number => rows.reduce((most, { length }) => Math.max(most, length), 0);
const between = (rows: readonly SheetRow[], isEnd: (row: SheetRow) => boolean): SheetRow[] =>
  rows.slice(Math.max(0, rows.findIndex(isEnd)), rows.findLastIndex(isEnd) + 1);

/** Whether a wall is the first thing to be met from each side. */
function isWalled(rows: Rows): boolean {
  const filled = rows.map((cells) => cells.filter(Boolean)).filter(({ length }) => length > 0);
  const outermost = [
    ...filled[0],
    ...filled.at(-1)!,
    ...filled.flatMap((cells) => [cells[0], cells.at(-1)!]),
  ];
  return filled.length > 2 && outermost.every((cell) => WALL.test(cell));
}

/** A blank row or column may be part of the grid, or only its margin. The warnings say how a doubt was settled. */
export function gridIn(
  lines: readonly SheetRow[],
  { spellsEmpty, hasSettings }: Signs,
): { rows: Rows; warnings: string[] } {
  // A sheet's blank row has its commas, so a bare line is no row.
  const isWide = lines.some(({ cells }) => cells.length > 1);
  const isRow = (row: SheetRow): boolean => !isWide || row.cells.length > 1 || hasText(row);
  const inner = between(lines, hasText);
  const drawn = inner.filter(isRow).map(({ cells }) => cells);
  const hasWalls = isWalled(drawn);
  const warnings: string[] = [];

  const blank = inner.find((row) => isRow(row) && !hasText(row));
  if (blank && hasWalls)
    throw new Refusal(
      `Row ${blank.number} is blank, and cuts the walls in two. Remove it, or put . in it. ${ONE_LEVEL}`,
    );
  if (blank)
    warnings.push(`Row ${blank.number} is blank, and was read as a row of empty cells. ${ONE_LEVEL}`);
  const isFilled = (y: number): boolean => y >= 0 && y < inner.length && hasText(inner[y]);
  const bare = inner.find((row, y) => !isRow(row) && isFilled(y - 1) && isFilled(y - 2));
  if (bare) warnings.push(`Row ${bare.number} is blank, and the rows around it were joined. ${ONE_LEVEL}`);

  const left = Math.min(...drawn.map((cells) => cells.findIndex(Boolean)).filter((x) => x >= 0));
  const cropped = drawn.map((cells) => cells.slice(left, cells.findLastIndex(Boolean) + 1));
  if (spellsEmpty || hasWalls) return { rows: cropped, warnings };

  const all = between(lines, (row) => row.cells.length > 1 || hasText(row)).filter(isRow);
  const whole = all.map(({ cells }) => cells);
  const rows = hasSettings ? cropped : whole;
  // A blank row between the grid and its settings is usual.
  const hasBlankRows = hasSettings ? !hasText(all[0]) : whole.length > cropped.length;
  const size = `so it is ${widthOf(rows)} wide and ${rows.length} high`;
  if (hasBlankRows || widthOf(whole) > widthOf(cropped))
    warnings.push(
      `Blank rows or columns around the grid were ${hasSettings ? 'left out' : 'read as empty cells'}, ${size}. For another size, put . in the grid's corners.`,
    );
  return { rows, warnings };
}
