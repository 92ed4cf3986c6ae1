import { useEffect, type ReactNode } from 'react';
import { designOf } from '../../../shared/level/envelope';
import { Version } from '../../games/Version';
import { keepMine, saveAsCopy, takeTheirs } from './conflicts';
import { gameById, inConflict, isEditable, titleOf } from '../../session/documents/entry';
import { selectOpen, useWorkspace } from '../../session/documents/workspace';
import { Modal } from '../../ui/Modal';
import { closeDialog } from '../../session/view';
import { useSession } from '../../session/session';

export function ConflictDialog(): ReactNode {
  const session = useSession();
  const entry = useWorkspace(selectOpen);
  const current = isEditable(entry) && inConflict(entry);
  useEffect(() => {
    if (!current) closeDialog(session);
  }, [session, current]);
  if (!current) return null;

  const { id, game, draft, disk } = entry;
  const theirs = disk?.document ? designOf(disk.document) : null;
  const theirGame = gameById(session, disk?.game ?? null);
  const choice = (text: string, resolve: (id: number) => unknown, look = ''): ReactNode => (
    <button
      type="button"
      className={`button ${look}`}
      onClick={() => {
        closeDialog(session);
        resolve(id);
      }}
    >
      {text}
    </button>
  );
  return (
    <Modal title={`“${titleOf(entry)}” was ${disk ? 'changed' : 'deleted'} by another program`}>
      <p>You have unsaved changes to it here. Nothing has been overwritten.</p>
      <div className="versions">
        <Version title="Mine" game={game} document={draft} other={theirs} />
        {theirGame && theirs ? (
          <Version title="Theirs, on disk" game={theirGame} document={theirs} other={draft} />
        ) : (
          <section aria-label="Theirs, on disk">
            <h3>Theirs, on disk</h3>
            <p className="soft">
              {disk ? `The file cannot be read. ${disk.findings[0]?.message}` : 'The file is gone.'}
            </p>
          </section>
        )}
      </div>
      <footer>
        {/* First, so that it has the focus: a key meant for the canvas must not pick a version. */}
        {choice('Decide later', () => undefined, 'quiet')}
        <span className="grow" />
        {choice(disk ? 'Take theirs' : 'Let it go', (id) => takeTheirs(session, id))}
        {choice(disk ? 'Keep mine' : 'Put it back', (id) => keepMine(session, id), disk ? '' : 'primary')}
        {disk && choice('Save mine as a copy', (id) => saveAsCopy(session, id), 'primary')}
      </footer>
    </Modal>
  );
}
