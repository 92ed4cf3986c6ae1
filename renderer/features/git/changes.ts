import { omit } from 'es-toolkit';
import type { GitChange, GitChanges } from '../../../shared/api/gitProtocol';
import { onChangedFiles } from '../../session/fileChanges';
import { perSession, sessionStore, storeHook, type Session } from '../../session/session';

/** With no repository, the commit is empty. */
const NO_GIT: GitChanges = { commit: '', changes: {} };

export const gitStore = sessionStore<GitChanges>(() => NO_GIT);
export const useGit = storeHook(gitStore);

export const CHANGE_LABELS: Readonly<Record<GitChange, string>> = {
  new: 'New since the last commit',
  changed: 'Changed since the last commit',
};

const work = perSession(() => ({ last: Promise.resolve() }));

export function followGit(session: Session): void {
  onChangedFiles(session, (files) => void refreshGit(session, files));
}

/** Looks at these levels again, and at all of them if there is a new commit. One look runs at a time. */
export function refreshGit(session: Session, files?: readonly string[]): Promise<void> {
  const state = work(session);
  // The window already says when the handler is out of reach.
  state.last = state.last.then(() => look(session, files)).catch(() => undefined);
  return state.last;
}

async function look(session: Session, files?: readonly string[]): Promise<void> {
  const known = gitStore(session).getState();
  const found = (await session.api.call('gitChanges', { files })) ?? NO_GIT;
  if (!files) return gitStore(session).setState(found);
  if (found.commit !== known.commit) return look(session);
  gitStore(session).setState({ changes: { ...omit(known.changes, files), ...found.changes } });
}
