import { Refusal } from '../codec';
import { LARGEST_SIDE } from '../limits';

const PLAIN = /^[#@+$*. _-]+$/;
/** With run lengths, bars between rows, or the letters that some programs write for the player and boxes. */
const CODED = /^[#@+$*. _\-pPbB\d|()]+$/;
const LETTERS: Readonly<Record<string, string>> = { p: '@', P: '+', b: '$', B: '*' };
const LONGEST = (LARGEST_SIDE + 1) ** 2;

export function tooLarge(line: number): Refusal {
  return new Refusal(`The board at line ${line} is more than ${LARGEST_SIDE} cells wide or high.`);
}

/** Undefined if the counts and brackets make no sense, as in the title "#12". */
function expanded(coded: string, line: number): string | undefined {
  const open = [{ text: '', times: 1 }];
  let length = 0;
  for (const [, digits, symbol] of coded.matchAll(/(\d*)(\D|$)/g)) {
    if (digits !== '' && ['', ')'].includes(symbol)) return undefined;
    if (symbol === ')' && open.length === 1) return undefined;
    const count = digits === '' ? 1 : Number(digits);
    if (count === 0) return undefined;
    if (symbol === '(') {
      open.push({ text: '', times: count });
      continue;
    }
    const { text, times } = symbol === ')' ? open.pop()! : { text: LETTERS[symbol] ?? symbol, times: count };
    length += text.length * (symbol === ')' ? times - 1 : times);
    if (length > LONGEST || times > LONGEST) throw tooLarge(line);
    open.at(-1)!.text += text.repeat(times);
  }
  return open.length === 1 ? open[0].text : undefined;
}

/** The rows that a line spells, or undefined if it is text. Floors are still as they were written. */
export function rowsIn(written: string, line: number): string[] | undefined {
  // A comment may follow a row.
  const text = (/^[^;]*#[^;]*;/.test(written) ? written.slice(0, written.indexOf(';')) : written).trimEnd();
  if (PLAIN.test(text)) return [text];
  if (!CODED.test(text) || !text.includes('#') || /^#+ \d+ #+$/.test(text.trim())) return undefined;
  const rows = expanded(text, line)?.replace(/\|$/, '').split('|');
  // Titles such as "#12." and "2 - #" are spelt with the same characters.
  const isWalled = (row: string): boolean => /^(?:[#*B](?:.*[#*B])?)?$/.test(row.replace(/[ _-]/g, ''));
  if (!rows || (rows.length === 1 && (!isWalled(rows[0]) || /^\d+ \D*[^#]#$/.test(text)))) return undefined;
  return rows;
}

/** Whether rows of a board's characters are a board, and not a rule or a banner between titles. */
export function isBoard(rows: readonly string[]): boolean {
  const all = rows.join('');
  if (!all.includes('#'))
    return (all.includes('@') && /[$*]/.test(all)) || (all.includes('+') && all.includes('$'));
  return rows.length >= 3 || /[@$]/.test(all);
}

export function isRule(row: string): boolean {
  return /^[ _-]*$/.test(row);
}
