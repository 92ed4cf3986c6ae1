import { withoutSolutions } from './solutions';

/** The text that goes with one board, or with the whole pack. */
export interface Caption {
  readonly title?: string;
  readonly author?: string;
  readonly note?: string;
  /** The JSON of the line that carries a level's other fields. */
  readonly carried?: string;
}

export interface Captions {
  readonly pack: Caption;
  readonly levels: readonly Caption[];
  readonly hasSolutions: boolean;
  /** Set if the titles could as well stand on the other side of their boards. */
  readonly guessed?: Side;
}

type Side = 'above' | 'below';

type Paragraph = readonly string[];

/** The text between two boards. `after` touches the first alone, and `before` the second alone. */
interface Gap {
  readonly after: Paragraph;
  readonly loose: readonly Paragraph[];
  readonly before: Paragraph;
  /** It has no blank line. */
  readonly isTight: boolean;
}

export const CARRIED_KEY = 'Levelwright';
const KEYED =
  /^(title|name|collection|set|author|comment|levelwright|copyright|date[\w ]{0,20}|e-?mail|homepage|url|difficulty|moves|pushes|solver|optimi[sz]er)\s*:\s*([^]*)$/i;
const NUMBERED = /^(?:level|maze|puzzle|screen|no\.?)?[\s:#]*\d+\b/i;
const PACK_HEADING = /\b(?:packs?|collection|set|levels|puzzles|sokoban|by|author|copyright)\b|©|@|https?:/i;
const PACK_ENDING = /\b(?:the end|end of|eof|thanks?|enjoy|have fun|copyright)\b|^\W*end\W*$|©|@|https?:/i;

const bare = (line: string): string => line.replace(/^(?:;+|\/\/+|%+|#+(?=\s))\s*/, '');
const keyOf = (line: string): string | undefined => KEYED.exec(bare(line))?.[1].toLowerCase();
const isTitled = (lines: Paragraph = []): boolean => lines.some((line) => keyOf(line) === 'title');

/** How a title starts, which is alike all through a pack: "; 0", "level" or "title". */
function styleOf(lines: Paragraph = []): string | undefined {
  return lines[0]
    ?.toLowerCase()
    .match(/^[^\p{L}\d]*(?:\p{L}+|\d)?/u)?.[0]
    .replace(/\d/, '0');
}

function gapOf(lines: readonly string[], isFirst: boolean, isLast: boolean): Gap {
  const paragraphs: string[][] = [[]];
  for (const line of lines) {
    if (line === '') paragraphs.push([]);
    else if (/[^\s;=~*_#+/-]/.test(line)) paragraphs.at(-1)!.push(line);
  }
  const isTight = paragraphs.length === 1 && !isFirst && !isLast;
  const after = isFirst || isTight ? [] : paragraphs.shift()!;
  const before = isLast || isTight ? [] : paragraphs.pop()!;
  return { after, before, isTight, loose: paragraphs.filter(({ length }) => length > 0) };
}

/** From 0 to 3.5, how much a paragraph is written like the others. */
function likeness(lines: Paragraph, others: readonly Paragraph[]): number {
  const markOf = ([line]: Paragraph): string => line.slice(0, line.length - bare(line).length);
  const [style, mark] = [styleOf(lines), markOf(lines)];
  const score = (other: Paragraph): number =>
    2 * Number(styleOf(other) === style) +
    Number(markOf(other) === mark) +
    Number(other.length === lines.length) / 2;
  return others.reduce((sum, other) => sum + score(other), 0) / others.length;
}

/** Where a board has its text that touches neither board, or both. The ends of the file tell. */
function sideOf(gaps: readonly Gap[]): { side: Side; isGuess?: boolean } {
  const [first, second, last] = [gaps[0], gaps[1], gaps.at(-1)!];
  const opening = first.before.length > 0 ? first.before : first.loose.at(-1);
  const closing = second.isTight ? last.after : last.loose[0];
  if (!closing?.length) return { side: 'above' };
  if (!opening) return { side: 'below' };
  if (isTitled(closing)) {
    const endsWithKey = keyOf(second.loose[0]?.at(-1) ?? '') !== undefined;
    return { side: !second.isTight || endsWithKey ? 'below' : 'above' };
  }
  const between = gaps.slice(1, -1).filter(({ before, loose }) => before.length === 0 && loose.length > 0);
  if (between.length === 0 || keyOf(closing[0]) !== undefined) return { side: 'above' };
  // The last board lacks the paragraph that would head a next one.
  if (between.every(({ loose }) => loose.length > Math.max(1, last.loose.length))) return { side: 'above' };
  // There is text at both ends: a heading and the last title, or the first title and an ending.
  const followsHeading = first.loose.length > (first.before.length > 0 ? 0 : 1);
  const [uppers, lowers] = [between.map(({ loose }) => loose[0]), between.map(({ loose }) => loose.at(-1)!)];
  const forAbove =
    likeness(opening, lowers) + Number(followsHeading) + 1.5 * Number(PACK_ENDING.test(closing[0]));
  const forBelow =
    likeness(closing, uppers) + 1.5 * Number(PACK_HEADING.test(opening.join(' ')) && !followsHeading);
  return { side: forBelow > forAbove ? 'below' : 'above', isGuess: Math.abs(forBelow - forAbove) < 1 };
}

function captionOf(
  above: Paragraph,
  below: Paragraph,
  titleKeys: readonly string[],
  takesPlain: boolean,
): Caption {
  const keyed = new Map<string, string>();
  let plain: { text: string; isAbove: boolean; isComment: boolean; mayBeTitle: boolean }[] = [];
  [...above, ...below].forEach((line, i) => {
    const text = bare(line);
    const [, name = '', value = ''] = KEYED.exec(text) ?? [];
    const key = titleKeys.includes(name.toLowerCase()) ? 'title' : name.toLowerCase();
    const isAbove = i < above.length;
    if (['title', 'author', 'levelwright'].includes(key) && !keyed.has(key)) keyed.set(key, value);
    else
      plain.push({
        text: key === 'comment' ? value : text,
        isAbove,
        isComment: text !== line,
        mayBeTitle: key === '',
      });
  });
  const candidates = takesPlain ? plain.filter(({ mayBeTitle }) => mayBeTitle) : [];
  const nearest = candidates.some(({ isAbove }) => isAbove)
    ? candidates.filter(({ isAbove }) => isAbove)
    : candidates;
  const heading =
    nearest.find(({ text }) => NUMBERED.test(text)) ??
    nearest.find(({ isComment }) => !isComment) ??
    nearest.at(0);
  const title = keyed.get('title') || heading?.text.replace(/^'(.+)'$|^"(.+)"$/, '$1$2');
  // A number above a board that has a title too says only where it is in the pack.
  if (heading && (!keyed.get('title') || heading.text === title || heading.text.replace(NUMBERED, '') === ''))
    plain = plain.filter((one) => one !== heading);
  const note = plain.map(({ text }) => text).join('\n');
  return {
    title,
    note: note || undefined,
    author: keyed.get('author') || undefined,
    carried: keyed.get('levelwright'),
  };
}

/** Shares out the text around the boards. Packs put titles above or below, with or without blank lines. */
export function captionsOf(written: readonly (readonly string[])[]): Captions {
  const texts = written.map((lines, i) => (i === 0 ? lines : withoutSolutions(lines, bare)));
  const gaps = texts.map((lines, i) => gapOf(lines, i === 0, i === texts.length - 1));
  const count = gaps.length - 1;
  const { side, isGuess } = sideOf(gaps);
  const goesUp = side === 'below';
  const endsWithKeys = gaps[count].after.some((line) => keyOf(line) !== undefined);
  const endsWithTitle = isTitled(gaps[count].after);
  const split = gaps.map(({ after, loose, before, isTight }, i): [up: Paragraph, down: Paragraph] => {
    if (i === count || (goesUp && (i > 0 || before.length === 0)))
      return [[...after, ...loose.flat()], before];
    if (before.length > 0) return [[...after, ...loose.flat()], before];
    const nearest = loose.at(-1) ?? [];
    // Keys under the last board show that each board has some, but the next board's title is not one of them.
    const title = endsWithTitle ? -1 : nearest.findIndex((line) => keyOf(line) === 'title');
    const own = title < 0 ? nearest : nearest.slice(0, title);
    const cut = isTight && endsWithKeys ? own.findLastIndex((line) => keyOf(line) !== undefined) + 1 : 0;
    return [[...after, ...loose.slice(0, -1).flat(), ...nearest.slice(0, cut)], nearest.slice(cut)];
  });
  // What stands before the first board may be the pack's own heading. The other levels show how much is the level's.
  const [head, opening] = split[0];
  const usual =
    count > 1
      ? split.slice(1, count).reduce((most, [, down]) => Math.max(most, down.length), 0)
      : isTitled(split[1][0])
        ? 0
        : opening.length;
  const numbered = opening.findLastIndex((line) => NUMBERED.test(bare(line)));
  const isLone = usual === 0 && opening.length === 1 && gaps[0].before.length > 0 && split[1][0].length === 0;
  const from = isLone
    ? 0
    : Math.min(Math.max(0, opening.length - usual), numbered >= 0 && usual > 0 ? numbered : Infinity);
  const cut = opening.findLastIndex((line) => ['collection', 'set'].includes(keyOf(line) ?? '')) + 1;
  split[0] = [[...head, ...opening.slice(0, Math.max(from, cut))], opening.slice(Math.max(from, cut))];
  return {
    hasSolutions: texts.some(({ length }, i) => length < written[i].length),
    guessed: isGuess ? side : undefined,
    pack: captionOf(split[0][0], [], ['title', 'collection', 'set', 'name'], false),
    levels: split.slice(1).map(([below], i) => captionOf(split[i][1], below, ['title', 'name'], true)),
  };
}
