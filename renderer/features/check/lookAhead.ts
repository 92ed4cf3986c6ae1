import { shallow } from 'zustand/shallow';
import { uiOf } from '../../games/registry';
import { isMidGesture } from '../../session/documents/editing';
import { openDraft } from '../../session/documents/workspace';
import { searches } from '../../session/live/searches';
import { onAnyChange, type Session } from '../../session/session';
import { viewStore } from '../../session/view';

/**
 * Has the solver answer for a click while the pointer rests on its place. After a press, a browser draws a frame
 * before it reads a worker's message, so only an answer that is there already can show with the painted cell.
 */
export function lookAheadOfBrush(session: Session): void {
  let last: unknown[] = [];
  onAnyChange(session, () => {
    const entry = openDraft(session);
    const { page, playtest } = viewStore(session).getState();
    if (!entry || entry.checked?.draft !== entry.draft) return;
    if (page !== 'edit' || playtest || isMidGesture(session)) return;
    const brush = uiOf(entry.game).surface.brush(session);
    if (!brush?.cursor) return;
    const inputs = [entry.draft, brush.cursor.x, brush.cursor.y, ...brush.inputs];
    if (shallow(inputs, last)) return;
    last = inputs;
    const draft = brush.afterClick();
    if (draft && draft !== entry.draft) searches(session).lookAhead({ game: entry.game, draft });
  });
}
