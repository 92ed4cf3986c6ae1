import { perSession, type Session } from '../session';

type Key = number | 'library' | 'settings';

interface OwnState {
  readonly tails: Map<Key, Promise<unknown>>;
}

const ownState = perSession((): OwnState => ({ tails: new Map() }));

/**
 * Runs `task` once all earlier tasks with any of these keys are over. Level ids order the work on one file,
 * and `library` orders changes to the list of files. A task that needs both takes `library` first.
 */
export function inTurn<T>(session: Session, keys: readonly Key[], task: () => Promise<T>): Promise<T> {
  const own = ownState(session);
  const result = Promise.all(keys.map((key) => own.tails.get(key) ?? Promise.resolve())).then(task);
  const tail = result.catch(() => undefined);
  for (const key of keys) own.tails.set(key, tail);
  return result;
}
