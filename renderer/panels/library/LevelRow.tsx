import { FileQuestionMark, FileX } from 'lucide-react';
import { memo, useEffect, useRef, type ReactNode } from 'react';
import { planOf } from '../../../shared/level/envelope';
import { runAction } from '../../actions/actionState';
import { actionById } from '../../actions/menus';
import { inConflict, isEditable, isUnsaved, markerOf, titleOf, type Entry } from '../../store/entry';
import { openLevel } from '../../store/navigation';
import { StatusMark } from '../StatusMark';
import { Thumbnail } from '../Thumbnail';

interface LevelRowProps {
  readonly entry: Entry;
  readonly number: number;
  readonly open: boolean;
}

const THUMBNAIL = 38;

function Subtitle({ entry }: { readonly entry: Entry }): ReactNode {
  if (inConflict(entry)) return <span className="bad">{entry.disk ? 'Changed' : 'Deleted'} on disk</span>;
  if (isUnsaved(entry)) return <span className="warn">Unsaved</span>;
  if (entry.draft) return <span className="role">{planOf(entry.draft).role}</span>;
  const reason = entry.disk === null ? 'The file is missing' : entry.disk?.findings[0]?.message;
  return (
    <span className="bad" title={reason}>
      {reason}
    </span>
  );
}

export const LevelRow = memo(function LevelRow({ entry, number, open }: LevelRowProps): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => {
    if (open) row.current?.scrollIntoView({ block: 'nearest' });
  }, [open]);
  return (
    <li ref={row}>
      <button
        type="button"
        className="level-row"
        aria-current={open}
        tabIndex={open ? 0 : -1}
        onClick={() => open || openLevel(entry.id)}
        onDoubleClick={() => runAction(actionById('rename')!)}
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
        <StatusMark marker={markerOf(entry)} />
      </button>
    </li>
  );
});
