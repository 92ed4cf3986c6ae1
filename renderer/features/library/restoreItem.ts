import { RUNS_FOLDER } from '../../../shared/api/labProtocol';
import type { TrashItem } from '../../../shared/api/trashProtocol';
import { call } from '../../session/api';
import { noteChangedFiles } from '../lab/labState';
import { restoreLevel } from './deleting';
import { folderOf } from '../../session/documents/libraryOrder';
import { complain } from '../../session/notices';

/** Gives the path that it came back to. A failure is shown to the designer. */
export async function restoreItem({ kind, ticket, file }: TrashItem): Promise<string | undefined> {
  if (kind === 'level') return restoreLevel(ticket);
  try {
    if (kind === 'settings') {
      // The lab loads when it is first needed.
      const { restoreSettings } = await import('../lab/simulation/campaignSettings');
      await restoreSettings(folderOf(file), ticket);
      return file;
    }
    const path =
      kind === 'run'
        ? `${RUNS_FOLDER}/${(await call('restoreRun', { ticket })).run}`
        : (await call('restore', { ticket })).file;
    noteChangedFiles([path]);
    return path;
  } catch (error) {
    complain(error);
    return undefined;
  }
}
