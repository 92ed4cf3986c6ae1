import { stepHistory } from '../../session/documents/editing';
import { dismiss, notify } from '../../session/notices';
import { openDraft, useWorkspace } from '../../session/documents/workspace';
import type { OpenGrid } from './gridState';
import { wholeOf, type Rect } from './model';
import { describeDropped, type Clip } from './regions';

/** Says what a clip that was just put down at `at` has lost over the grid's edge. */
export function noteOverhang({ spec, grid, document }: OpenGrid, clip: Clip, at: Rect, cause: string): void {
  const text = describeDropped(
    spec,
    clip,
    { ...wholeOf(grid), x: -at.x, y: -at.y },
    `${cause} over the edge`,
  );
  if (openDraft()?.draft !== document) offerUndo(text);
}

/** The offer goes with the next edit, after which it would undo something else. */
export function offerUndo(text: string | null): void {
  if (text === null) return;
  const draft = openDraft()?.draft;
  const notice = notify(text, { label: 'Undo', run: () => stepHistory('undo') });
  const stop = useWorkspace.subscribe(() => {
    if (openDraft()?.draft === draft) return;
    stop();
    dismiss(notice);
  });
}
