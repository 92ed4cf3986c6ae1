import { availableParallelism, totalmem } from 'node:os';
import { sortBy } from 'es-toolkit';
import { feedLanes } from '../../../shared/base/lanes';
import { hasDeepCheck } from '../../../shared/check/inspect';
import type { CommandGames } from '../../games/commandGames';
import { ProgressBar } from '../progress';
import { checkedRow, readRow, rowWith, type DiskRow, type ReadLevel } from '../rows';
import type { Source } from '../sources';
import { threadOf } from '../thread';
import type { BotService } from './botService';

/** Threads take a moment to start, so a short job does without them. The results are the same either way. */
const ALONE_MS = 400;
/** A deep check's memory, with room for what the garbage collector has not yet freed. */
const BYTES_PER_THREAD = 2e9;

/** Like `loadRows`, but each level is searched as deeply as an idle editor would, on every core. */
export async function loadRowsDeeply(
  sources: readonly Source[],
  games: CommandGames,
  workerScript: string,
  jobs = Math.min(availableParallelism(), Math.floor(totalmem() / BYTES_PER_THREAD)),
): Promise<DiskRow[]> {
  const progress = new ProgressBar(sources.length);
  const life = new AbortController();
  const rows: DiskRow[] = [];
  const later: [place: number, level: ReadLevel][] = [];
  const aloneUntil = performance.now() + ALONE_MS;
  let done = 0;
  try {
    for (const [place, source] of sources.entries()) {
      progress.show(done);
      const read = await readRow(source, games.all);
      if ('status' in read) rows[place] = read;
      else if (jobs > 1 && hasDeepCheck(read.game) && performance.now() > aloneUntil)
        later.push([place, read]);
      else rows[place] = { ...read, ...checkedRow(read.file, read.game, read.document, 'deep') };
      done = place + 1 - later.length;
    }
    if (later.length === 0) return rows;
    // Large levels go first, so that no core is left with a long search at the end.
    const queue = sortBy(later, [([, { document }]) => -JSON.stringify(document).length]).values();
    await feedLanes(later.slice(0, jobs), undefined, async () => {
      const thread = threadOf<BotService>(workerScript, AbortSignal.any([life.signal]), games.inheritance);
      for (const [place, read] of queue) {
        const { file, game, document } = read;
        const inspection = await thread.call((service) => service.inspect(game.id, document, 'deep'));
        rows[place] = { ...read, ...rowWith(file, game, document, inspection) };
        progress.show(++done);
      }
      await thread.stop();
    });
    return rows;
  } finally {
    life.abort();
    progress.clear();
  }
}
