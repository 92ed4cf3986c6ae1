import './twins.css';
import { ChevronRight, Copy } from 'lucide-react';
import { memo, useEffect, type ReactNode } from 'react';
import { percent, plural } from '../../../shared/base/text';
import { showDialog } from '../../session/view';
import { useWorkspace } from '../../session/documents/workspace';
import { followLevel, useNearestTwin } from './nearestTwin';
import { useSession } from '../../session/session';

/** An outdated note is hidden but keeps its room, so that the panel does not jump with each stroke. */
export const TwinNote = memo(function TwinNote({ id }: { readonly id: number }): ReactNode {
  const session = useSession();
  const game = useWorkspace(({ entries }) => entries.get(id)?.game?.id);
  const file = useWorkspace(({ entries }) => entries.get(id)?.file);
  useEffect(() => (game && file ? followLevel(session, game, file) : undefined), [session, game, file]);
  const twin = useNearestTwin(id);
  if (!twin) return null;
  return (
    <div className="finding twin-note" role="status" aria-label="Twin" data-hidden={twin.outdated}>
      <button type="button" aria-haspopup="dialog" onClick={() => showDialog(session, { kind: 'twin' })}>
        <Copy />
        <strong className="grow twin-name">Twin of {twin.name}</strong>
        <span className="twin-compare">
          Compare
          <ChevronRight />
        </span>
      </button>
      <p>
        <b>
          {percent(twin.similarity)} alike, {twin.distance}.
        </b>{' '}
        {twin.reason}
      </p>
      {twin.others > 0 && <p className="soft">It has {plural(twin.others, 'other twin')}.</p>}
    </div>
  );
});
