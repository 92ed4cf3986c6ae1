export type CsvCell = string | number | boolean | null | undefined;

/** RFC 4180 text. The byte-order mark is what makes Excel read it as UTF-8. */
export function toCsv(rows: readonly (readonly CsvCell[])[]): string {
  return `\uFEFF${rows.map(csvLine).join('')}`;
}

export function csvLine(row: readonly CsvCell[]): string {
  return `${row.map(csvCell).join(',')}\r\n`;
}

export function csvCell(cell: CsvCell): string {
  if (typeof cell !== 'string') return String(cell ?? '');
  // A spreadsheet runs text that starts like a formula, unless an apostrophe comes first.
  const text = /^(\s*[=+\-@]|[\t\r])/.test(cell) ? `'${cell}` : cell;
  // Semicolons and tabs are quoted too: where they divide cells, what follows one would start a new cell.
  return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
