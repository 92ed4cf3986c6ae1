type Key = number | 'library' | 'settings';

const tails = new Map<Key, Promise<unknown>>();

/**
 * Runs `task` once all earlier tasks with any of these keys are over. Level ids order the work on one file,
 * and `library` orders changes to the list of files. A task that needs both takes `library` first.
 */
export function inTurn<T>(keys: readonly Key[], task: () => Promise<T>): Promise<T> {
  const result = Promise.all(keys.map((key) => tails.get(key) ?? Promise.resolve())).then(task);
  const tail = result.catch(() => undefined);
  for (const key of keys) tails.set(key, tail);
  return result;
}
