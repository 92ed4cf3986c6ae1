import type { Routes } from '../../../shared/api/protocol';
import { inTurn } from '../../session/documents/queues';
import { refresh } from '../../session/documents/sync';
import { showGame } from '../../session/navigation';
import { followGameFiles } from '../../session/ownGames';
import type { Session } from '../../session/session';
import { showPage } from '../../session/view';

/** Writes the game and opens its first level. It throws, with nothing written, if the handler refuses. */
export async function makeGame(session: Session, wanted: Routes['newGame']['input']): Promise<void> {
  // In the library's turn, so that the window does not read a game that is half written.
  const { game } = await inTurn(session, ['library'], () => session.api.call('newGame', wanted));
  await followGameFiles(session);
  await refresh(session);
  showPage(session, 'edit');
  showGame(session, game);
}
