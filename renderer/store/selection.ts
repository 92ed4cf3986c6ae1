import { create } from 'zustand';

/** The levels picked in the library or the campaign table, by id. Batch actions offer them as a scope. */
export const useSelection = create<{ readonly ids: ReadonlySet<number> }>(() => ({ ids: new Set() }));
