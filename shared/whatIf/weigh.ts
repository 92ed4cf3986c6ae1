import type { Job } from '../base/job';
import type { JsonObject } from '../base/json';
import { inspect, type Inspection } from '../check/inspect';
import type { PlayableGame } from '../core/playable';
import { errorsOf, solverVerdict, type Verdict } from './effect';
import { Wins, botVerdict, type BotFigures } from './pairedRuns';

/** The level that changes are compared with, as plain data that can be sent to a worker. */
export interface Baseline {
  readonly game: string;
  readonly document: JsonObject;
  readonly inspection: Inspection;
  readonly seed: number;
}

export interface Answer extends Verdict {
  /** The solver's figures for the changed level; empty if that is not a valid level. */
  readonly metrics: object;
  /** Set where bots decided. */
  readonly bots?: BotFigures;
  /** A click here leaves the level as it is. */
  readonly isUnchanged?: true;
}

export function unchanged({ metrics }: Inspection): Answer {
  return { effect: 'same', reason: 'A click here changes nothing.', metrics, isUnchanged: true };
}

/** Weighs changed levels against a baseline. It keeps the bots' runs on the last baseline that it was given. */
export class Scales {
  private kept?: { readonly key: string; readonly wins: Wins };

  *weigh(game: PlayableGame, baseline: Baseline, changed: JsonObject, mostRuns: number): Job<Answer> {
    const before = baseline.inspection;
    const after = yield* inspect(game, changed);
    const { metrics } = after;
    const verdict = solverVerdict(game, before, after);
    if (verdict) return { ...verdict, metrics };
    if (!after.playable) return { effect: 'unknown', reason: 'Bots cannot play the changed level.', metrics };
    const wins = new Wins(game, game.parse(changed).level, baseline.seed);
    const canPlay = before.playable && errorsOf(before).length === 0;
    return {
      ...(yield* botVerdict(canPlay ? this.winsOf(game, baseline) : undefined, wins, mostRuns)),
      metrics,
    };
  }

  private winsOf(game: PlayableGame, { document, inspection, seed }: Baseline): Wins {
    const key = `${inspection.fingerprint} ${seed}`;
    if (this.kept?.key !== key) this.kept = { key, wins: new Wins(game, game.parse(document).level, seed) };
    return this.kept.wins;
  }
}
