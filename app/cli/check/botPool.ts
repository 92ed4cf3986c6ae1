import { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import type { Lane } from '../../../shared/check/measure';
import type { Tester } from '../../../shared/tuning/types';
import type { Game } from '../../../shared/core/game';
import { PendingCalls } from '../../../shared/base/pendingCalls';
import type { LabLane } from '../../../shared/lab/service';
import { BotService } from './botService';

/** Each thread holds its own copy of the program, so a mistyped `--jobs` must not start thousands. */
const MOST_THREADS = 64;

class BotThread {
  private readonly worker: Worker;
  private readonly service: Remote<BotService>;
  private readonly calls = new PendingCalls();

  constructor(script: string) {
    this.worker = new Worker(script);
    this.service = wrap<BotService>(nodeEndpoint(this.worker));
    this.worker
      .on('error', (error) => this.calls.end(error))
      .on('exit', () => this.calls.end(new Error('A bot thread stopped.')));
  }

  call<T>(request: (service: Remote<BotService>) => Promise<T>): Promise<T> {
    return this.calls.track(() => request(this.service));
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }
}

/** Lanes for `measure`, and testers for a batch. A thread starts when first needed. */
export class BotPool {
  private readonly threads: BotThread[] = [];
  private tasks = 0;

  constructor(
    private readonly jobs: number,
    private readonly script: string,
  ) {}

  /** A single job needs no thread. */
  lanes(game: Game, level: unknown, seed: number): Lane[] {
    if (this.jobs > 1) return this.testers().map((tester) => tester.lane(game, level, seed));
    const task = { id: this.tasks++, game: game.id, level, seed };
    const service = new BotService();
    return [(from, to) => Promise.resolve(service.play(task, from, to))];
  }

  /** Even a single job has a thread here, which leaves the main one free to hear Ctrl+C. */
  testers(): Tester[] {
    return Array.from({ length: Math.min(this.jobs, MOST_THREADS) }, (_, i): Tester => {
      return {
        inspect: (game, document) => this.thread(i).call((service) => service.inspect(game.id, document)),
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
      survey: (game, task) => this.thread(i).call((service) => service.lab.survey(game, task)),
    }));
  }

  private thread(i: number): BotThread {
    return (this.threads[i] ??= new BotThread(this.script));
  }

  async stop(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.stop()));
  }
}
