import { availableParallelism, totalmem } from 'node:os';
import { setImmediate as hearThreads } from 'node:timers/promises';
import { sortBy } from 'es-toolkit';
import { inspect, type Inspection } from '../../../shared/check/inspect';
import type { CommandGames } from '../../games/commandGames';
import { Answers } from '../answers';
import { ProgressBar } from '../progress';
import { readRow, rowWith, type DiskRow, type ReadLevel } from '../rows';
import type { Source } from '../sources';
import type { BotService } from './botService';

/** Threads take a moment to start, so a short job does without them. The results are the same either way. */
const ALONE_MS = 200;
/** How long a thread that has finished a level may wait for this one to give it the next. */
const SLICE_MS = 4;
/** A deep check's memory, with room for what the garbage collector has not yet freed. */
const BYTES_PER_THREAD = 2e9;

type Waiting = readonly [place: number, level: ReadLevel];
type Solver = (level: ReadLevel) => Promise<Inspection>;

/** Like `loadRows`, but each level is searched as deeply as an idle editor would, on every core. */
export async function loadRowsDeeply(
  sources: readonly Source[],
  games: CommandGames,
  workerScript: string,
  jobs = Math.min(availableParallelism(), Math.floor(totalmem() / BYTES_PER_THREAD)),
): Promise<DiskRow[]> {
  const answers = new Answers('deep');
  const progress = new ProgressBar(sources.length);
  const rows: DiskRow[] = [];
  const unanswered: Waiting[] = [];
  let done = 0;
  const give = (place: number, row: DiskRow): void => {
    rows[place] = row;
    progress.show(++done);
  };
  const rowOf = (read: ReadLevel, inspection: Inspection): DiskRow => ({
    ...read,
    ...rowWith(read.file, read.game, read.document, inspection),
  });
  try {
    progress.show(0);
    for (const [place, source] of sources.entries()) {
      const read = await readRow(source, games.all);
      const known = 'status' in read ? null : await answers.recall(read);
      if ('status' in read) give(place, read);
      else if (known) give(place, rowOf(read, known));
      else unanswered.push([place, read]);
    }
    // Large levels are taken first, so that no core is left with a long search at the end.
    const queue = sortBy(unanswered, [([, { document }]) => JSON.stringify(document).length]);
    await onEveryCore(queue, jobs, { games, workerScript }, async ([place, read], solve) =>
      give(place, rowOf(read, answers.keep(read, await solve(read)))),
    );
    await answers.written();
    return rows;
  } finally {
    progress.clear();
  }
}

/** Empties `queue` from its end. This thread works too, and is joined by others if the job lasts. */
async function onEveryCore(
  queue: Waiting[],
  jobs: number,
  { games, workerScript }: { readonly games: CommandGames; readonly workerScript: string },
  work: (waiting: Waiting, solve: Solver) => Promise<void>,
): Promise<void> {
  const life = new AbortController();
  const inHand = new Set<Promise<void>>();
  const feed = async (solve: Solver): Promise<void> => {
    for (let waiting; !life.signal.aborted && (waiting = queue.pop());) {
      const working = work(waiting, solve);
      inHand.add(working);
      await working;
      inHand.delete(working);
    }
  };
  const help = async (): Promise<void> => {
    const { threadOf } = await import('../thread');
    if (life.signal.aborted) return;
    const thread = threadOf<BotService>(workerScript, AbortSignal.any([life.signal]), games.inheritance);
    // It takes no level until it has started, so the command never waits for that.
    await thread.call((service) => service.ping());
    await feed(({ game, document }) => thread.call((service) => service.inspect(game.id, document, 'deep')));
    await thread.stop();
  };
  const timer = setTimeout(() => {
    // A thread that cannot start leaves its share to the others. A level that fails is still in hand below.
    for (let i = Math.min(jobs - 1, queue.length); i > 0; i--) help().catch(() => undefined);
  }, ALONE_MS);
  try {
    await feed(solveHere);
    await Promise.all(inHand);
  } finally {
    clearTimeout(timer);
    life.abort();
  }
}

async function solveHere({ game, document }: ReadLevel): Promise<Inspection> {
  const job = inspect(game, document, 'deep');
  for (;;) {
    await hearThreads();
    for (const until = performance.now() + SLICE_MS; performance.now() < until;) {
      const step = job.next();
      if (step.done) return step.value;
    }
  }
}
