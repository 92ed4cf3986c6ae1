import { perSession, type Session } from './session';

/** One listener ends them all, however many notices and searches are waiting. */
const pendingOf = perSession(({ closed }) => {
  const pending = new Set<ReturnType<typeof setTimeout>>();
  closed.addEventListener('abort', () => pending.forEach((timer) => clearTimeout(timer)));
  return pending;
});

/** A `setTimeout` that ends with the session. Returns a function that cancels it. */
export function after(session: Session, milliseconds: number, task: () => void): () => void {
  const pending = pendingOf(session);
  const cancel = (): void => {
    clearTimeout(timer);
    pending.delete(timer);
  };
  const timer = setTimeout(() => {
    cancel();
    task();
  }, milliseconds);
  if (session.closed.aborted) cancel();
  else pending.add(timer);
  return cancel;
}
