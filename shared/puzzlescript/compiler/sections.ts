// Cuts a game's text into sections of lines, with the comments taken out.
import { quote, type Findings } from './findings';
import { PATTERN } from './forks';

const HEADINGS = [
  'objects',
  'legend',
  'sounds',
  'collisionlayers',
  'rules',
  'winconditions',
  'levels',
] as const;
type SectionName = 'prelude' | (typeof HEADINGS)[number];

export interface Line {
  readonly number: number;
  /** Trimmed, with a space for each comment. Empty for a blank line; a line of comment alone is left out. */
  readonly text: string;
  /** `text` as far as its first comment. */
  readonly lead: string;
  /** Where `text` starts, from 0. */
  readonly column: number;
  /** What follows the word MESSAGE, which ends `text`. Brackets in it are not comments. */
  readonly message: string | null;
}

export interface Section {
  /** The heading's line, or 1. */
  line: number;
  /** Its last line with anything to read, or the end of a comment which that line opens. */
  end: number;
  readonly lines: Line[];
}

export type Sections = Record<SectionName, Section>;

export function wordsOf(text: string): string[] {
  return text.split(/\s+/).filter(Boolean);
}

const RULE_MESSAGE = /(?<=^|[\s\]>])message(?=[\s(]|$)/iy;
const LEVEL_MESSAGE = /message/iy;

/** Comments nest, and run on from line to line. */
class LineReader {
  depth = 0;
  openedOn = 0;

  constructor(private readonly findings: Findings) {}

  read(raw: string, number: number, section: SectionName): Line {
    let text = '';
    let column = -1;
    let leadLength = Infinity;
    let message: string | null = null;
    let pastArrow = false;
    let inBrackets = false;
    let skipped = false;
    // A rule or a row is read whole, so a stray ")" inside one is part of it.
    const isWhole = section === 'rules' || section === 'levels';

    for (let i = 0; i < raw.length && message === null; i++) {
      const character = raw[i];
      if (character === '(') {
        if (this.depth++ > 0) continue;
        this.openedOn = number;
        if (column < 0) continue;
        leadLength = Math.min(leadLength, text.length);
        text += ' ';
      } else if (this.depth > 0) {
        if (character === ')') this.depth--;
      } else if (
        character === ')' &&
        section !== 'prelude' &&
        !(isWhole && column >= 0 && leadLength === Infinity)
      ) {
        const skips = isWhole && column < 0;
        this.findings.warn(number, `This ")" closes no comment, so ${skips ? 'its line' : 'it'} is ignored.`);
        skipped ||= skips;
        if (column >= 0) text += ' ';
      } else if (!skipped && (column >= 0 || character.trim())) {
        const mayBeMessage =
          section === 'rules' ? pastArrow && !inBrackets : section === 'levels' && column < 0;
        const word = section === 'rules' ? RULE_MESSAGE : LEVEL_MESSAGE;
        word.lastIndex = i;
        if (mayBeMessage && word.test(raw)) message = raw.slice(word.lastIndex).trim();
        else text += character;
        if (column < 0) column = i;
        if (character === '>' && raw[i - 1] === '-') pastArrow = true;
        if (character === '[' || character === ']') inBrackets = character === '[';
      }
    }
    if (section === 'rules' && leadLength < Infinity) message = null;
    return { number, text: text.trimEnd(), lead: text.slice(0, leadLength).trimEnd(), column, message };
  }
}

function headingOf(text: string, within: SectionName): SectionName | undefined {
  if (within === 'levels') return undefined;
  const word = /^[\p{L}\p{N}_]+/u.exec(text)?.[0].toLowerCase();
  return HEADINGS.find((heading) => heading === word);
}

export function readSections(source: string, findings: Findings): Sections {
  const empty = (name: SectionName): [SectionName, Section] => [name, { line: 1, end: 0, lines: [] }];
  const sections = Object.fromEntries((['prelude', ...HEADINGS] as const).map(empty)) as Sections;
  const reader = new LineReader(findings);
  const met: SectionName[] = [];
  let name: SectionName = 'prelude';

  for (const [i, raw] of source.split(/\r\n|\r|\n/).entries()) {
    const inComment = reader.depth > 0;
    const line = reader.read(raw, i + 1, name);
    const { number, text } = line;
    if (inComment && sections[name].end === i) sections[name].end = number;
    if (line.column < 0) {
      // In PuzzleScript, a comment's line also ends a map if a space follows the comment.
      const endsMap =
        name === 'levels' && reader.depth === 0 && /\s$/.test(raw) && (inComment || raw.includes('('));
      if (endsMap || (!inComment && !raw.trim())) sections[name].lines.push(line);
      continue;
    }

    const heading = headingOf(text, name);
    if (heading) {
      if (text.length > heading.length)
        findings.warn(number, `Whatever follows the heading ${heading.toUpperCase()} is ignored.`);
      if (met.includes(heading))
        findings.warn(number, `There is a second ${heading.toUpperCase()} section. Both count.`);
      else {
        sections[heading].line = number;
        met.push(heading);
      }
      sections[heading].end = number;
      name = heading;
    } else if (name !== 'levels' && /^(?:tags|mappings)$/i.test(text) && name !== 'objects') {
      findings.extension(number, `The ${text.toUpperCase()} section`, PATTERN);
      findings.fatal = true;
    } else if (/^=+$/.test(text) || (name !== 'levels' && text.startsWith('='))) {
      if (/[^=\s]/.test(text))
        findings.warn(number, `A line that starts with "=" is only a divider, so ${quote(text)} is ignored.`);
      if (sections[name].end === sections[name].line && sections[name].end === i) sections[name].end = number;
    } else {
      sections[name].lines.push(line);
      sections[name].end = number;
    }
  }

  if (reader.depth > 0)
    findings.warn(reader.openedOn, 'This comment is never closed, so the rest of the file is ignored.');
  for (const heading of ['objects', 'collisionlayers'] as const) {
    if (met.includes(heading)) continue;
    const [line, why] =
      reader.depth > 0 ? [reader.openedOn, ': a comment opens here and is never closed'] : [1, ''];
    findings.refuse(line, `The game has no ${heading.toUpperCase()} section${why}.`);
  }
  const astray = HEADINGS.findIndex((heading, i) => met[i] !== heading);
  if (astray >= 0 && astray < met.length)
    findings.warn(
      sections[met[astray]].line,
      `The heading ${HEADINGS[astray].toUpperCase()} should come before this one, even with nothing under it.`,
    );
  return sections;
}
