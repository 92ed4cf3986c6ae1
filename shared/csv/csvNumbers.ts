import { CsvError, type CsvTable } from './csvTable';
import { describeValue } from '../base/validation';

type Mark = '.' | ',';

/** The statistics take fourth powers and divide, which must not overflow. */
const LARGEST = 1e50;
const MISSING = /^(|-|n\/?a|#n\/a|nan|null|none|\\n)$/i;
const WORDS = new Map([
  ...['true', 'yes', 'y'].map((word) => [word, 1] as const),
  ...['false', 'no', 'n'].map((word) => [word, 0] as const),
]);
const FORMS: Readonly<Record<Mark, RegExp>> = {
  '.': /^[+-]?(?:(?:[1-9]\d{0,2}(?:,\d{3})+|\d+)(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?%?$/i,
  ',': /^[+-]?(?:(?:[1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:,\d*)?|,\d+)(?:e[+-]?\d+)?%?$/i,
};

/**
 * A column as numbers, with NaN for an empty cell. It reads decimal commas, thousands marks, `86%`, and yes or
 * no. Anything else throws a `CsvError`, and so does `1,234` when nothing in the file says which it means.
 */
export function numbersIn(table: CsvTable, column: number): Float64Array {
  const cells = table.rows.map((row) => bare(row[column]));
  let usualMark: Mark | undefined;
  return Float64Array.from(cells, (cell, row) => {
    if (MISSING.test(cell)) return NaN;
    const refuse = (why: string): never => {
      const place = `Line ${table.lines[row]}, column "${table.columns[column]}"`;
      throw new CsvError(`${place}: ${describeValue(table.rows[row][column])} ${why}`);
    };
    const mark = !/[.,]/.test(cell)
      ? '.'
      : isAmbiguous(cell)
        ? (usualMark ??= markAmong(cells) ?? markOfFile(table, cell))
        : (markOf(cell) ?? '.');
    if (!mark) return refuse('could be thousands or a decimal. Save the numbers without thousands marks.');
    const value = WORDS.get(cell.toLowerCase()) ?? valueOf(cell, mark);
    if (Number.isNaN(value)) return refuse('is not a number. Use a number, yes or no, or leave it empty.');
    if (Math.abs(value) > LARGEST)
      return refuse('is too large. If it stands for no value, leave the cell empty.');
    return Math.abs(value) < 1 / LARGEST ? 0 : value;
  });
}

export function looksNumeric(cell: string): boolean {
  const text = bare(cell);
  return WORDS.has(text.toLowerCase()) || FORMS['.'].test(text) || FORMS[','].test(text);
}

/** Long runs of spaces are shortened first, or the last pattern would take quadratic time. */
function bare(cell: string): string {
  return cell
    .normalize('NFKC')
    .replace('−', '-')
    .replace(/\s{2,}/g, '  ')
    .replace(/\s*[$€£¥]\s*(?=.)|(?<=.)\s*[$€£¥]|(?<=\d)[\s'’](?=\d{3}(?!\d))|\s+(?=%)/g, '');
}

function valueOf(cell: string, mark: Mark): number {
  if (!FORMS[mark].test(cell)) return NaN;
  const plain = cell.replaceAll(mark === '.' ? ',' : '.', '').replace(',', '.');
  return plain.endsWith('%') ? Number(plain.slice(0, -1)) / 100 : Number(plain);
}

function isAmbiguous(cell: string): boolean {
  return /^[+-]?[1-9]\d{0,2}[.,]\d{3}%?$/.test(cell);
}

/** The decimal mark, if this cell can be read with only one of them. */
function markOf(cell: string): Mark | undefined {
  const [point, comma] = [FORMS['.'].test(cell), FORMS[','].test(cell)];
  return point === comma ? undefined : point ? '.' : ',';
}

function markAmong(cells: readonly string[]): Mark | undefined {
  const marks = new Set(cells.flatMap((cell) => markOf(cell) ?? []));
  return marks.size === 1 ? [...marks][0] : undefined;
}

/** Failing other evidence: semicolons go with decimal commas, and the other delimiters with points. */
function markOfFile({ rows, delimiter }: CsvTable, cell: string): Mark | undefined {
  const native = delimiter === ';' ? ',' : '.';
  return markAmong(rows.flat().map(bare)) ?? (cell.includes(native) ? native : undefined);
}
