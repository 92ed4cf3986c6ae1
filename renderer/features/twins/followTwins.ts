import type { Remote } from 'comlink';
import type { TwinPair } from '../../../shared/twins/twins';
import { messageOf } from '../../../shared/base/text';
import { refuse } from '../../session/notices';
import { selectOpen, workspaceStore } from '../../session/documents/workspace';
import type { JobId } from '../../session/workers/jobRunner';
import type { Service } from '../../session/workers/service';
import { AnalysisWorker } from '../../session/workers/analysisWorker';
import { updateShelf, type Shelf } from './draftShelf';
import { perSession, type Session } from '../../session/session';

interface Follower {
  readonly game: string;
  readonly search: (service: Remote<Service>, job: JobId) => Promise<TwinPair[] | null>;
  /** The last answer is out of date, and a search begins. */
  readonly onSearch?: () => void;
  /** `shelf` has the drafts that the answer is about. */
  readonly onAnswer: (pairs: readonly TwinPair[], shelf: Shelf) => void;
}

const PAUSE_MS = 250;

/** Its own, since it holds every level's signature and must not queue behind the library's checks. */
const twinWorker = perSession((session) => new AnalysisWorker(session, 'twins'));

/**
 * Searches again whenever one of the game's drafts has changed, until the returned function is called.
 * An edit costs the page one timer: the drafts are looked through only when the brush pauses.
 */
export function followTwins(session: Session, { game, search, onSearch, onAnswer }: Follower): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  let running: AbortController | undefined;
  let changedMeanwhile = false;
  let answered: Shelf | undefined;
  let complained = false;

  const look = async (): Promise<void> => {
    if (workspaceStore(session).getState().entries.size < 2) {
      // A level alone has no twin, and needs no worker to say so.
      [timer, answered] = [undefined, undefined];
      return onAnswer([], new Map());
    }
    [timer, running, changedMeanwhile] = [undefined, new AbortController(), false];
    const { signal } = running;
    try {
      await twinWorker(session).job(
        async (service, job) => {
          const shelf = await updateShelf(session, service, game);
          if (signal.aborted || shelf === answered) return;
          onSearch?.();
          const pairs = await search(service, job);
          if (signal.aborted || !pairs) return;
          answered = shelf;
          onAnswer(pairs, shelf);
        },
        { signal },
      );
    } catch (error) {
      if (!complained) refuse(session, `The search for twins failed. ${messageOf(error)}`);
      complained = true;
    }
    if (signal.aborted) return;
    running = undefined;
    if (changedMeanwhile) schedule();
  };
  const schedule = (): void => {
    if (running === undefined) timer ??= setTimeout(() => void look(), PAUSE_MS);
    else changedMeanwhile = true;
  };
  const drop = (): void => {
    running?.abort();
    clearTimeout(timer);
    timer = running = undefined;
  };

  // Only the brush puts a search off. Background checks change the entries all the time, and would starve it.
  const unsubscribe = workspaceStore(session).subscribe((now, before) => {
    if (now.entries === before.entries) return;
    if (selectOpen(now)?.draft !== selectOpen(before)?.draft) drop();
    schedule();
  });
  schedule();
  return () => {
    unsubscribe();
    drop();
  };
}
