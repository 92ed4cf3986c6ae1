import type { Signal } from '../base/signal';
import type { BotResults, Tally } from '../core/bots';
import type { Game } from '../core/game';
import { feedLanes } from '../base/lanes';
import { addTallies, emptyTallies } from './botRunner';

/** Something that plays runs `from` up to, but not including, `to`: a web worker or a thread. */
export type Lane = (from: number, to: number) => Promise<Tally[]>;

interface MeasureOptions {
  readonly runs: number;
  readonly lanes: readonly Lane[];
  readonly onProgress?: (results: BotResults, runsDone: number) => void;
  readonly signal?: Signal;
}

const FIRST_SLICE = 10;
const USUAL_SLICE = 50;
/** A very long measurement takes larger slices, so that it sends about this many messages. */
const MOST_SLICES = 200;

/**
 * Shares the runs between lanes. Tallies are whole numbers, so the results do not depend on which lane
 * played what. Null if cancelled.
 */
export async function measure(
  game: Game,
  level: unknown,
  { runs, lanes, onProgress, signal }: MeasureOptions,
): Promise<BotResults | null> {
  const totals = emptyTallies(game, level);
  const largestSlice = game.bots.runsAtOnce ?? Math.max(USUAL_SLICE, Math.ceil(runs / MOST_SLICES));
  const firstSlice = Math.min(FIRST_SLICE, largestSlice);
  let handedOut = 0;
  let done = 0;

  const finished = await feedLanes(lanes, signal, async (lane, stopped) => {
    // Slices start small, so that a first estimate comes early.
    for (let size = firstSlice; handedOut < runs && !stopped(); size = Math.min(size * 2, largestSlice)) {
      const from = handedOut;
      const to = (handedOut = Math.min(runs, from + size));
      const tallies = await lane(from, to);
      if (stopped()) return;
      addTallies(totals, tallies);
      done += to - from;
      onProgress?.(game.bots.summarise(level, totals), done);
    }
  });
  return finished && done >= runs ? game.bots.summarise(level, totals) : null;
}
