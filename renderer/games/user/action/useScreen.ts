import { useEffect, type RefObject } from 'react';
import { clamp } from '../../../../shared/base/numbers';
import type { ActionView } from '../../../../shared/userGames/action/view';
import { startClock } from '../../../board/play/clock';
import type { LiveDriver } from '../../../board/play/liveDriver';
import { between } from './between';
import type { Painter } from './painter';

/** Runs the attempt's clock, and paints before every repaint for as long as it does. Canvas sizes are device pixels. */
export function useScreen(
  canvas: RefObject<HTMLCanvasElement | null>,
  driver: LiveDriver,
  painter: Painter,
  { width, height }: Readonly<{ width: number; height: number }>,
  isRunning: boolean,
): void {
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return undefined;
    const paint = (tick: number): void => {
      const { before, after } = driver.live.getState();
      if (!before || !after) return;
      const span = after.ticks - before.ticks;
      const share = span > 0 ? clamp((tick - before.ticks) / span, 0, 1) : 1;
      painter.paint(context, between(before.frame.view as ActionView, after.frame.view as ActionView, share));
    };
    paint(Infinity);
    if (!isRunning) return driver.live.subscribe(() => paint(Infinity));
    // The screen is one frame and one tick behind the clock, which is when the rules have answered.
    let shown = Infinity;
    const onFrame = (ticks: number, share: number): void => {
      paint(shown);
      const isBehind = driver.advance(ticks) < ticks;
      shown = driver.tick - 1 + (isBehind ? 1 : share);
    };
    return startClock(1 / driver.ticksPerSecond, onFrame, driver.pause);
  }, [canvas, driver, painter, width, height, isRunning]);
}
