import type { Inspection } from '../../../shared/check/inspect';
import type { Lane } from '../../../shared/check/measure';
import type { Tester } from '../../../shared/tuning/types';
import type { Progress } from '../../../shared/base/job';
import { gameCalled } from '../../../shared/games/registry';
import type { Subject } from './service';
import { SupervisedWorker } from './supervisedWorker';

const MOST_BOT_WORKERS = 8;
const MOST_BATCH_WORKERS = 32;

/** Kept for the open level alone, so that nothing queues ahead of the brush. */
export const solverWorker = new SupervisedWorker('solver');
/** The library's background checks, the playtest and the games' queries. */
export const helperWorker = new SupervisedWorker('helper');
// One core is left for painting and the solver.
const botWorkers = Array.from(
  { length: Math.max(1, Math.min(navigator.hardwareConcurrency - 1, MOST_BOT_WORKERS)) },
  (_, i) => new SupervisedWorker(`bots ${i + 1}`),
);

// Nobody paints during a batch, so it takes every core. The extra workers start with its first call.
export const batchWorkers = Array.from(
  { length: Math.max(1, Math.min(navigator.hardwareConcurrency, MOST_BATCH_WORKERS)) },
  (_, i) => botWorkers.at(i) ?? new SupervisedWorker(`batch ${i + 1}`),
);

export function startWorkers(): void {
  for (const worker of [solverWorker, helperWorker, ...botWorkers]) worker.start();
}

export function botLanes(subject: Subject, seed: number): Lane[] {
  return botWorkers.map((worker) => laneOn(worker, subject, seed));
}

/** A user's game may be saved between two slices, and one measurement must not mix two sets of rules. */
function laneOn(worker: SupervisedWorker, subject: Subject, seed: number): Lane {
  const { version } = gameCalled(subject.game);
  return async (from, to) => {
    const tallies = await worker.call((service) => service.playRuns(subject, seed, from, to));
    if (gameCalled(subject.game).version !== version)
      throw new Error('The game’s file was changed meanwhile.');
    return tallies;
  };
}

export interface Search {
  /** Null once cancelled. */
  readonly result: Promise<Inspection | null>;
  readonly progress: () => Promise<Progress | undefined>;
  readonly cancel: () => void;
}

let tickets = 0;

/** Names a job, so that it can be asked for its progress or cancelled. */
export function newTicket(): number {
  return ++tickets;
}

export function startSearch(worker: SupervisedWorker, subject: Subject): Search {
  const ticket = newTicket();
  return {
    result: worker.call((service) => service.inspect(ticket, subject)),
    // A lost worker is reported through `result`, so these two have nothing to add.
    progress: () => worker.call((service) => service.progress(ticket)).catch(() => undefined),
    cancel: () => void worker.call((service) => service.cancel(ticket)).catch(() => undefined),
  };
}

export function batchTesters(): Tester[] {
  return batchWorkers.map((worker) => ({
    // Nothing cancels this search, so it has an answer.
    inspect: async (game, document) => (await startSearch(worker, { game: game.id, document }).result)!,
    lane: (game, level, seed) => {
      const subject = { game: game.id, document: game.playFields(level) };
      return laneOn(worker, subject, seed);
    },
  }));
}
