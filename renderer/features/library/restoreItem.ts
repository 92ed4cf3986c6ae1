import { RUNS_FOLDER } from '../../../shared/api/labProtocol';
import type { TrashItem } from '../../../shared/api/trashProtocol';
import { restoreLevel } from './deleting';
import { settingsDocuments } from '../../session/documents/campaignSettings';
import { folderOf } from '../../session/documents/libraryOrder';
import { complain } from '../../session/notices';
import type { Session } from '../../session/session';
import { noteChangedFiles } from '../../session/fileChanges';

/** Gives the path that it came back to. A failure is shown to the designer. */
export async function restoreItem(
  session: Session,
  { kind, ticket, file }: TrashItem,
): Promise<string | undefined> {
  if (kind === 'level') return restoreLevel(session, ticket);
  try {
    if (kind === 'settings') {
      await settingsDocuments(session).restore(folderOf(file), ticket);
      return file;
    }
    const path =
      kind === 'run'
        ? `${RUNS_FOLDER}/${(await session.api.call('restoreRun', { ticket })).run}`
        : (await session.api.call('restore', { ticket })).file;
    noteChangedFiles(session, [path]);
    return path;
  } catch (error) {
    complain(session, error);
    return undefined;
  }
}
