import { useEffect } from 'react';
import { useStore } from 'zustand';
import type { Watcher } from '../../board/play/watcher';

/** Long enough to see what the next move will hit, or to read how an attempt ended. */
const BEFORE_MOVE_MS = 900;
const BETWEEN_ATTEMPTS_MS = 1700;

/** Advances a running recording each time the board has been still for a moment. */
export function useAutoplay(watcher: Watcher): void {
  const running = useStore(watcher.store, (state) => state.running);
  const { loading, animating, step, moves } = useStore(watcher.driver.store);
  useEffect(() => {
    if (!running || loading || animating) return undefined;
    const pause = step < moves.length ? BEFORE_MOVE_MS : BETWEEN_ATTEMPTS_MS;
    const timer = setTimeout(() => watcher.advance(), watcher.isOver() ? 0 : pause);
    return () => clearTimeout(timer);
  }, [watcher, running, loading, animating, step, moves]);
}
