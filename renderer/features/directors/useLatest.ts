import { useEffect, useRef, useState } from 'react';
import { messageOf } from '../../../shared/base/text';

/** Outdated work may go on for this long, so that a chart still redraws while its slider moves. */
const GRACE_MS = 600;

/** Gives null if it gave up because `signal` was aborted. */
type Work<T> = (signal: AbortSignal) => Promise<T | null>;

export interface Latest<T> {
  readonly value?: T;
  readonly problem?: string;
  readonly outdated: boolean;
}

/** The result of `start`, which changes its identity with its inputs. One runs at a time, and only the newest waits. */
export function useLatest<T>(start: Work<T> | undefined): Latest<T> {
  const [state, setState] = useState<Omit<Latest<T>, 'outdated'> & { readonly from?: unknown }>({});
  const queue = useRef<Promise<void>>(undefined);
  useEffect(() => {
    if (!start) return undefined;
    let isWanted = true;
    const overdue = new AbortController();
    const run = async (): Promise<void> => {
      if (!isWanted) return;
      try {
        const value = await start(overdue.signal);
        if (value !== null) setState({ from: start, value });
      } catch (error) {
        setState({ from: start, problem: messageOf(error) });
      }
    };
    queue.current = (queue.current ?? Promise.resolve()).then(run);
    return () => {
      isWanted = false;
      setTimeout(() => overdue.abort(), GRACE_MS);
    };
  }, [start]);
  return { ...state, outdated: state.from !== start || !start };
}
