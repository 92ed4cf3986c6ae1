import { perSession, type Session } from './session';

/** `files` is undefined when any file may have changed. */
type FileListener = (files: readonly string[] | undefined) => void;

const listenersOf = perSession(() => new Set<FileListener>());

/** Returns what stops the listening. */
export function onChangedFiles(session: Session, listener: FileListener): () => void {
  listenersOf(session).add(listener);
  return () => void listenersOf(session).delete(listener);
}

export function noteChangedFiles(session: Session, files: readonly string[] | undefined): void {
  for (const listener of listenersOf(session)) listener(files);
}
