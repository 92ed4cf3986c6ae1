import type { Signal } from './signal';

/**
 * Runs `feed` on every lane at once. A feed should take no more work once `stopped()` is true, which it is after a
 * cancel or another lane's failure. Resolves to false if it was cancelled.
 */
export async function feedLanes<Lane>(
  lanes: readonly Lane[],
  signal: Signal | undefined,
  feed: (lane: Lane, stopped: () => boolean) => Promise<void>,
): Promise<boolean> {
  if (lanes.length === 0) throw new Error('Bots need at least one lane to run in.');
  let failed = false;
  const stopped = (): boolean => failed || signal?.aborted === true;
  try {
    await Promise.all(lanes.map((lane) => feed(lane, stopped)));
  } catch (error) {
    failed = true;
    throw error;
  }
  return !stopped();
}
