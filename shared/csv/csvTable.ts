import Papa from 'papaparse';
import { decodeText } from '../base/decode';
import { fold, listWords, plural } from '../base/text';

/** Its message names the line and the cause, but not the file: the caller puts that in front. */
export class CsvError extends Error {}

export interface CsvTable {
  /** The header's cells, as written. */
  readonly columns: readonly string[];
  /** Trimmed text, one cell for each column. Blank rows are left out. */
  readonly rows: readonly (readonly string[])[];
  /** The line of the file on which each row starts. */
  readonly lines: readonly number[];
  readonly delimiter: string;
}

interface Row {
  readonly cells: string[];
  readonly line: number;
  readonly isBroken: boolean;
}

/** The comma comes last, because it may be a decimal mark in a file that uses another. */
const DELIMITERS = ['\t', ';', ','];
const PREVIEW_ROWS = 60;

/**
 * A table as people save it: any of three delimiters, titles above the header, blank rows, any header case.
 * `expected` names columns that help to find the header. They are not required. Throws a `CsvError`.
 */
export function readCsv(source: string, expected: readonly string[] = []): CsvTable {
  const rows: string[][] = [];
  const lines: number[] = [];
  const header = scanCsv(source, expected, () => (cells, line) => {
    rows.push(cells);
    lines.push(line);
  });
  const width = rows.reduce((most, cells) => Math.max(most, filledWidth(cells)), filledWidth(header.columns));
  for (const cells of rows) cells.length = width;
  return { ...header, columns: header.columns.slice(0, width), rows, lines };
}

export type CsvHeader = Pick<CsvTable, 'columns' | 'delimiter'>;
type Visit = (cells: string[], line: number) => void;

/** The same a row at a time, for a table too long to hold. `start` is given the header, and says where rows go. */
export function scanCsv(
  source: string,
  expected: readonly string[],
  start: (header: CsvHeader) => Visit,
): CsvHeader {
  const text = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const { delimiter, header } = DELIMITERS.map((one) => layoutOf(text, one, expected)).reduce((best, next) =>
    next.score > best.score ? next : best,
  );
  let columns: string[] = [];
  let visit: Visit | undefined;
  eachRow(text, delimiter, (row, index) => {
    if (index < header) return;
    if (row.isBroken)
      throw new CsvError(`Line ${row.line} has a quotation mark that is not closed properly.`);
    if (!visit) {
      columns = row.cells;
      visit = start({ columns, delimiter });
      return;
    }
    const cells = fitted(row, columns.length, delimiter);
    // Exports that were pasted together repeat the header.
    if (columns.some((name, i) => cells[i] !== name)) visit(cells, row.line);
  });
  if (!visit) throw new CsvError('The file is empty.');
  return { columns, delimiter };
}

/** The same for a file's bytes, in UTF-8 or UTF-16. */
export function readCsvBytes(bytes: Uint8Array, expected?: readonly string[]): CsvTable {
  const isZip = [0x50, 0x4b, 3, 4].every((byte, i) => bytes[i] === byte);
  if (isZip) throw new CsvError('This is a workbook or an archive. Save the sheet as CSV UTF-8 first.');
  const decoded = decodeText(bytes);
  if ('problem' in decoded) throw new CsvError(decoded.problem);
  return readCsv(decoded.text, expected);
}

/** The position of a column, whatever its case, spaces, hyphens and underscores; or -1. */
export function findColumn({ columns }: Pick<CsvTable, 'columns'>, name: string): number {
  const exact = [...columns.keys()].filter((i) => columns[i] === name);
  const found =
    exact.length > 0 ? exact : [...columns.keys()].filter((i) => keyOf(columns[i]) === keyOf(name));
  if (found.length > 1)
    throw new CsvError(`${found.length} columns are named "${name}". Rename all but one.`);
  return found[0] ?? -1;
}

export function requireColumn(table: Pick<CsvTable, 'columns'>, name: string): number {
  const column = findColumn(table, name);
  if (column >= 0) return column;
  const names = table.columns.filter(Boolean).map((one) => `"${one}"`);
  throw new CsvError(`There is no column "${name}". The header has ${listWords(names, 'and')}.`);
}

function keyOf(name: string): string {
  return fold(name).replace(/[\s_-]/g, '');
}

function eachRow(
  text: string,
  delimiter: string,
  visit: (row: Row, index: number) => void,
  most = Infinity,
): void {
  let count = 0;
  let line = 1;
  let at = 0;
  // Papa sees a quotation mark only at the very start of a cell, and people type a space before it.
  const tight = text.replace(new RegExp(`(^|${delimiter}) *("[^"]*(?:""[^"]*)*")`, 'gm'), '$1$2');
  Papa.parse<string[]>(tight, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }, parser) => {
      const cells = data.map(cleaned);
      if (cells.some(Boolean)) visit({ cells, line, isBroken: errors.length > 0 }, count++);
      for (; at < meta.cursor; at++) if (tight[at] === '\n') line++;
      if (count >= most) parser.abort();
    },
  });
}

/** Takes off the apostrophe that keeps a spreadsheet from running text as a formula. */
function cleaned(cell: string): string {
  if (/^[\w.:/-]*$/.test(cell)) return cell;
  return cell
    .trim()
    .replace(/^'(?=\s*[=+\-@])/, '')
    .normalize();
}

/** Where the header is if the file uses this delimiter, and how well the rows below bear that out. */
function layoutOf(
  text: string,
  delimiter: string,
  expected: readonly string[],
): { delimiter: string; header: number; score: number } {
  const rows: string[][] = [];
  eachRow(text.slice(0, 1 << 18), delimiter, ({ cells }) => rows.push(cells), PREVIEW_ROWS);
  const keys = new Set(expected.map(keyOf));
  const hits = rows.map((cells) => new Set(cells.map(keyOf).filter((key) => keys.has(key))).size);
  const filled = rows.map((cells) => cells.filter(Boolean).length);
  // A title fills a cell or two; the header fills as many as the usual row does, but for a row number's.
  const usual = filled.toSorted((a, b) => a - b)[filled.length >> 1] ?? 0;
  const isWide = (count: number): boolean => count >= Math.max(Math.min(usual, 2), usual - 1);
  const mostHits = Math.max(0, ...hits);
  const named = hits.findIndex(
    (count, i) => count > 0 && count === mostHits && (count > 1 || isWide(filled[i])),
  );
  const header = named >= 0 ? named : Math.max(0, filled.findIndex(isWide));
  const width = rows[header]?.length ?? 0;
  const alike = width < 2 ? 0 : rows.slice(header).filter((cells) => cells.length === width).length;
  return { delimiter, header, score: (width < 2 ? 0 : mostHits * PREVIEW_ROWS) + alike };
}

function filledWidth(cells: readonly string[]): number {
  return cells.findLastIndex(Boolean) + 1;
}

/** Spreadsheets leave out empty cells at the end of a row. Extra cells mean that the others have slipped. */
function fitted({ cells, line }: Row, width: number, delimiter: string): string[] {
  if (filledWidth(cells) > width) {
    const mark = delimiter === ',' ? 'a comma' : delimiter === ';' ? 'a semicolon' : 'a tab';
    throw new CsvError(
      `Line ${line} has ${plural(filledWidth(cells), 'cell')}, but the header has ${width}. Put a value that holds ${mark} in quotation marks.`,
    );
  }
  return cells.length === width ? cells : Array.from({ length: width }, (_, i) => cells[i] ?? '');
}
