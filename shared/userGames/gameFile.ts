import type { GameArt } from './art';
import type { Description } from './description';

/** What is known of one file in a workspace's `games` folder. It is plain data, and holds none of its code. */
export interface GameFile {
  readonly id: string;
  /** From the workspace, such as `games/crates.ts`. */
  readonly file: string;
  /** Changes with the file's text, and so makes reports stale. */
  readonly version: number;
  readonly trusted: boolean;
  /** A file that has broken keeps its last one, so that its levels stay open. */
  readonly description?: Description;
  /** Its pictures. They are no part of its version. */
  readonly art?: GameArt;
  /** Why its rules cannot run. */
  readonly problem?: string;
}

/** A game file ready to be imported: `code` is JavaScript, with every line where it is in the file. */
export interface GameSource extends GameFile {
  readonly code?: string;
}

/** A mistake in a game file. Its message is for the designer. */
export class GameFault extends Error {}

/** What a game's code is called in stack traces, wherever it was imported from. */
export const SCRIPT_NAME = 'levelwright-game.js';

/** Such as "games/crates.ts, line 12, in apply(): x is not defined." */
export function describeThrow(file: string, during: string, thrown: unknown): string {
  const { message, stack } = Object(thrown) as Partial<Error>;
  const line = /^\d+/.exec(String(stack).split(`${SCRIPT_NAME}:`)[1] ?? '')?.[0];
  const cause = String(message ?? thrown).replace(/\.$/, '');
  return `${file}${line ? `, line ${line}` : ''}, ${during}: ${cause}.`;
}

export const GAMES_FOLDER = 'games';

/** A game is called after its file. Null for any other workspace path, such as `games/levelwright.d.ts`. */
export function gameIdOf(path: string): string | null {
  return (
    /^games\/([\p{L}\p{N}][\p{L}\p{M}\p{N} _-]*)\.m?[jt]s$/u.exec(path)?.[1].normalize().toLowerCase() ?? null
  );
}
