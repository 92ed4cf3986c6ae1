import type { Inspection } from '../../../shared/check/inspect';
import type { Lane } from '../../../shared/check/measure';
import type { Game } from '../../../shared/core/game';
import type { ClimbLane } from '../../../shared/generate/generate';
import { Cancelled } from '../../../shared/tuning/trials';
import type { Tuner } from '../../../shared/tuning/types';
import type { Subject } from './subject';
import { AnalysisWorker } from './analysisWorker';
import { underRulesOf } from '../games';
import { perSession, type Session } from '../session';

const MOST_BOT_WORKERS = 8;
const MOST_BULK_WORKERS = 32;
/** Quick bots are done by then, and slow ones give the core back before the next click. */
const LOAN_MS = 250;

/** Kept for the open level alone, so that nothing queues ahead of the brush. */
export const solverWorker = perSession((session) => new AnalysisWorker(session, 'solver'));
/** The library's background checks, the playtest and the games' queries. */
export const helperWorker = perSession((session) => new AnalysisWorker(session, 'helper'));
/** Play in real time or in PuzzleScript, which nothing may hold up. It starts with the first such attempt. */
export const liveWorker = perSession((session) => new AnalysisWorker(session, 'live'));
// One core is left for painting and the solver.
export const botWorkers = perSession((session) =>
  Array.from(
    { length: Math.max(1, Math.min((session.cores ?? 1) - 1, MOST_BOT_WORKERS)) },
    (_, i) => new AnalysisWorker(session, `bots ${i + 1}`),
  ),
);

// Nobody paints during a batch, so it takes every core. The extra workers start with its first call.
export const bulkWorkers = perSession((session) =>
  Array.from(
    { length: Math.max(1, Math.min(session.cores ?? 1, MOST_BULK_WORKERS)) },
    (_, i) => botWorkers(session).at(i) ?? new AnalysisWorker(session, `batch ${i + 1}`),
  ),
);

/** Those that the open level needs. The others start with their first call, and do not delay its answer. */
export function startWorkers(session: Session): void {
  for (const worker of [solverWorker(session), ...botWorkers(session)]) worker.start();
}

export interface LaneChoice {
  readonly signal?: AbortSignal;
  /** Also takes the core that is left for painting, for a moment. */
  readonly borrowsCore?: boolean;
}

/**
 * Two lanes to a worker, which so has its next slice at hand while the page is drawing. At first only one plays, and
 * the page keeps its core, so that the first estimate comes early.
 */
export function botLanes(
  session: Session,
  game: Game,
  subject: Subject,
  seed: number,
  { signal, borrowsCore }: LaneChoice,
): Lane[] {
  const laneFor = (worker: AnalysisWorker): Lane => laneOn(session, worker, game, subject, seed, signal);
  const usual = botWorkers(session).map(laneFor);
  const lentUntil = performance.now() + LOAN_MS;
  const borrowed = bulkWorkers(session)
    .slice(usual.length, borrowsCore ? MOST_BOT_WORKERS : 0)
    .map(laneFor)
    .map(
      (lane): Lane =>
        (from, to) =>
          (performance.now() < lentUntil ? lane : usual[0])(from, to),
    );
  let firstSlice: Promise<unknown> | undefined;
  const early = usual.map((lane): Lane => (from, to) => {
    const slice = lane(from, to);
    firstSlice ??= slice;
    return slice;
  });
  const late = [...usual, ...borrowed, ...borrowed].map((lane): Lane => async (from, to) => {
    await firstSlice;
    return lane(from, to);
  });
  return [...early, ...late];
}

function laneOn(
  session: Session,
  worker: AnalysisWorker,
  game: Game,
  subject: Subject,
  seed: number,
  signal?: AbortSignal,
): Lane {
  return async (from, to) => {
    const tallies = worker.job((service, job) => service.playRuns(job, subject, seed, from, to), {
      signal,
    });
    // What a cancelled slice gives is not read.
    return (await underRulesOf(session, game, tallies)) ?? [];
  };
}

/** A check that nothing cancels, so it has an answer. */
export async function inspectOn(worker: AnalysisWorker, subject: Subject): Promise<Inspection> {
  return (await worker.job((service, job) => service.inspect(job, subject)))!;
}

/** A call that `signal` cuts short gives null. */
export function climbLanes(session: Session, game: Game, signal: AbortSignal): ClimbLane[] {
  return bulkWorkers(session).map((worker) => ({
    climb: (task, number) =>
      underRulesOf(
        session,
        game,
        worker.job((service, job) => service.climb(job, task, number), { signal }),
      ),
    twins: (task, level, others) =>
      worker.job((service, job) => service.twinsAmongFinds(job, task, level, others), { signal }),
  }));
}

/** `signal` cuts short the checks and the runs that are under way. */
export function tuners(session: Session, signal: AbortSignal): Tuner[] {
  return bulkWorkers(session).map((worker) => ({
    async inspect(game, document, depth) {
      const subject = { game: game.id, document };
      const search = worker.job((service, job) => service.inspect(job, subject, depth), { signal });
      const inspection = await underRulesOf(session, game, search);
      if (!inspection) throw new Cancelled();
      return inspection;
    },
    lane: (game, level, seed) => {
      const subject = { game: game.id, document: game.playFields(level) };
      return laneOn(session, worker, game, subject, seed, signal);
    },
  }));
}
