import { stepHistory } from '../../session/documents/editing';
import { dismiss, notify } from '../../session/notices';
import { openDraft, workspaceStore } from '../../session/documents/workspace';
import type { OpenGrid } from './gridState';
import { wholeOf, type Rect } from './model';
import { describeDropped, type Clip } from './regions';
import type { Session } from '../../session/session';

/** Says what a clip that was just put down at `at` has lost over the grid's edge. */
export function noteOverhang(
  session: Session,
  { spec, grid, document }: OpenGrid,
  clip: Clip,
  at: Rect,
  cause: string,
): void {
  const text = describeDropped(
    spec,
    clip,
    { ...wholeOf(grid), x: -at.x, y: -at.y },
    `${cause} over the edge`,
  );
  if (openDraft(session)?.draft !== document) offerUndo(session, text);
}

/** The offer goes with the next edit, after which it would undo something else. */
export function offerUndo(session: Session, text: string | null): void {
  if (text === null) return;
  const draft = openDraft(session)?.draft;
  const notice = notify(session, text, { label: 'Undo', run: () => stepHistory(session, 'undo') });
  const stop = workspaceStore(session).subscribe(() => {
    if (openDraft(session)?.draft === draft) return;
    stop();
    dismiss(session, notice);
  });
}
