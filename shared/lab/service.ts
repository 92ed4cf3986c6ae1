import { KnobRefused } from '../core/game';
import { finish } from '../base/job';
import type { JsonObject } from '../base/json';
import type { Params } from '../core/sim';
import { planOf } from '../level/envelope';
import { directorSteerer } from './directorSteerer';
import type { PlayPlan } from './plan';
import { CampaignRunner, type Slice } from './runner';
import type { SteererFactory } from './steering';
import { type LoadedCatalogue, gameIn, playableIn } from '../core/catalogue';
import { hasRules } from '../core/playable';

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

/** A web worker or a thread. */
export interface LabLane {
  play(task: PlayTask, from: number, to: number): Slice | Promise<Slice>;
  survey(game: string, task: SurveyTask): Survey | Promise<Survey>;
}

/** All of the lab's work that needs a solver or a bot. */
export class LabService implements LabLane {
  private current?: { readonly id: number; readonly runner: CampaignRunner };

  constructor(
    private readonly games: LoadedCatalogue,
    private readonly steererFor: SteererFactory = directorSteerer,
  ) {}

  play({ id, plan }: PlayTask, from: number, to: number): Slice {
    if (this.current?.id !== id) {
      this.current = {
        id,
        runner: new CampaignRunner(playableIn(this.games, plan.game), plan, this.steererFor),
      };
    }
    return this.current.runner.play(from, to);
  }

  survey(id: string, { document, knobs }: SurveyTask): Survey {
    const game = gameIn(this.games, id);
    const { level } = game.parse(document);
    const plan = planOf(document);
    if (!knobs) {
      if (!hasRules(game)) return { difficulty: null, problem: game.fault.message };
      const { metrics, findings } = finish(game.check(level, plan));
      const problem = findings.find(({ severity }) => severity === 'error')?.message;
      return { difficulty: game.difficulty(metrics), problem };
    }
    try {
      game.applyKnobs(level, knobs, plan);
      return { difficulty: null };
    } catch (error) {
      if (error instanceof KnobRefused) return { difficulty: null, problem: error.message };
      throw error;
    }
  }
}
