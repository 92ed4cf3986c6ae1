import type { GameArt } from './art';
import type { Description } from './description';
import type { FittedTraits } from './puzzler/traits';

/** What is known of one file in a workspace's `games` folder. It is plain data, and holds none of its code. */
export interface GameFile {
  readonly id: string;
  /** From the workspace, such as `games/crates.ts`. */
  readonly file: string;
  /** These three are as in `Game`. They follow the code, and not its comments, layout, types or art. */
  readonly version: number;
  readonly formerVersion?: number;
  readonly rulesVersions?: readonly number[];
  /** Changes with the text of the file, or of any that it imports. */
  readonly revision?: number;
  /** The files that its code is made of, in order. */
  readonly parts?: readonly Part[];
  /** A PuzzleScript game always is: it is data. */
  readonly trusted: boolean;
  readonly script?: Script;
  /** A file that has broken keeps its last one, so that its levels stay open. */
  readonly description?: Description;
  /** From the file beside it, if there is one. They are part of its version. */
  readonly puzzler?: FittedTraits;
  /** Its pictures. They are no part of its version. */
  readonly art?: GameArt;
  /** Why its rules cannot run. */
  readonly problem?: string;
  /** Slips in a game that runs all the same, such as a rule that had to be left out. */
  readonly slips?: readonly Slip[];
}

/** Its `key` stays the same when lines are added above it. */
export type Slip = Readonly<{ key: string; message: string }>;

/** The text of a PuzzleScript game, cut before its first map or message. */
export interface Script {
  readonly rules: string;
  readonly levels: string;
  /** The file's first bytes, which tell its encoding. */
  readonly mark: readonly number[];
}

export type Part = Readonly<{ file: string; lines: number }>;

/** A game ready to be imported: `code` is JavaScript, with the lines of each of its `parts` in turn. */
export interface GameSource extends GameFile {
  readonly code?: string;
}

/** A mistake in a game file. Its message is for the designer. */
export class GameFault extends Error {}

/** What a game's code is called in stack traces, wherever it was imported from. */
export const SCRIPT_NAME = 'levelwright-game.js';

/** The global in which the code of a game in real time finds its `Math`. */
export const EXACT_MATH_NAME = '$lwMath';

/** Such as "games/crates.ts, line 12, in apply(): x is not defined." */
export function describeThrow(
  file: string,
  during: string,
  thrown: unknown,
  parts: readonly Part[] = [{ file, lines: Infinity }],
): string {
  const { message, stack } = Object(thrown) as Partial<Error>;
  const frames = String(stack).split(`${SCRIPT_NAME}:`).slice(1);
  const place = frames.map((frame) => placeOf(parseInt(frame), parts)).find(Boolean);
  const cause = String(message ?? thrown).replace(/\.$/, '');
  return `${place ?? file}, ${during}: ${cause}.`;
}

/** Undefined for a line that Levelwright added. */
function placeOf(line: number, parts: readonly Part[]): string | undefined {
  for (const { file, lines } of parts) {
    if (line <= lines) return `${file}, line ${line}`;
    line -= lines;
  }
  return undefined;
}

export const GAMES_FOLDER = 'games';

/** A file that a game may import, at any depth. */
export function isGameCode(path: string): boolean {
  return /^games\/.+\.m?[jt]s$/.test(path) && !path.endsWith('.d.ts');
}

export const SCRIPT_EXTENSION = 'puzzlescript';

export function isScriptFile(path: string): boolean {
  return path.endsWith(`.${SCRIPT_EXTENSION}`) && gameIdOf(path) !== null;
}

/** A game is called after its file. Null for any other workspace path, such as `games/levelwright.d.ts`. */
export function gameIdOf(path: string): string | null {
  return (
    /^games\/([\p{L}\p{N}][\p{L}\p{M}\p{N} _-]*)\.(?:m?[jt]s|puzzlescript)$/u
      .exec(path)?.[1]
      .normalize()
      .toLowerCase() ?? null
  );
}
