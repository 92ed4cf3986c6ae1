import type { BotResults, Judgement } from '../core/bots';
import type { Finding, Place } from '../core/finding';
import type { Game } from '../core/game';
import type { Job } from '../base/job';
import type { JsonObject } from '../base/json';
import { designOf } from '../level/envelope';
import type { Inspection } from '../check/inspect';
import { reportOf } from '../check/report';
import type { Goal } from './goals';
import { Trial } from './trial';
import type { PlayableGame } from '../core/playable';

export interface SuggestRequest {
  /** Left out, it is `target` if a target is given here, and otherwise the default goal. */
  readonly goal?: Goal;
  /** In place of the level's own target, which suggestions leave as it is. */
  readonly target?: number;
  /** No layer of these cells changes, and nothing at or under these fields changes or moves. */
  readonly frozen?: Place;
  /** For `fill`: the levels that a suggestion must not be a twin of. */
  readonly rivals?: readonly JsonObject[];
  /** For `fill`: the seed of the search itself. Another number finds other levels. */
  readonly variation?: number;
  /** A full bot run, for each profile. */
  readonly runs: number;
  readonly seed: number;
}

export interface Appraisal {
  readonly metrics: object;
  readonly findings: readonly Finding[];
  /** Null until bots have played. */
  readonly result: Judgement['result'] | null;
}

export interface Suggestion extends Appraisal {
  readonly description: string;
  /** The whole edited level, with no report. */
  readonly document: JsonObject;
  readonly touches: Place;
  readonly changes: number;
  readonly meetsGoal: boolean;
  /** The runs behind `result`. */
  readonly runs: number;
  /** They are fewer than were asked for, so `result` may yet move within its interval. */
  readonly estimate: boolean;
  /** What those runs gave. */
  readonly results: BotResults | null;
}

export interface SuggestState {
  /** Null when there is nothing to improve, and while `before` is null and no goal was asked for. */
  readonly goal: Goal | null;
  /** The goal that is searched for in its place, since bots cannot show a step. */
  readonly standIn?: Goal;
  readonly before: Appraisal | null;
  readonly tried: number;
  /** For `fill`: how many sound levels were dropped as twins of a rival. */
  readonly twins?: number;
  /** Best first. */
  readonly suggestions: readonly Suggestion[];
}

/** A search that cannot start. Its message is for the designer. */
export class CannotSuggest extends Error {}

/** An anytime search. The same amount of work always gives the same state. */
export interface SuggestionSearch {
  /** Ends when nothing is left to try, and may be dropped at any yield. */
  run(): Job<void>;
  /** After `run` is dropped: gives every listed suggestion its full bot run, the best first. */
  wrapUp(): Job<void>;
  state(): SuggestState;
}

/** Throws `CannotSuggest`. */
export function validLevel(game: Game, document: JsonObject): unknown {
  const { level, findings } = game.parse(document);
  if (level !== undefined) return level;
  const problems = findings.map(({ message }) => message).join(' ');
  throw new CannotSuggest(`Edits can be suggested only for a valid level. ${problems}`);
}

/** The level as it is, with its stored report if that is what a full run would give. */
export function trialOfLevel(
  game: PlayableGame,
  document: JsonObject,
  inspection: Inspection,
  { runs, seed }: SuggestRequest,
): Trial {
  const trial = new Trial(game, validLevel(game, document), designOf(document), inspection, []);
  const report = reportOf(game, document);
  const isFresh = report?.fingerprint === inspection.fingerprint;
  if (isFresh && report.runs === runs && report.seed === seed) trial.adopt(report, report.runs);
  return trial;
}

export function isEstimate({ runs, inspection }: Trial, request: SuggestRequest): boolean {
  return inspection.playable && runs < request.runs;
}

/** A full run can push a trial off the list and let another in, so the list is read again after each. */
export function* finishRuns(listed: () => readonly Trial[], request: SuggestRequest): Job<void> {
  const next = (): Trial | undefined => listed().find((trial) => isEstimate(trial, request));
  for (let trial = next(); trial; trial = next()) yield* trial.playTo(request.runs, request.seed);
}

export function appraisalOf({ inspection: { metrics, findings }, measured }: Trial): Appraisal {
  return { metrics, findings, result: measured?.result ?? null };
}
