import './trash.css';
import { FileX, Footprints, Gauge, Split, Users, type LucideIcon } from 'lucide-react';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import type { TrashItem } from '../../../shared/api/trashProtocol';
import { messageOf } from '../../../shared/base/text';
import { Modal } from '../../ui/Modal';
import { Thumbnail } from '../../games/Thumbnail';
import { gameById } from '../../session/documents/entry';
import { restoreItem } from './restoreItem';
import { closeDialog } from '../../session/view';
import { useSession } from '../../session/session';

const THUMBNAIL = 38;
const PAGE = 50;

const KINDS: Readonly<Record<TrashItem['kind'], readonly [string, LucideIcon]>> = {
  level: ['Level', FileX],
  experiment: ['Experiment', Split],
  director: ['Director', Gauge],
  settings: ['Campaign', Users],
  run: ['Run', Footprints],
};

const REASONS = { deleted: 'deleted', mine: 'your changes, given up', theirs: 'their version, written over' };

export function TrashDialog(): ReactNode {
  const session = useSession();
  const [items, setItems] = useState<readonly TrashItem[]>();
  const [shown, setShown] = useState(PAGE);
  const [status, setStatus] = useState('');
  const [busy, setBusy] = useState(false);
  const close = useRef<HTMLButtonElement>(null);
  const load = useCallback(
    () => session.api.call('trash', {}).then(setItems, (error: unknown) => setStatus(messageOf(error))),
    [session],
  );
  useEffect(() => void load(), [load]);

  const restore = async (item: TrashItem): Promise<void> => {
    setBusy(true);
    close.current?.focus();
    const file = await restoreItem(session, item);
    const as = file === item.file ? '' : ` as ${file}`;
    setStatus(file === undefined ? `“${item.name}” was not restored.` : `Restored “${item.name}”${as}.`);
    await load();
    setBusy(false);
  };

  return (
    <Modal title="Recently deleted">
      <p className="soft">
        {items?.length === 0 && 'Nothing is here. '}
        What you delete or pass over is kept here for 30 days.
      </p>
      <ul className="trash-list" aria-label="Recently deleted">
        {items?.slice(0, shown).map((item) => (
          <li key={item.ticket} className="row">
            <Picture item={item} />
            <span className="grow" title={item.file}>
              <b className="clip">{item.name}</b>
              <span className="small soft clip">
                {KINDS[item.kind][0]} · {REASONS[item.reason]} · {when(item.time)}
              </span>
            </span>
            <button
              type="button"
              className="button"
              aria-label={`Restore ${item.name}`}
              disabled={busy}
              // After the first click, the next row is under the pointer.
              onClick={({ detail }) => detail < 2 && void restore(item)}
            >
              Restore
            </button>
          </li>
        ))}
        {items && items.length > shown && (
          <li>
            <button type="button" className="link" onClick={() => setShown(shown + PAGE)}>
              Show older
            </button>
          </li>
        )}
      </ul>
      <footer className="row">
        <p className="grow small" role="status">
          {status}
        </p>
        <button ref={close} type="button" className="button" onClick={() => closeDialog(session)}>
          Close
        </button>
      </footer>
    </Modal>
  );
}

function Picture({ item: { kind, level } }: { readonly item: TrashItem }): ReactNode {
  const session = useSession();
  const game = gameById(session, level?.game ?? null);
  const Icon = KINDS[kind][1];
  return level && game && !game.unavailable ? (
    <Thumbnail game={game} document={level.document} width={THUMBNAIL} height={THUMBNAIL} />
  ) : (
    <span className="trash-icon">
      <Icon />
    </span>
  );
}

function when(time: number): string {
  return new Date(time).toLocaleString('en-GB', {
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
  });
}
