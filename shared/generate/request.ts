import type { JsonObject } from '../base/json';
import { percent } from '../base/text';
import type { Place } from '../core/finding';
import type { Game } from '../core/game';
import type { Appraisal } from '../suggest/suggest';

export const MOST_LEVELS = 100;
export const LONGEST_WIN = 9999;

/** The moves of the shortest win, both ends included; or the bot result. */
export type Aim =
  | { readonly shortest: readonly [least: number, most: number]; readonly target?: undefined }
  | { readonly target: number; readonly shortest?: undefined };

/** One search, as plain data that can be sent to a worker. */
export interface GenerateTask {
  /** The same for every climb of one search, so that a worker studies the level once. */
  readonly id: number;
  readonly game: string;
  readonly document: JsonObject;
  readonly aim: Aim;
  readonly frozen: Place;
  /** The levels that no result may be a twin of, besides `document`. */
  readonly rivals: readonly JsonObject[];
  /** Of the search itself. */
  readonly seed: number;
  /** A full bot run. */
  readonly bots: { readonly runs: number; readonly seed: number };
}

/** A level that meets the aim and has no error. */
export interface Generated extends Appraisal {
  /** It has the name of the level that it came from. With a target it has that, and its report if every profile played. */
  readonly document: JsonObject;
  readonly fingerprint: string;
}

export interface Climbed {
  readonly found: Generated | null;
  /** How many drafts were looked at. */
  readonly tried: number;
}

/** Why no search can start, in words for the designer. */
export function whyNotGenerate(game: Game, document: JsonObject, { shortest }: Aim): string | undefined {
  const { level, findings } = game.parse(document);
  if (level === undefined) return `Levels can be generated only from a valid level. ${findings[0].message}`;
  if (game.realTime)
    return `${game.title} runs in real time, where bots would take too long to try many levels.`;
  if (shortest && !game.solverFigures.shortest)
    return `${game.title} has no shortest win to aim for. Aim for a bot result instead.`;
  return undefined;
}

/** Completes "levels …". */
export function describeAim({ shortest, target }: Aim): string {
  if (!shortest) return `with a bot result near ${percent(target)}`;
  const [least, most] = shortest;
  return `with a shortest win of ${least === most ? least : `${least} to ${most}`} ${most === 1 ? 'move' : 'moves'}`;
}
