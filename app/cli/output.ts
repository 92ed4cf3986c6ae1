import stringWidth from 'string-width';
import type { Finding } from '../../shared/core/finding';

export interface Column {
  readonly label: string;
  readonly align?: 'right';
}

type Remark = Pick<Finding, 'code' | 'message' | 'fix'> & { readonly severity: string };

const WIDEST_NAME = 32;

/** Users' text stays text: a level's name cannot start a new line or send the terminal a command. */
function printable(text: string): string {
  return text.replace(/[\p{Cc}\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu, ' ');
}

export function print(lines: readonly string[]): void {
  process.stdout.write(lines.map((line) => `${printable(line)}\n`).join(''));
}

export function printJson(document: object): void {
  process.stdout.write(`${JSON.stringify(document, null, 2)}\n`);
}

export function complain(message: string): void {
  process.stderr.write(`error: ${message.split('\n').map(printable).join('\n')}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`warning: ${printable(message)}\n`);
}

export function note(message: string): void {
  process.stderr.write(`${printable(message)}\n`);
}

/** Most cells are plain, and the library is slow to start. */
function widthOf(text: string): number {
  return /^[ -~–…]*$/.test(text) ? text.length : stringWidth(text);
}

/** Columns line up by their width on a terminal, where a Japanese letter takes two cells. */
export function tableLines(columns: readonly Column[], rows: readonly (readonly string[])[]): string[] {
  const cells = [columns.map((column) => column.label), ...rows].map((row) => row.map(printable));
  const widths = columns.map((_, i) => cells.reduce((most, row) => Math.max(most, widthOf(row[i] ?? '')), 0));
  const pad = (cell: string, i: number): string => {
    const space = ' '.repeat(widths[i] - widthOf(cell));
    return columns[i].align === 'right' ? space + cell : cell + space;
  };
  const [header, ...body] = cells.map((row) => row.map(pad).join('  ').trimEnd());
  return [header, widths.map((width) => '-'.repeat(width)).join('  '), ...body];
}

/** A path as it must be typed. */
export function quoted(path: string): string {
  return /[^\p{L}\p{N}_./:\\-]/u.test(path) ? `"${path}"` : path;
}

export function shortName(name: string): string {
  const letters = [...name];
  return letters.length > WIDEST_NAME ? `${letters.slice(0, WIDEST_NAME - 1).join('')}…` : name;
}

/** A paragraph that starts with a blank line, or nothing when there is nothing to say. */
export function findingLines(file: string, findings: readonly Remark[]): string[] {
  const lines = findings.flatMap(({ severity, code, message, fix }) => [
    `  ${severity.padEnd(7)}  ${code}: ${message}`,
    ...(fix ? [`           ${fix}`] : []),
  ]);
  return lines.length === 0 ? [] : ['', file, ...lines];
}

export function findingsJson(findings: readonly Finding[]): object[] {
  return findings.map(({ code, severity, message }) => ({ code, severity, message }));
}
