import { Worker } from 'node:worker_threads';
import { wrap, type Remote } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import type { Lane } from '../../shared/analysis/measure';
import type { Tally } from '../../shared/core/bots';
import type { Game } from '../../shared/core/game';
import { BotService, type BotTask } from './botService';

/** Each thread holds its own copy of the program, so a mistyped `--jobs` must not start thousands. */
const MOST_THREADS = 64;

class BotThread {
  private readonly worker: Worker;
  private readonly service: Remote<BotService>;
  private failure?: Error;
  private failCall?: (error: Error) => void;

  constructor(script: string) {
    this.worker = new Worker(script);
    this.service = wrap<BotService>(nodeEndpoint(this.worker));
    // A comlink call to a thread that has died never settles by itself.
    const fail = (error: Error): void => {
      this.failure ??= error;
      this.failCall?.(this.failure);
    };
    this.worker.on('error', fail).on('exit', () => fail(new Error('A bot thread stopped.')));
  }

  /** One call at a time, which is how `measure` uses a lane. */
  play(task: BotTask, from: number, to: number): Promise<Tally[]> {
    if (this.failure) return Promise.reject(this.failure);
    return new Promise((resolve, reject) => {
      this.failCall = reject;
      this.service.play(task, from, to).then(resolve, reject);
    });
  }

  async stop(): Promise<void> {
    await this.worker.terminate();
  }
}

/** Lanes for `measure`. A thread starts when first needed; a single job needs none. */
export class BotPool {
  private readonly threads: BotThread[] = [];
  private tasks = 0;

  constructor(
    private readonly jobs: number,
    private readonly script: string,
  ) {}

  lanes(game: Game, level: unknown, seed: number): Lane[] {
    const task = { id: this.tasks++, game: game.id, level, seed };
    if (this.jobs === 1) {
      const service = new BotService();
      return [(from, to) => Promise.resolve(service.play(task, from, to))];
    }
    return Array.from(
      { length: Math.min(this.jobs, MOST_THREADS) },
      (_, i): Lane =>
        (from, to) =>
          (this.threads[i] ??= new BotThread(this.script)).play(task, from, to),
    );
  }

  async stop(): Promise<void> {
    await Promise.all(this.threads.map((thread) => thread.stop()));
  }
}
