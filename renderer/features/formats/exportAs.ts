import { fromBase64 } from '@exodus/bytes/base64.js';
import { zipSync } from 'fflate';
import { plural } from '../../../shared/base/text';
import type { Offered } from '../../../shared/codecs/offered';
import { fileStem } from '../../../shared/level/fileName';
import { finishEditing } from '../../session/documents/editing';
import { isEditable, isUnsaved, titleOf, type Entry } from '../../session/documents/entry';
import { refresh } from '../../session/documents/sync';
import { workspaceStore } from '../../session/documents/workspace';
import { shownLevels } from '../../session/navigation';
import { notify } from '../../session/notices';
import type { Session } from '../../session/session';
import { ask } from '../../session/view';
import { download } from '../../ui/host';

function faultOf(entry: Entry): string | undefined {
  if (!isEditable(entry)) return entry.disk?.findings[0]?.message ?? 'It cannot be read.';
  const { level, findings } = entry.game.parse(entry.draft);
  return level === undefined ? findings[0].message : undefined;
}

/** Exports the shown game's levels as they are on screen. */
export async function exportAs(session: Session, { id, label }: Offered): Promise<void> {
  finishEditing(session);
  await refresh(session, []);
  const { game } = workspaceStore(session).getState();
  const entries = shownLevels(session).filter(({ disk, draft }) => disk ?? draft);
  const list = entries.flatMap((entry) => (faultOf(entry) ? `${titleOf(entry)}: ${faultOf(entry)}` : []));
  if (list.length > 0)
    return void (await ask(session, {
      title: 'Nothing was exported',
      text: 'Mend these levels first:',
      list,
    }));
  const levels = entries.filter(isEditable).map(({ file, draft }) => ({ file, document: draft }));
  const { files, warnings } = await session.api.call('convertLevels', { as: id, game, levels });
  const question = {
    title: `Export as ${label}?`,
    text: 'Not all of it fits:',
    list: warnings,
    confirm: 'Export',
  };
  if (warnings.length > 0 && !(await ask(session, question))) return;
  const contents = files.map(({ path, bytes }) => [path, new Uint8Array(fromBase64(bytes))] as const);
  if (contents.length === 1) download(...contents[0], 'application/octet-stream');
  else download(`${fileStem(`${game} ${id}`)}.zip`, zipSync(Object.fromEntries(contents)), 'application/zip');
  const unsaved = entries.some(isUnsaved) ? ', with unsaved changes' : '';
  notify(session, `Exported ${plural(levels.length, 'level')} as ${label}${unsaved}.`);
}
