import { FileQuestionMark, FileX } from 'lucide-react';
import { memo, type MouseEvent, type ReactNode } from 'react';
import { planOf } from '../../../shared/level/envelope';
import { runAction, useAction } from '../../session/actions/actionState';
import {
  inConflict,
  isEditable,
  isUnsaved,
  markerOf,
  titleOf,
  type Entry,
} from '../../session/documents/entry';
import { editFile } from '../../session/navigation';
import { useSelection } from '../../session/selection';
import { viewStore } from '../../session/view';
import { useWorkspace } from '../../session/documents/workspace';
import { StatusMark } from '../../board/StatusMark';
import { Thumbnail } from '../../games/Thumbnail';
import { GitMark } from '../git';
import { useSession } from '../../session/session';

interface LevelRowProps {
  readonly id: number;
  readonly number: number;
  readonly open: boolean;
  readonly onChoose: (id: number, event: MouseEvent) => void;
}

const THUMBNAIL = 38;

function Subtitle({ entry }: { readonly entry: Entry }): ReactNode {
  if (inConflict(entry)) return <span className="bad">{entry.disk ? 'Changed' : 'Deleted'} on disk</span>;
  if (isUnsaved(entry)) return <span className="warn">Unsaved</span>;
  if (entry.draft) return <span className="role">{planOf(entry.draft).role}</span>;
  if (markerOf(entry) === 'skipped') return 'Skipped';
  const reason = entry.disk === null ? 'The file is missing' : entry.disk?.findings[0]?.message;
  return (
    <span className="bad" title={reason}>
      {reason}
    </span>
  );
}

export const LevelRow = memo(function LevelRow({ id, number, open, onChoose }: LevelRowProps): ReactNode {
  const session = useSession();
  const rename = useAction('rename');
  const entry = useWorkspace(({ entries }) => entries.get(id));
  const selected = useSelection(({ ids }) => ids.has(id));
  if (!entry) return null;
  return (
    <button
      type="button"
      className="level-row"
      aria-current={open}
      aria-description={selected ? 'selected' : undefined}
      data-selected={selected}
      tabIndex={open ? 0 : -1}
      onClick={(event) => onChoose(id, event)}
      onDoubleClick={() =>
        viewStore(session).getState().page === 'edit'
          ? runAction(session, rename)
          : editFile(session, entry.file)
      }
    >
      {isEditable(entry) ? (
        <Thumbnail game={entry.game} document={entry.draft} width={THUMBNAIL} height={THUMBNAIL} />
      ) : (
        <span className="picture no-picture">
          {entry.disk !== undefined && (entry.disk ? <FileX /> : <FileQuestionMark />)}
        </span>
      )}
      <span className="grow">
        <span className="level-title clip">{titleOf(entry)}</span>
        <span className="level-subtitle clip">
          {number} · <Subtitle entry={entry} />
        </span>
      </span>
      <GitMark file={entry.file} />
      <StatusMark marker={markerOf(entry)} />
    </button>
  );
});
