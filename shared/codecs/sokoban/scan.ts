import { describeValue } from '../../base/validation';
import { formatCount } from '../../base/text';
import { Refusal } from '../codec';
import { LARGEST_SIDE, MOST_LEVELS } from '../limits';
import { isBoard, isRule, rowsIn, tooLarge } from './rows';

export interface Board {
  readonly line: number;
  /** With spaces for floor. They may be ragged. */
  readonly rows: readonly string[];
}

/** `gaps` has the lines of text before each board, and then those after the last. A blank line is ''. */
export interface Scan {
  readonly boards: readonly Board[];
  readonly gaps: readonly (readonly string[])[];
  /** The lines where rows start that look like a piece of a board. */
  readonly scraps: readonly number[];
}

const COMMENT_START = /^\s*comment\s*:\s*$/i;
const COMMENT_END = /^\s*comment[-_ ]?end\s*:?\s*$/i;
const STRAY = /[^#@+$*. _-]/gu;
const MOST_STRAYS = 2;
const DOS_END_OF_FILE = '\x1A';

/** Web pages and word processors put other spaces in. */
export function linesOf(text: string): string[] {
  return text
    .replace(/[\u00A0\u2007\u202F\u3000]/g, ' ')
    .replace(/[\u200B\uFEFF]/g, '')
    .replaceAll(DOS_END_OF_FILE, '')
    .split(/\r*\n|[\r\f\u2028\u0085]/);
}

/** By the line that starts it, where each block of comment ends. It may hold anything, even a board. */
function commentBlocks(lines: readonly string[]): Map<number, number> {
  const blocks = new Map<number, number>();
  let start: number | undefined;
  lines.forEach((line, i) => {
    if (COMMENT_START.test(line)) start = i;
    else if (start !== undefined && COMMENT_END.test(line)) {
      blocks.set(start, i);
      start = undefined;
    }
  });
  return blocks;
}

/** A line of dashes above or below a board is a rule, unless the board's floor is dashes too. */
function withoutRules(rows: readonly string[]): string[] {
  const [first, last] = [rows.findIndex((row) => !isRule(row)), rows.findLastIndex((row) => !isRule(row))];
  const inner = rows.slice(first, last + 1);
  const widest = inner.some((row) => !isRule(row) && /[_-]/.test(row))
    ? inner.reduce((most, { length }) => Math.max(most, length), 0)
    : 1;
  return rows.filter((row, i) => (i >= first && i <= last) || row.length <= widest);
}

const isWhole = (rows: readonly string[]): boolean => rows.length >= 3 && /[@+]/.test(rows.join(''));

/** Text from a web page or a mail often has a blank line after every line. */
function isDoubleSpaced(lines: readonly string[]): boolean {
  const isBlank = (line = ''): boolean => line.trim() === '';
  return (
    lines.every((line, i) => isBlank(line) || (isBlank(lines[i + 1]) && !line.includes('|'))) &&
    lines.some((line) => /^[ _-]*#[# _-]*$/.test(line))
  );
}

/** A row with a slip in it would otherwise pass for a title, and cut its board in two. */
function refuseIfDamaged(
  text: string,
  line: number,
  above?: readonly string[],
  below?: readonly string[],
): void {
  const strays = text.trimEnd().match(STRAY) ?? [];
  const walls = text.split('#').length - 1;
  const isBetween = above && below && isBoard([...above, ...below]) && !(isWhole(above) && isWhole(below));
  const isBeside = [above, below].some((rows) => rows && isBoard(/[@$]/.test(text) ? [...rows, text] : rows));
  const isTitle = /^\s*(?:;|#+ ?\d+\.?(?: #+)?\s*$)/.test(text);
  const isRowLike = walls >= 2 && new Set(strays).size <= MOST_STRAYS;
  if (strays.length === 0 || !((isBetween && walls > 0) || (isBeside && isRowLike && !isTitle))) return;
  const stray = strays[0] === '\t' ? 'a tab, whose width is not known' : describeValue(strays[0]);
  throw new Refusal(
    `Line ${line}, column ${text.indexOf(strays[0]!) + 1} has ${stray}. A board has only # @ + $ * . and a space, - or _ for floor.`,
  );
}

export function scan(text: string): Scan {
  const lines = linesOf(text);
  const blocks = commentBlocks(lines);
  const parts: { line: number; text?: string; rows?: string[] }[] = [];
  const skipsBlanks = isDoubleSpaced(lines);
  for (let i = 0; i < lines.length; i++) {
    if (skipsBlanks && lines[i - 1]?.trim()) continue;
    const [line, end] = [i + 1, blocks.get(i)];
    const rows = end === undefined && lines[i].trim() !== '' ? rowsIn(lines[i], line) : undefined;
    const open = parts.at(-1)?.rows;
    if (end !== undefined) {
      parts.push({ line, text: `Comment: ${lines.slice(i + 1, end).join('\n')}` });
      i = end;
    } else if (!rows) parts.push({ line, text: lines[i] });
    // Boards of one line each need no blank line between them.
    else if (!open || (isWhole(rows) && isWhole(open))) parts.push({ line, rows });
    else if (open.push(...rows) > 2 * LARGEST_SIDE) throw tooLarge(parts.at(-1)!.line);
  }
  const boards: Board[] = [];
  const gaps: string[][] = [[]];
  const scraps: number[] = [];
  parts.forEach(({ line, text, rows }, i) => {
    if (text !== undefined) {
      if (!blocks.has(line - 1)) refuseIfDamaged(text, line, parts[i - 1]?.rows, parts[i + 1]?.rows);
      if (!text.trimStart().startsWith('::')) gaps.at(-1)!.push(text.trim());
    } else if (isBoard(rows!)) {
      const kept = withoutRules(rows!);
      if (kept.length > LARGEST_SIDE || kept.some(({ length }) => length > LARGEST_SIDE))
        throw tooLarge(line);
      if (boards.push({ line, rows: kept.map((row) => row.replace(/[_-]/g, ' ')) }) > MOST_LEVELS)
        throw new Refusal(`At most ${formatCount(MOST_LEVELS)} levels can be added at once.`);
      gaps.push([]);
    } else {
      // A rule has one character, and a banner has text with walls around it.
      const isBanner = [parts[i - 1], parts[i + 1]].some((near) => /^\s*#.*#\s*$/.test(near?.text ?? ''));
      const isBoardsEdge = rows!.length > 1 || /#[ _.*+-]+#/.test(rows![0]);
      if (!isBanner && isBoardsEdge && rows!.join('').includes('#')) scraps.push(line);
    }
  });
  return { boards, gaps, scraps };
}
