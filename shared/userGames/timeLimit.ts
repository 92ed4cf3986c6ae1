import { ACTION_RULES, OPTIONAL_RULES, REQUIRED_RULES } from './ruleNames';
import type { GameFile } from './gameFile';

/**
 * A worker in an endless loop can say nothing, so before each call into a game file it writes a mark into memory
 * that it shares with its watcher, and wipes it afterwards. A mark that stays names the game and the function.
 */

export const TIME_LIMIT_SECONDS = 4;
export const LOOK_EVERY_MS = 250;

export const RULE_NAMES = [...REQUIRED_RULES, ...OPTIONAL_RULES, ...ACTION_RULES];
export type RuleName = (typeof RULE_NAMES)[number];

const RULE_BITS = 5;
const GAME_BITS = 7;
/** Added for each call, so that no call has the mark of the one before. */
export const NEXT_CALL = 1 << (RULE_BITS + GAME_BITS);

/** `game` is the game's place in the list that worker and watcher both hold. A mark is never 0. */
export function markOf(game: number, rule: RuleName): number {
  return (game << RULE_BITS) | (RULE_NAMES.indexOf(rule) + 1);
}

export function isCall(mark: number): boolean {
  return (mark & (NEXT_CALL - 1)) !== 0;
}

/** For rules that stop themselves, and so need no time limit: each beat shows only that the worker is getting on. */
export function heartbeat(mark: Int32Array): () => void {
  let beat = 0;
  return () => void (mark[0] = beat = (beat + NEXT_CALL) & 0x3fffffff);
}

export function tooSlow(file: string, what: string): string {
  return `${file}: ${what} did not finish within ${TIME_LIMIT_SECONDS} seconds, and was stopped. Look for an endless loop.`;
}

export interface Stuck {
  readonly id: string;
  readonly problem: string;
}

/** It counts looks and reads no clock, so a computer that was asleep raises no alarm. */
export class Lookout {
  /** How many different calls it has seen. It grows for as long as a worker gets on with its work. */
  callsSeen = 0;
  private last = 0;
  private looks = 0;

  /** Call it every `LOOK_EVERY_MS` with the worker's mark. */
  look(mark: number, games: readonly Pick<GameFile, 'id' | 'file'>[]): Stuck | undefined {
    this.looks = isCall(mark) && mark === this.last ? this.looks + 1 : 0;
    if (mark !== 0 && mark !== this.last) this.callsSeen++;
    this.last = mark;
    if (this.looks * LOOK_EVERY_MS < TIME_LIMIT_SECONDS * 1000) return undefined;
    return stuckAt(mark, games, tooSlow);
  }
}

/** The game that left a mark, and what `describe` says of its function. */
export function stuckAt(
  mark: number,
  games: readonly Pick<GameFile, 'id' | 'file'>[],
  describe: (file: string, what: string) => string,
): Stuck {
  const { id, file } = games[(mark & (NEXT_CALL - 1)) >> RULE_BITS];
  return { id, problem: describe(file, `${RULE_NAMES[(mark & ((1 << RULE_BITS) - 1)) - 1]}()`) };
}
