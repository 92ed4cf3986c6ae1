import { Check, CircleDot, GitCompareArrows, LoaderCircle } from 'lucide-react';
import { memo, useSyncExternalStore, type ReactNode } from 'react';
import { formatCount, plural } from '../../../shared/base/text';
import { ActionIcon } from '../../session/actions/ActionButton';
import { GridOptions } from '../../board/grid/GridToolbar';
import { fittedScale, useViewport, viewOf } from '../../board/canvas/viewport';
import { useAutoExport } from '../../features/autoExport';
import { CommitLink } from '../../features/git';
import { uiOf } from '../../games/registry';
import {
  inConflict,
  isEditable,
  isUnchecked,
  isUnsaved,
  type EditableEntry,
  type Entry,
} from '../../session/documents/entry';
import { useBots } from '../../session/live/liveBots';
import { useSolver } from '../../session/live/liveSolver';
import { unsavedFormCount } from '../../session/documents/documentStores';
import { onAnyChange, useSession } from '../../session/session';
import { useView } from '../../session/view';
import { selectOpen, useWorkspace } from '../../session/documents/workspace';

export function StatusBar(): ReactNode {
  const entry = useWorkspace(selectOpen);
  const editing = useView((view) => view.page === 'edit');
  const editable = editing && isEditable(entry);
  return (
    <footer className="status-bar">
      {isEditable(entry) && <SavedState entry={entry} />}
      {editable && <CommitLink file={entry.file} />}
      <OthersUnsaved />
      {editable && <Contents game={entry.game} draft={entry.draft} />}
      <Pointed />
      <Exporting />
      <WorkerProgress />
      {editable && <ViewControls game={entry.game} />}
    </footer>
  );
}

const Contents = memo(function Contents({ game, draft }: Pick<EditableEntry, 'game' | 'draft'>): ReactNode {
  return <span className="figure">{uiOf(game).describeContents(draft)}</span>;
});

const ViewControls = memo(function ViewControls({ game }: Pick<EditableEntry, 'game'>): ReactNode {
  return (
    <div className="tool-group" role="group" aria-label="View">
      {game.grid && <GridOptions spec={game.grid} />}
      <ActionIcon id="heatmap" />
      <ActionIcon id="whatIf" />
      <span className="divider" />
      <ActionIcon id="zoomOut" />
      <Zoom />
      <ActionIcon id="zoomIn" />
      <ActionIcon id="fit" />
    </div>
  );
});

function SavedState({ entry }: { readonly entry: Entry }): ReactNode {
  const [Icon, text, tone] = inConflict(entry)
    ? [GitCompareArrows, `${entry.disk ? 'Changed' : 'Deleted'} on disk`, 'bad']
    : entry.activity === 'saving'
      ? [LoaderCircle, 'Saving…', '']
      : isUnsaved(entry)
        ? [CircleDot, 'Unsaved changes', 'warn']
        : entry.activity === 'measuring'
          ? [LoaderCircle, 'Saved, measuring…', '']
          : [Check, 'Saved', ''];
  return (
    <span className={`saved-state ${tone}`} role="status" aria-label="Saved state">
      <Icon />
      {text}
    </span>
  );
}

function OthersUnsaved(): ReactNode {
  const count = useWorkspace(
    ({ entries, openId }) =>
      [...entries.values()].filter((entry) => entry.id !== openId && isUnsaved(entry)).length,
  );
  const session = useSession();
  const forms = useSyncExternalStore(
    (listener) => onAnyChange(session, listener),
    () => unsavedFormCount(session),
  );
  const parts = [count > 0 && plural(count, 'other level'), forms > 0 && plural(forms, 'lab document')];
  return (
    count + forms > 0 && <span className="warn figure">{parts.filter(Boolean).join(' and ')} unsaved</span>
  );
}

function Pointed(): ReactNode {
  return (
    <span className="grow clip" role="status" aria-label="Cursor">
      {useView((view) => view.pointed)}
    </span>
  );
}

function Exporting(): ReactNode {
  const isRunning = useAutoExport((state) => state.isRunning);
  return isRunning && <span className="figure">Checking and exporting for your game…</span>;
}

function WorkerProgress(): ReactNode {
  const solving = useSolver((solver) => solver.phase === 'slow');
  const bots = useBots(({ phase, latest, settings }) =>
    phase === 'running'
      ? `Bots: ${formatCount(latest && latest.done < latest.runs ? latest.done : 0)} of ${formatCount(settings.runs)} runs`
      : '',
  );
  const waiting = useWorkspace(({ entries }) => [...entries.values()].filter(isUnchecked).length);
  return (
    <span className="figure" data-waiting={waiting}>
      {solving ? 'Solving…' : bots || (waiting > 1 && `Checking ${plural(waiting, 'level')}…`)}
    </span>
  );
}

function Zoom(): ReactNode {
  const zoom = useViewport((viewport) => Math.round((100 * viewOf(viewport).scale) / fittedScale(viewport)));
  return <span className="zoom figure">{zoom}%</span>;
}
