import { Zip, ZipDeflate, strFromU8, unzipSync } from 'fflate';
import { utf8Of } from '../../base/decode';
import type { Column, Table } from '../table';
import { joinBytes } from './bytes';

/** Excel's limit, less the header. */
export const SHEET_ROWS = 1_048_575;
const ROWS_A_CHUNK = 2000;

/** The rows of a table, from `from` up to `to`, that one sheet holds. */
export interface RawSheet {
  readonly name: string;
  readonly table: Table;
  readonly from: number;
  readonly to: number;
}

/** A table past the limit goes on in `attempts_2`, `attempts_3` and so on. */
export function rawSheetsOf(name: string, table: Table, limit: number): RawSheet[] {
  return Array.from({ length: Math.max(1, Math.ceil(table.length / limit)) }, (_, part) => ({
    name: part === 0 ? name : `${name}_${part + 1}`,
    table,
    from: part * limit,
    to: Math.min(table.length, (part + 1) * limit),
  }));
}

/** A, B … Z, AA. */
export function columnLetters(index: number): string {
  return (
    (index >= 26 ? columnLetters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26))
  );
}

/**
 * Fills in the last sheets of a workbook, which hold only their headers. The xlsx writer keeps every cell as an
 * object and each sheet as one string, so these rows go straight into the compressor instead.
 */
export function withRawRows(
  workbook: Uint8Array,
  sheets: readonly RawSheet[],
  firstSheet: number,
  onProgress?: (share: number) => void,
): Uint8Array<ArrayBuffer> {
  const total = sheets.reduce((rows, { from, to }) => rows + to - from, 0);
  let done = 0;
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const [path, bytes] of Object.entries(unzipSync(workbook))) {
    const entry = new ZipDeflate(path, { level: 2 });
    zip.add(entry);
    const sheet = sheets.find((_, i) => path === `xl/worksheets/sheet${firstSheet + i + 1}.xml`);
    if (!sheet) {
      entry.push(bytes, true);
      continue;
    }
    const [head, tail] = strFromU8(bytes).split(/(?=<\/sheetData>)/);
    entry.push(utf8Of(head));
    const writers = sheet.table.columns.map(cellWriter);
    for (let from = sheet.from; from < sheet.to; from += ROWS_A_CHUNK) {
      const to = Math.min(sheet.to, from + ROWS_A_CHUNK);
      let xml = '';
      for (let row = from; row < to; row++) {
        const line = String(row - sheet.from + 2);
        xml += `<row r="${line}">`;
        for (const write of writers) xml += write(row, line);
        xml += '</row>';
      }
      entry.push(utf8Of(xml));
      onProgress?.((done += to - from) / total);
    }
    entry.push(utf8Of(tail), true);
  }
  zip.end();
  return joinBytes(chunks);
}

/** Text is written as an inline string, which no spreadsheet runs as a formula. */
function cellWriter({ values, labels }: Column, index: number): (row: number, line: string) => string {
  const start = `<c r="${columnLetters(index)}`;
  const texts = labels?.map(
    (label) => `" t="inlineStr"><is><t xml:space="preserve">${escaped(label)}</t></is></c>`,
  );
  return (row, line) => {
    const value = values[row];
    if (!Number.isFinite(value)) return '';
    return texts ? start + line + texts[value] : `${start}${line}"><v>${value}</v></c>`;
  };
}

/** XML cannot hold control characters, so the format spells them `_x0007_`, and escapes what looks like that. */
function escaped(text: string): string {
  return text
    .replace(
      /_(?=x[\da-f]{4}_)|[^\P{Cc}\t\n]|[\uFFFE\uFFFF]/giu,
      (letter) => `_x${letter.charCodeAt(0).toString(16).padStart(4, '0')}_`,
    )
    .replace(/[&<>]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}
