import type { Draft } from '../../../shared/api/draft';
import { CAMPAIGN_FILE } from '../../../shared/level/campaign';
import { baseName } from '../../../shared/level/fileName';
import { onChangedFiles } from '../fileChanges';
import { perSession, type Session } from '../session';
import { backups } from './backups';
import { settingsDocuments } from './campaignSettings';
import { finishEditing } from './editing';
import { FolderStore } from './labDocuments';
import { levelDocuments } from './levelStore';
import { folderOf } from './libraryOrder';

export const experimentDocuments = perSession((session) => new FolderStore(session, 'experiments'));
export const directorDocuments = perSession((session) => new FolderStore(session, 'directors'));

export const formStores = perSession((session) => [
  experimentDocuments(session),
  directorDocuments(session),
  settingsDocuments(session),
]);

/** From here on, every edit is backed up, and the lab's documents follow their files. */
export function followDocuments(session: Session): void {
  for (const store of [levelDocuments(session), ...formStores(session)]) backups(session).follow(store);
  for (const store of formStores(session)) onChangedFiles(session, (files) => void store.followFiles(files));
}

/** Reads the lab's documents, and the settings that have one of the stored `drafts`. */
export async function readForms(session: Session, drafts: readonly Draft[]): Promise<void> {
  const campaigns = drafts.filter(({ file }) => baseName(file).toLowerCase() === CAMPAIGN_FILE);
  await Promise.all([
    experimentDocuments(session).refresh(),
    directorDocuments(session).refresh(),
    ...campaigns.map(({ file }) => settingsDocuments(session).load(folderOf(file))),
  ]);
}

export function unsavedFormCount(session: Session): number {
  return formStores(session).reduce((count, store) => count + store.unsaved().length, 0);
}

export function hasUnsaved(session: Session): boolean {
  return unsavedFormCount(session) > 0 || levelDocuments(session).unsaved().length > 0;
}

/** For a window that is about to close: backs up the last edit, and says whether anything is unsaved. */
export function prepareToClose(session: Session): boolean {
  finishEditing(session);
  void backups(session).flush();
  return hasUnsaved(session);
}
