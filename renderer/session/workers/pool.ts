import type { Inspection } from '../../../shared/check/inspect';
import type { Lane } from '../../../shared/check/measure';
import type { Tester } from '../../../shared/tuning/types';
import type { Progress } from '../../../shared/base/job';
import type { Subject } from './service';
import { SupervisedWorker } from './supervisedWorker';
import { gameCalled } from '../games';
import { perSession, type Session } from '../session';

const MOST_BOT_WORKERS = 8;
const MOST_BATCH_WORKERS = 32;

/** Kept for the open level alone, so that nothing queues ahead of the brush. */
export const solverWorker = perSession((session) => new SupervisedWorker(session, 'solver'));
/** The library's background checks, the playtest and the games' queries. */
export const helperWorker = perSession((session) => new SupervisedWorker(session, 'helper'));
// One core is left for painting and the solver.
const botWorkers = perSession((session) =>
  Array.from(
    { length: Math.max(1, Math.min(navigator.hardwareConcurrency - 1, MOST_BOT_WORKERS)) },
    (_, i) => new SupervisedWorker(session, `bots ${i + 1}`),
  ),
);

// Nobody paints during a batch, so it takes every core. The extra workers start with its first call.
export const batchWorkers = perSession((session) =>
  Array.from(
    { length: Math.max(1, Math.min(navigator.hardwareConcurrency, MOST_BATCH_WORKERS)) },
    (_, i) => botWorkers(session).at(i) ?? new SupervisedWorker(session, `batch ${i + 1}`),
  ),
);

export function startWorkers(session: Session): void {
  for (const worker of [solverWorker(session), helperWorker(session), ...botWorkers(session)]) worker.start();
}

export function botLanes(session: Session, subject: Subject, seed: number): Lane[] {
  return botWorkers(session).map((worker) => laneOn(session, worker, subject, seed));
}

/** A user's game may be saved between two slices, and one measurement must not mix two sets of rules. */
function laneOn(session: Session, worker: SupervisedWorker, subject: Subject, seed: number): Lane {
  const { version } = gameCalled(session, subject.game);
  return async (from, to) => {
    const tallies = await worker.call((service) => service.playRuns(subject, seed, from, to));
    if (gameCalled(session, subject.game).version !== version)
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

interface OwnState {
  tickets: number;
}

const ownState = perSession((): OwnState => ({ tickets: 0 }));

/** Names a job, so that it can be asked for its progress or cancelled. */
export function newTicket(session: Session): number {
  const own = ownState(session);
  return ++own.tickets;
}

export function startSearch(session: Session, worker: SupervisedWorker, subject: Subject): Search {
  const ticket = newTicket(session);
  return {
    result: worker.call((service) => service.inspect(ticket, subject)),
    // A lost worker is reported through `result`, so these two have nothing to add.
    progress: () => worker.call((service) => service.progress(ticket)).catch(() => undefined),
    cancel: () => void worker.call((service) => service.cancel(ticket)).catch(() => undefined),
  };
}

export function batchTesters(session: Session): Tester[] {
  return batchWorkers(session).map((worker) => ({
    // Nothing cancels this search, so it has an answer.
    inspect: async (game, document) =>
      (await startSearch(session, worker, { game: game.id, document }).result)!,
    lane: (game, level, seed) => {
      const subject = { game: game.id, document: game.playFields(level) };
      return laneOn(session, worker, subject, seed);
    },
  }));
}
