import { titleOf } from '../../session/documents/entry';
import { levelDocuments } from '../../session/documents/levelStore';
import { duplicateLevel } from './manageLevels';
import { notify } from '../../session/notices';
import { saveLevel } from '../../session/saving';
import { dropVanished } from '../../session/documents/sync';
import { showDialog } from '../../session/view';
import { entryById } from '../../session/documents/workspace';
import type { Session } from '../../session/session';

/**
 * The three ways out when a file changed under unsaved edits. The losing version goes to the trash first, and
 * stays one undo away where it can.
 */

const TAKE_THEIRS = 'Take their version';

export async function keepMine(session: Session, id: number): Promise<void> {
  if (await levelDocuments(session).preferMine(id, () => pointToTrash(session, id, 'Their')))
    await saveLevel(session, id);
}

export async function takeTheirs(session: Session, id: number): Promise<void> {
  await levelDocuments(session).preferTheirs(id, TAKE_THEIRS, () => pointToTrash(session, id, 'Your'));
  dropVanished(session);
}

export async function saveAsCopy(session: Session, id: number): Promise<void> {
  if (await duplicateLevel(session, id)) levelDocuments(session).giveUp(id, TAKE_THEIRS);
  dropVanished(session);
}

function pointToTrash(session: Session, id: number, whose: 'Your' | 'Their'): void {
  const entry = entryById(session, id);
  if (!entry) return;
  notify(session, `${whose} version of “${titleOf(entry)}” is in Recently deleted.`, {
    label: 'Show',
    run: () => showDialog(session, { kind: 'trash' }),
  });
}
