import { perSession, type Session } from '../session';

type Key = number | 'library' | object;

const tailsOf = perSession(() => new Map<Key, Promise<unknown>>());

/**
 * Runs `task` once all earlier tasks with any of these keys are over. Level ids order the work on one file, and
 * `library` orders changes to the list of files. A task that needs both takes `library` first. Each of the lab's
 * stores is its own key.
 */
export function inTurn<T>(session: Session, keys: readonly Key[], task: () => Promise<T>): Promise<T> {
  const tails = tailsOf(session);
  const result = Promise.all(keys.map((key) => tails.get(key) ?? Promise.resolve())).then(task);
  const tail = result.catch(() => undefined);
  for (const key of keys) tails.set(key, tail);
  return result;
}
