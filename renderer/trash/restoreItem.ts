import { RUNS_FOLDER } from '../../shared/api/labProtocol';
import type { TrashItem } from '../../shared/api/trashProtocol';
import { call } from '../api/client';
import { noteChangedFiles } from '../lab/labState';
import { restoreLevel } from '../store/deleting';
import { complain } from '../store/notices';

/** Gives the path that it came back to. A failure is shown to the designer. */
export async function restoreItem({ kind, ticket }: TrashItem): Promise<string | undefined> {
  if (kind === 'level') return restoreLevel(ticket);
  try {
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
