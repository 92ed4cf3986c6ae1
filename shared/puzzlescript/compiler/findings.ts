import type { Finding } from '../program';

const MOST_KEPT = 100;
const LONGEST_QUOTE = 40;

/** Ends a compilation that can give no game. Its cause is among the mistakes. */
export class Refused extends Error {}

export class Findings {
  readonly mistakes: Finding[] = [];
  readonly warnings: Finding[] = [];
  /** Whether the mistakes leave no game to run. */
  fatal = false;
  private readonly seen = new Set<string>();

  mistake(line: number, cause: string): void {
    this.keep(this.mistakes, { line, cause });
  }

  warn(line: number, cause: string): void {
    this.keep(this.warnings, { line, cause });
  }

  /** Reading goes on, so that the other mistakes are found too. */
  fatalMistake(line: number, cause: string): void {
    if (!this.fatal && this.mistakes.length >= MOST_KEPT) this.mistakes.pop();
    this.fatal = true;
    this.mistake(line, cause);
  }

  refuse(line: number, cause: string): never {
    this.fatalMistake(line, cause);
    throw new Refused(cause);
  }

  extension(line: number, what: string, fork: string): void {
    const cause = `${what} is an extension from ${fork}. Only standard PuzzleScript is understood here.`;
    this.keep(this.mistakes, { line, cause, fork });
  }

  private keep(list: Finding[], finding: Finding): void {
    const key = `${finding.line} ${finding.cause}`;
    if (list.length >= MOST_KEPT || this.seen.has(key)) return;
    this.seen.add(key);
    list.push(finding);
  }
}

export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text}"`;
}
