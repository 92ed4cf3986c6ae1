import { linesOf } from '../../userGames/script/read';

/** Part of a line, outside any comment. Lines count from 1, and columns from 0. */
export type Span = Readonly<{ line: number; column: number; text: string }>;

interface Line {
  /** Null once it is removed. */
  text: string | null;
  readonly number: number;
  readonly end: string;
  readonly before: string[];
  readonly after: string[];
}

const LEVELS_HEADING = /^[\s=]*levels\b/im;

/** Changes to the entries of a LEVELS section, which need blank lines between them. Lines keep their numbers. */
export class TextEdits {
  private readonly lines: Line[];
  private readonly written: readonly string[];
  private readonly lineEnd: string;
  private hasHeading: boolean;

  constructor(text: string) {
    this.lineEnd = /\r\n|\r|\n/.exec(text)?.[0] ?? '\n';
    this.hasHeading = LEVELS_HEADING.test(text);
    this.lines = linesOf(text).map((whole, i) => {
      const line = whole.replace(/\r?\n$|\r$/, '');
      return { text: line, number: i + 1, end: whole.slice(line.length), before: [], after: [] };
    });
    this.written = this.lines.map((line) => line.text!);
  }

  /** From `word` to the end of a line that ends in `rest`. */
  spanFrom(line: number, word: string, rest: string): Span {
    const text = this.written[line - 1].trimEnd();
    const column = text.slice(0, text.length - rest.length).trimEnd().length - word.length;
    return { line, column, text: text.slice(column) };
  }

  replace(spans: readonly Span[], texts: readonly string[]): void {
    spans.forEach((span, i) => this.put(span, texts[i] ?? ''));
    const last = this.lastLineOf(spans.at(-1)!);
    last.after.push(...texts.slice(spans.length));
  }

  remove(spans: readonly Span[]): void {
    for (const span of spans) this.put(span, '');
    const [first, next] = [spans[0].line - 1, this.lines.at(spans.at(-1)!.line)];
    let previous = this.lines[first].before.at(-1);
    for (let i = first - 1; i >= 0 && previous === undefined; i--) {
      const { before, text, after } = this.lines[i];
      previous = after.at(-1) ?? text ?? before.at(-1);
    }
    const [isAfterBlank, isBeforeBlank] = [previous, next?.text].map((text) => !text?.trim());
    if (isAfterBlank && isBeforeBlank && next) next.text = null;
    else if (!isAfterBlank && !isBeforeBlank) this.lines[first].before.push('');
  }

  addAfter(span: Span, texts: readonly string[]): void {
    const line = this.lastLineOf(span);
    const isCrowded = Boolean(this.written[line.number]?.trim());
    line.after.push(...(line.after.at(-1) === '' ? [] : ['']), ...texts, ...(isCrowded ? [''] : []));
  }

  addBefore({ line }: Span, texts: readonly string[]): void {
    this.lines[line - 1].before.push(...texts, '');
  }

  addAtEnd(texts: readonly string[]): void {
    this.addLines(this.lines.length, [...(this.hasHeading ? [] : ['', 'LEVELS']), '', ...texts]);
    this.hasHeading = true;
  }

  addLines(afterLine: number, texts: readonly string[]): void {
    this.lines[Math.max(0, afterLine - 1)].after.push(...texts);
  }

  toString(): string {
    const { lineEnd } = this;
    const ended = (texts: readonly string[]): string => texts.map((text) => text + lineEnd).join('');
    return this.lines
      .map(
        ({ before, text, end, after }) =>
          ended(before) +
          (text === null ? '' : text + (end || (after.length > 0 ? lineEnd : ''))) +
          ended(after),
      )
      .join('');
  }

  /** A line with nothing left on it goes. */
  private put({ line, column, text: old }: Span, text: string): void {
    const written = this.written[line - 1];
    const changed = written.slice(0, column) + text + written.slice(column + old.length);
    this.lines[line - 1].text = changed.trim() === '' ? null : changed;
  }

  /** The span's line or, if a comment opens on that, the one where it closes. A message has no comments. */
  private lastLineOf({ line, column, text }: Span): Line {
    const depthOf = (part: string): number => part.split('(').length - part.split(')').length;
    let depth = depthOf(this.written[line - 1].slice(column + text.length));
    while (depth > 0 && line < this.lines.length) depth += depthOf(this.written[line++]);
    return this.lines[line - 1];
  }
}
