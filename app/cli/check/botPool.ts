import { setMaxListeners } from 'node:events';
import type { Inspection } from '../../../shared/check/inspect';
import { gameIn } from '../../../shared/core/catalogue';
import type { Lane } from '../../../shared/check/measure';
import type { Tuner } from '../../../shared/tuning/types';
import type { Game } from '../../../shared/core/game';
import type { ClimbLane } from '../../../shared/generate/generate';
import { surveyOf, type LabLane } from '../../../shared/lab/service';
import type { MapLane } from '../../../shared/whatIf/fillMap';
import type { Baseline } from '../../../shared/whatIf/weigh';
import type { CommandGames } from '../../games/commandGames';
import { Answers } from '../answers';
import { threadOf, type Thread } from '../thread';
import { BotService } from './botService';

/** Each thread holds its own copy of the program, so a mistyped `--jobs` must not start thousands. */
const MOST_THREADS = 64;

/** Lanes for `measure`, and tuners for tuning. A thread starts when first needed. */
export class BotPool {
  private readonly threads: Thread<BotService>[] = [];
  private readonly life = new AbortController();
  private readonly answers = new Answers('quick');
  private tasks = 0;

  constructor(
    private readonly jobs: number,
    private readonly script: string,
    private readonly games: CommandGames,
  ) {
    setMaxListeners(MOST_THREADS, this.life.signal);
  }

  /** A single job needs no thread. */
  lanes(game: Game, level: unknown, seed: number): Lane[] {
    if (this.jobs > 1) return this.tuners().map((tuner) => tuner.lane(game, level, seed));
    const task = { id: this.tasks++, game: game.id, level, seed };
    const service = new BotService(this.games.all);
    return [(from, to) => Promise.resolve(service.play(task, from, to))];
  }

  /** Even a single job has a thread here, which leaves the main one free to hear Ctrl+C. */
  tuners(): Tuner[] {
    return Array.from({ length: Math.min(this.jobs, MOST_THREADS) }, (_, i): Tuner => {
      return {
        inspect: (game, document, depth) =>
          this.thread(i).call((service) => service.inspect(game.id, document, depth)),
        lane: (game, level, seed) => {
          const task = { id: this.tasks++, game: game.id, level, seed };
          return (from, to) => this.thread(i).call((service) => service.play(task, from, to));
        },
      };
    });
  }

  labLanes(): LabLane[] {
    return Array.from({ length: Math.min(this.jobs, MOST_THREADS) }, (_, i): LabLane => ({
      play: (task, from, to) => this.thread(i).call((service) => service.lab.play(task, from, to)),
      survey: async (id, task) => {
        if (task.knobs) return this.thread(i).call((service) => service.lab.survey(id, task));
        const [game, { document }] = [gameIn(this.games.all, id), task];
        const search = (): Promise<Inspection> =>
          this.thread(i).call((service) => service.inspect(id, document));
        return surveyOf(game, await this.answers.recallOr({ game, document }, search));
      },
    }));
  }

  mapLanes(baseline: Baseline): MapLane[] {
    return Array.from(
      { length: Math.min(this.jobs, MOST_THREADS) },
      (_, i) => (changed, mostRuns) =>
        this.thread(i).call((service) => service.weigh(baseline, changed, mostRuns)),
    );
  }

  climbLanes(): ClimbLane[] {
    return Array.from({ length: Math.min(this.jobs, MOST_THREADS) }, (_, i): ClimbLane => ({
      climb: (task, number) => this.thread(i).call((service) => service.climb(task, number)),
      twins: (task, level, others) => this.thread(i).call((service) => service.twins(task, level, others)),
    }));
  }

  private thread(i: number): Thread<BotService> {
    return (this.threads[i] ??= threadOf(this.script, this.life.signal, this.games.inheritance));
  }

  async stop(): Promise<void> {
    const ending = this.threads.map((thread) => thread.stop());
    // A lane that is still fed must not start its thread again.
    this.life.abort();
    await Promise.all([...ending, this.answers.written()]);
  }
}
