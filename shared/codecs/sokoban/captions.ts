/** The text that goes with one board, or with the whole pack. */
export interface Caption {
  readonly title?: string;
  readonly author?: string;
  readonly note?: string;
  /** The JSON of the line that carries a level's other fields. */
  readonly carried?: string;
  readonly hasSolution: boolean;
}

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
  /^(title|name|collection|set|author|comment|levelwright|copyright|date[\w ]{0,20}|e-?mail|homepage|url|difficulty)\s*:\s*([^]*)$/i;
const NUMBERED = /^(?:level|maze|puzzle|screen|no\.?)?[\s:#]*\d+\b/i;
const SOLUTION =
  /^(?:(?:best |saved? ?)?(?:solution|snapshot|game)\b(?:\W.*)?[:\d)]|solution|[lurd\d()[\]*]{8,})$/i;
const MOVES = /^[lurd\d()[\]*]+$/i;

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

/** Whether text that touches neither board, or both, goes with the board above it. The ends of the file tell. */
function isBelow(gaps: readonly Gap[]): boolean {
  const [first, second, last] = [gaps[0], gaps[1], gaps.at(-1)!];
  const opening = first.before.length > 0 ? first.before : first.loose.at(-1);
  const closing = second.isTight ? last.after : last.loose[0];
  if (!closing?.length) return false;
  if (!opening || isTitled(closing))
    return (
      !second.isTight ||
      !opening ||
      isTitled(second.loose[0].slice(-1)) ||
      keyOf(second.loose[0].at(-1) ?? '') !== undefined
    );
  return (
    gaps.length > 2 &&
    styleOf(closing) === styleOf(second.loose[0]) &&
    styleOf(closing) !== styleOf(opening) &&
    keyOf(closing[0]) === undefined
  );
}

function captionOf(
  above: Paragraph,
  below: Paragraph,
  titleKeys: readonly string[],
  takesPlain: boolean,
): Caption {
  const keyed = new Map<string, string>();
  let plain: { text: string; isAbove: boolean; isComment: boolean; mayBeTitle: boolean }[] = [];
  let hasSolution = false;
  [...above, ...below].forEach((line, i) => {
    const text = bare(line);
    const [, name = '', value = ''] = KEYED.exec(text) ?? [];
    const key = titleKeys.includes(name.toLowerCase()) ? 'title' : name.toLowerCase();
    const isAbove = i < above.length;
    if (['title', 'author', 'levelwright'].includes(key) && !keyed.has(key)) keyed.set(key, value);
    else if (
      !isAbove &&
      ((SOLUTION.test(text) && /[a-z]/i.test(text)) ||
        /^solution\b.*:/i.test(text) ||
        (hasSolution && MOVES.test(text)))
    )
      hasSolution = true;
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
    hasSolution,
    note: note || undefined,
    author: keyed.get('author') || undefined,
    carried: keyed.get('levelwright'),
  };
}

/** Shares out the text around the boards. Packs put titles above or below, with or without blank lines. */
export function captionsOf(texts: readonly (readonly string[])[]): { pack: Caption; levels: Caption[] } {
  const gaps = texts.map((lines, i) => gapOf(lines, i === 0, i === texts.length - 1));
  const count = gaps.length - 1;
  const goesUp = isBelow(gaps);
  const endsWithKeys = gaps[count].after.some((line) => keyOf(line) !== undefined);
  const split = gaps.map(({ after, loose, before, isTight }, i): [up: Paragraph, down: Paragraph] => {
    if (i === count || (goesUp && (i > 0 || before.length === 0)))
      return [[...after, ...loose.flat()], before];
    if (before.length > 0) return [[...after, ...loose.flat()], before];
    const nearest = loose.at(-1) ?? [];
    const cut = isTight && endsWithKeys ? nearest.findLastIndex((line) => keyOf(line) !== undefined) + 1 : 0;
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
    pack: captionOf(split[0][0], [], ['title', 'collection', 'set', 'name'], false),
    levels: split.slice(1).map(([below], i) => captionOf(split[i][1], below, ['title', 'name'], true)),
  };
}
