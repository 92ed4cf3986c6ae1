import { inspect, type Inspection } from '../check/inspect';
import { KnobRefused, type Game } from '../core/game';
import { finish, type Job } from '../base/job';
import type { JsonObject } from '../base/json';
import type { Params } from '../core/sim';
import { planOf } from '../level/envelope';
import { directorSteerer } from './directorSteerer';
import type { PlayPlan } from './plan';
import { CampaignRunner, type Slice } from './runner';
import type { SteererFactory } from './steering';
import { type LoadedCatalogue, gameIn, playableIn } from '../core/catalogue';

export interface PlayTask {
  /** The same for every slice of one run, so that its runner is built once. */
  readonly id: number;
  readonly plan: PlayPlan;
}

/** A level to check or, with `knobs`, only to try those on. */
export interface SurveyTask {
  readonly document: JsonObject;
  readonly knobs?: Params;
}

export interface Survey {
  readonly difficulty: number | null;
  /** The level's first error, or why it refuses the knobs. */
  readonly problem?: string;
}

/** A web worker or a thread. Null: the work was cancelled. */
export interface LabLane {
  play(task: PlayTask, from: number, to: number): Slice | Promise<Slice | null>;
  survey(game: string, task: SurveyTask): Survey | Promise<Survey | null>;
}

/** From a level's quick check. */
export function surveyOf(game: Game, { fingerprint, metrics, findings }: Inspection): Survey {
  return {
    difficulty: fingerprint === null ? null : game.difficulty(metrics),
    problem: findings.find(({ severity }) => severity === 'error')?.message,
  };
}

/** All of the lab's work that needs a solver or a bot. */
export class LabService implements LabLane {
  private current?: { readonly id: number; readonly runner: CampaignRunner };

  constructor(
    private readonly games: LoadedCatalogue,
    private readonly steererFor: SteererFactory = directorSteerer,
  ) {}

  play(task: PlayTask, from: number, to: number): Slice {
    return finish(this.playing(task, from, to));
  }

  /** One at a time. */
  *playing({ id, plan }: PlayTask, from: number, to: number): Job<Slice> {
    if (this.current?.id !== id) {
      this.current = {
        id,
        runner: new CampaignRunner(playableIn(this.games, plan.game), plan, this.steererFor),
      };
    }
    return yield* this.current.runner.play(from, to);
  }

  survey(id: string, { document, knobs }: SurveyTask): Survey {
    const game = gameIn(this.games, id);
    if (!knobs) return surveyOf(game, finish(inspect(game, document)));
    try {
      game.applyKnobs(game.parse(document).level, knobs, planOf(document));
      return { difficulty: null };
    } catch (error) {
      if (error instanceof KnobRefused) return { difficulty: null, problem: error.message };
      throw error;
    }
  }
}
