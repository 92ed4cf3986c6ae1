import { create } from 'zustand';
import { useWorkspace } from './documents/workspace';

/** The levels picked in the library or the campaign table, by id. Batch actions offer them as a scope. */
export const useSelection = create<{ readonly ids: ReadonlySet<number> }>(() => ({ ids: new Set() }));

useWorkspace.subscribe(({ game }, earlier) => game !== earlier.game && select([]));

export function select(ids: Iterable<number>): void {
  useSelection.setState({ ids: new Set(ids) });
}

export function toggleSelected(id: number): void {
  const ids = new Set(useSelection.getState().ids);
  if (!ids.delete(id)) ids.add(id);
  select(ids);
}
