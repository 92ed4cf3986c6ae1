import Papa from 'papaparse';
import { decodeText } from './decode';
import { fold, listWords, plural } from './text';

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
  const text = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const { delimiter, header } = DELIMITERS.map((one) => layoutOf(text, one, expected)).reduce((best, next) =>
    next.score > best.score ? next : best,
  );
  const [head, ...rest] = rowsOf(text, delimiter).slice(header);
  if (!head) throw new CsvError('The file is empty.');
  const width = rest.reduce((most, { cells }) => Math.max(most, filledWidth(cells)), filledWidth(head.cells));
  const columns = head.cells.slice(0, width);
  const broken = [head, ...rest].find((row) => row.isBroken);
  if (broken) throw new CsvError(`Line ${broken.line} has a quotation mark that is not closed properly.`);
  // Exports that were pasted together repeat the header.
  const body = rest.filter(({ cells }) => columns.some((name, i) => cells[i] !== name));
  return {
    columns,
    rows: body.map((row) => fitted(row, columns.length, delimiter)),
    lines: body.map((row) => row.line),
    delimiter,
  };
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

function rowsOf(text: string, delimiter: string, most = Infinity): Row[] {
  const rows: Row[] = [];
  let line = 1;
  let at = 0;
  // Papa sees a quotation mark only at the very start of a cell, and people type a space before it.
  const tight = text.replace(new RegExp(`(^|${delimiter}) *("[^"]*(?:""[^"]*)*")`, 'gm'), '$1$2');
  Papa.parse<string[]>(tight, {
    delimiter,
    newline: '\n',
    step: ({ data, errors, meta }, parser) => {
      const cells = data.map(cleaned);
      if (cells.some(Boolean)) rows.push({ cells, line, isBroken: errors.length > 0 });
      for (; at < meta.cursor; at++) if (tight[at] === '\n') line++;
      if (rows.length >= most) parser.abort();
    },
  });
  return rows;
}

/** Takes off the apostrophe that keeps a spreadsheet from running text as a formula. */
function cleaned(cell: string): string {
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
  const rows = rowsOf(text.slice(0, 1 << 18), delimiter, PREVIEW_ROWS).map((row) => row.cells);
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
