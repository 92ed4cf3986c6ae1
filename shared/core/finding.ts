import type { JsonPath } from '../base/json';

/** Column and row, from the top left. */
export type Cell = readonly [x: number, y: number];

export function sameCell(a: Cell | null | undefined, b: Cell | null | undefined): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

/** What the editor lights up for a finding. */
export interface Place {
  readonly cells?: readonly Cell[];
  /** Fields of the level, such as `['moves']` or one entry of a list. */
  readonly fields?: readonly JsonPath[];
  /** Moves from the start that show the problem in play. */
  readonly moves?: readonly number[];
}

export interface Finding {
  readonly code: string;
  readonly severity: 'error' | 'warning';
  /** A headline of a few words. */
  readonly title: string;
  /** What is wrong, and where. */
  readonly message: string;
  /** Why a player would care. */
  readonly why?: string;
  /** What to try. */
  readonly fix?: string;
  readonly place?: Place;
  /** It only doubts that the level can be won, so a bot's win does away with it. */
  readonly untilWon?: true;
}

export function hasError(findings: readonly Finding[]): boolean {
  return findings.some((finding) => finding.severity === 'error');
}

export function cellName([x, y]: Cell): string {
  return `row ${y + 1}, column ${x + 1}`;
}
