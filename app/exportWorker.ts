import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import { messageOf } from '../shared/base/text';
import { runExport } from './cli/library/exportRun';
import { STAGE, type ExportAnswer, type ExportOrder } from './exports/exportThread';
import { CommandGames } from './games/commandGames';
import { prepareThread } from './games/threadMarks';
import { trustedRun } from './games/trustedRun';

const { job, trust, stage } = (workerData as { order: ExportOrder }).order;

function beforeWriting(): void {
  if (Atomics.compareExchange(stage, 0, STAGE.checking, STAGE.writing) === STAGE.stopped) process.exit();
}

async function exported(): Promise<ExportAnswer> {
  const games = new CommandGames(trust);
  await games.loadAbove(job.paths);
  return { outcome: await runExport(job, games, join(import.meta.dirname, 'worker.js'), beforeWriting) };
}

prepareThread(trustedRun!.marks);
parentPort!.postMessage({
  answer: await exported().catch((error: unknown) => ({ failure: messageOf(error) })),
});
// A game's code may have left a timer running.
process.exit();
