import './twins.css';
import { useEffect, type ReactNode } from 'react';
import { percent } from '../../../shared/base/text';
import { Modal } from '../../ui/Modal';
import { Thumbnail } from '../../games/Thumbnail';
import { inspected } from '../../session/live/backgroundChecks';
import { isEditable, titleOf } from '../../session/documents/entry';
import { openLevel } from '../../session/navigation';
import { entryById, useWorkspace } from '../../session/documents/workspace';
import { useNearestTwin } from './nearestTwin';
import { closeDialog } from '../../session/view';
import { useSession } from '../../session/session';

export function TwinDialog(): ReactNode {
  const session = useSession();
  const openId = useWorkspace((state) => state.openId);
  const twin = useNearestTwin(openId);
  const close = (
    <button type="button" className="button" onClick={() => closeDialog(session)}>
      Close
    </button>
  );
  // Either file can change on disk while the dialog is open.
  if (openId === null || !twin || twin.outdated) {
    return (
      <Modal title="Twins">
        <p>{twin ? 'One of the levels has changed. Comparing them again…' : 'This level has no twin now.'}</p>
        <footer>{close}</footer>
      </Modal>
    );
  }
  const openTwin = (): void => {
    closeDialog(session);
    openLevel(session, twin.id);
  };
  return (
    <Modal title={`Twins: ${percent(twin.similarity)} alike`}>
      <p>{twin.reason}</p>
      <div className="twin-sides">
        <Side id={openId} place="this level" />
        <Side id={twin.id} place={twin.distance} />
      </div>
      <footer>
        {close}
        <button type="button" className="button primary twin-open" onClick={openTwin}>
          <span className="twin-name">Open {twin.name}</span>
        </button>
      </footer>
    </Modal>
  );
}

function Side({ id, place }: { readonly id: number; readonly place: string }): ReactNode {
  const session = useSession();
  const entry = useWorkspace(({ entries }) => entries.get(id));
  const draft = entry?.draft;
  // The library's checks may not have reached the twin yet. If this one fails, opening the level says why.
  useEffect(() => {
    const now = entryById(session, id);
    if (isEditable(now)) inspected(session, now).catch(() => undefined);
  }, [session, id, draft]);
  if (!isEditable(entry)) return null;
  const { game, checked } = entry;
  const title = titleOf(entry);
  return (
    <section aria-label={title}>
      <h3>
        <span className="twin-name">{title}</span> <span className="soft">{place}</span>
      </h3>
      <Thumbnail
        game={game}
        document={entry.draft}
        width={340}
        height={280}
        label={`A picture of ${title}`}
      />
      <p>{checked?.draft === entry.draft ? game.headline(checked.inspection.metrics) : 'Checking…'}</p>
      <p className="soft">{entry.file}</p>
    </section>
  );
}
