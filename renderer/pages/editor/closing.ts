import { backups } from '../../session/documents/backups';
import { prepareToClose } from '../../session/documents/documentStores';
import type { Session } from '../../session/session';

/** Asks before unsaved work is closed. A hidden tab may be ended without warning, so it is backed up at once. */
export function guardClosing(session: Session): void {
  const until = { signal: session.closed };
  addEventListener('beforeunload', (event) => prepareToClose(session) && event.preventDefault(), until);
  document.addEventListener('visibilitychange', () => void backups(session).flush(), until);
}
