import { formatCount } from '../../base/text';
import { LIMITS } from '../limits';
import { coloursIn } from './colours';
import { quote, type Findings } from './findings';
import { forkOf } from './forks';
import { wordsOf, type Line, type Section } from './sections';

const SPRITE_SIDE = 5;
const NAME = /^[\p{L}\p{N}_]+/u;
const LONG_ROW = /^[.\d]{5,}$/;
const MISSING_COLOUR = '#ff00ff';

export interface DeclaredObject {
  readonly typed: string;
  readonly line: number;
  /** The other names on its first line. */
  readonly aliases: readonly string[];
  readonly colours: readonly string[];
  readonly sprite: readonly (readonly number[])[];
}

function readColours({ number, text }: Line, palette: string, findings: Findings): string[] {
  return (text.toLowerCase().match(/#?[^\s#,]+/g) ?? []).flatMap((word) => {
    const colours = coloursIn(word, palette);
    if (!colours)
      findings.mistake(number, `${quote(word)} is not a colour. Use a name, or a code such as #1412fa.`);
    return colours ?? [];
  });
}

function readSprite(name: string, rows: readonly Line[], colours: number, findings: Findings): number[][] {
  const odd = rows.find(({ text }) => text.length !== SPRITE_SIDE);
  if (odd || (rows.length > 0 && rows.length !== SPRITE_SIDE))
    findings.warn((odd ?? rows[0]).number, `The sprite of ${quote(name)} should be 5 wide and 5 high.`);

  const pixel = (x: number, y: number): number => {
    if (rows.length === 0) return 0;
    const character = rows[y]?.text[x] ?? '.';
    if (character === '.') return -1;
    if (/\d/.test(character) && Number(character) < colours) return Number(character);
    findings.warn(
      rows[y].number,
      `The sprite of ${quote(name)} uses ${quote(character)}, but its colours only run from 0 to ${colours - 1}.`,
    );
    return -1;
  };
  const side = [...Array(SPRITE_SIDE).keys()];
  return side.map((y) => side.map((x) => pixel(x, y)));
}

/** An object is a line of names, a line of colours and perhaps a sprite. No blank line need follow it. */
export function readObjects({ lines }: Section, palette: string, findings: Findings): DeclaredObject[] {
  const objects: DeclaredObject[] = [];
  for (let at = 0; at < lines.length;) {
    const { number: line, text } = lines[at++];
    if (!text) continue;
    if (objects.length === LIMITS.objects)
      findings.refuse(line, `A game can have ${formatCount(LIMITS.objects)} objects at most.`);

    for (const word of wordsOf(text)) {
      const fork = forkOf('object', word.toLowerCase());
      if (fork) findings.extension(line, quote(word), fork);
    }
    const typed = NAME.exec(text)?.[0];
    if (!typed || (LONG_ROW.test(text) && !/^[#a-z]/i.test(lines[at]?.text ?? ''))) {
      findings.warn(
        line,
        `${quote(text)} is neither an object's name nor a row of its sprite, so it is ignored.`,
      );
      continue;
    }
    const aliases = wordsOf(text.slice(typed.length));

    const hasColourLine = Boolean(lines[at]?.text);
    const colours = hasColourLine ? readColours(lines[at++], palette, findings) : [];
    if (!hasColourLine) findings.mistake(line, `${quote(typed)} needs its colours on the next line.`);
    if (colours.length === 0) colours.push(MISSING_COLOUR);

    const rows: Line[] = [];
    // Past the fifth row, a name that starts with a digit is the next object.
    const isRow = (row = ''): boolean => (rows.length < SPRITE_SIDE ? /^[.\d]/ : LONG_ROW).test(row);
    while (isRow(lines[at]?.text)) rows.push({ ...lines[at], text: lines[at++].text.replace(/\s/g, '') });
    objects.push({
      typed,
      line,
      aliases,
      colours,
      sprite: readSprite(typed, rows, colours.length, findings),
    });
  }
  return objects;
}
