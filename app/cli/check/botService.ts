import { proxy, type ProxyMarked } from 'comlink';
import { BotRunner } from '../../../shared/check/botRunner';
import { inspect, type Inspection } from '../../../shared/check/inspect';
import type { Tally } from '../../../shared/core/bots';
import type { Depth } from '../../../shared/core/playable';
import { finish } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { Climber } from '../../../shared/generate/climber';
import type { Climbed, Generated, GenerateTask } from '../../../shared/generate/request';
import { LabService } from '../../../shared/lab/service';
import { type LoadedCatalogue, gameIn, playableIn } from '../../../shared/core/catalogue';
import { Scales, type Answer, type Baseline } from '../../../shared/whatIf/weigh';

/** One level to measure, as plain data that can be sent to a thread. */
interface BotTask {
  /** The same for every slice of one measurement, so that its runner is built once. */
  readonly id: number;
  readonly game: string;
  readonly level: unknown;
  readonly seed: number;
}

/** Plays slices of runs and checks levels, in a worker thread or on the main one. */
export class BotService {
  private current?: { readonly id: number; readonly runner: BotRunner };
  private readonly scales = new Scales();
  private readonly climber: Climber;

  readonly lab: LabService & ProxyMarked;

  constructor(private readonly games: LoadedCatalogue) {
    this.climber = new Climber(games);
    this.lab = proxy(new LabService(games));
  }

  /** Answered once the thread has started. */
  ping(): true {
    return true;
  }

  climb(task: GenerateTask, number: number): Climbed {
    return finish(this.climber.climb(task, number));
  }

  twins(task: GenerateTask, level: Generated, others: readonly Generated[]): string[] {
    return finish(this.climber.twins(task, level, others));
  }

  play({ id, game, level, seed }: BotTask, from: number, to: number): Tally[] {
    if (this.current?.id !== id)
      this.current = { id, runner: new BotRunner(playableIn(this.games, game), level, seed) };
    return this.current.runner.play(from, to);
  }

  weigh(baseline: Baseline, changed: JsonObject, mostRuns: number): Answer {
    return finish(this.scales.weigh(playableIn(this.games, baseline.game), baseline, changed, mostRuns));
  }

  inspect(game: string, document: JsonObject, depth?: Depth): Inspection {
    return finish(inspect(gameIn(this.games, game), document, depth));
  }
}
