import type { Session } from './session';

/** A `setTimeout` that ends with the session. Returns a function that cancels it. */
export function after({ closed }: Session, milliseconds: number, task: () => void): () => void {
  const cancel = (): void => {
    clearTimeout(timer);
    closed.removeEventListener('abort', cancel);
  };
  const timer = setTimeout(() => {
    cancel();
    task();
  }, milliseconds);
  if (closed.aborted) cancel();
  else closed.addEventListener('abort', cancel);
  return cancel;
}
