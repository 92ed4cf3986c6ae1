import { perSession, type Session } from './session';

/** `files` is undefined when any file may have changed. */
type FileListener = (files: readonly string[] | undefined) => void;

const listenersOf = perSession(() => new Set<FileListener>());

export function onChangedFiles(session: Session, listener: FileListener): void {
  listenersOf(session).add(listener);
}

export function noteChangedFiles(session: Session, files: readonly string[] | undefined): void {
  for (const listener of listenersOf(session)) listener(files);
}
