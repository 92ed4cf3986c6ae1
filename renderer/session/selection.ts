import { workspaceStore } from './documents/workspace';
import { sessionStore, storeHook, type Session } from './session';

/** The levels picked in the library or the campaign table, by id. Batch actions offer them as a scope. */
export const selectionStore = sessionStore<{ readonly ids: ReadonlySet<number> }>(
  () => ({ ids: new Set() }),
  followGame,
);
export const useSelection = storeHook(selectionStore);

function followGame(session: Session): void {
  workspaceStore(session).subscribe(({ game }, earlier) => game !== earlier.game && select(session, []));
}

export function select(session: Session, ids: Iterable<number>): void {
  selectionStore(session).setState({ ids: new Set(ids) });
}

export function toggleSelected(session: Session, id: number): void {
  const ids = new Set(selectionStore(session).getState().ids);
  if (!ids.delete(id)) ids.add(id);
  select(session, ids);
}
