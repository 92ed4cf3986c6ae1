import { messageOf } from '../../../shared/base/text';
import type { Game } from '../../../shared/core/game';
import { finishEditing } from '../../session/documents/editing';
import { gamesOf } from '../../session/games';
import { sessionStore, storeHook, type Session } from '../../session/session';

/** The lab does one long piece of work at a time, since each takes every core. */

interface RunningJob {
  /** Who shows its progress and its failure: an experiment's file, say. */
  readonly owner: string;
  readonly label: string;
  /** From 0 to 1; null while there is no telling. */
  readonly share: number | null;
  /** Null once it is too late. */
  readonly cancel: (() => void) | null;
}

interface JobState {
  readonly running: RunningJob | null;
  readonly failure: { readonly owner: string; readonly message: string } | null;
}

export interface JobControls {
  readonly onProgress: (share: number) => void;
  /** Progress of the levels' checks, which come first. */
  readonly onChecking: (share: number) => void;
  readonly signal: AbortSignal;
  /** As they were when the work began. */
  readonly games: readonly Game[];
  /** Names a last step, which cannot be cancelled. */
  readonly finishing: (label: string) => void;
}

export const jobStore = sessionStore<JobState>(() => ({ running: null, failure: null }));
export const useJob = storeHook(jobStore);

export function useBusy(): boolean {
  return useJob(({ running }) => running !== null);
}

export async function runJob(
  session: Session,
  owner: string,
  label: string,
  work: (controls: JobControls) => Promise<void>,
): Promise<void> {
  if (jobStore(session).getState().running) return;
  finishEditing(session);
  const stop = new AbortController();
  let over = false;
  const update = (change: Partial<RunningJob>): void => {
    if (!over) jobStore(session).setState(({ running }) => ({ running: { ...running!, ...change } }));
  };
  const cancel = (): void => {
    stop.abort();
    update({ label: 'Stopping', cancel: null });
  };
  jobStore(session).setState({ running: { owner, label, share: 0, cancel }, failure: null });
  try {
    await work({
      onProgress: (share) => update({ share }),
      onChecking: (share) =>
        update(share < 1 ? { label: 'Checking the levels', share } : { label, share: 0 }),
      signal: AbortSignal.any([stop.signal, session.closed]),
      games: gamesOf(session),
      finishing: (step) => update({ label: step, share: null, cancel: null }),
    });
  } catch (error) {
    jobStore(session).setState({ failure: { owner, message: messageOf(error) } });
  } finally {
    over = true;
    // After a failure, other slices may still be under way.
    stop.abort();
    jobStore(session).setState({ running: null });
  }
}
