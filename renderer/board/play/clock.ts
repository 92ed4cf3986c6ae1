import { isOverlaid } from './useKeys';

/** Time beyond this in one frame is dropped, so a slow machine plays slowly and never has to catch up. */
const LONGEST_FRAME_SECONDS = 0.1;

/**
 * Calls `onFrame` before each repaint, with the whole ticks that have come due and the share of the next that has
 * passed. While the page is hidden or under a dialog, no time passes and `onInterrupted` is called. Gives its stop.
 */
export function startClock(
  secondsPerTick: number,
  onFrame: (ticks: number, share: number) => void,
  onInterrupted?: () => void,
): () => void {
  let last: number | undefined;
  let share = 0;
  const interrupt = (): void => {
    last = undefined;
    onInterrupted?.();
  };
  const frame = (now: number): void => {
    request = requestAnimationFrame(frame);
    if (isOverlaid()) return interrupt();
    share += Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME_SECONDS) / secondsPerTick;
    last = now;
    const ticks = Math.floor(share);
    share -= ticks;
    onFrame(ticks, share);
  };
  let request = requestAnimationFrame(frame);
  const onVisibility = (): void => void (document.hidden && interrupt());
  document.addEventListener('visibilitychange', onVisibility);
  return () => {
    cancelAnimationFrame(request);
    document.removeEventListener('visibilitychange', onVisibility);
  };
}
