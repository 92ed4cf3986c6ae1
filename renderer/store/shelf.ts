import type { CampaignFile } from '../../shared/api/protocol';
import type { Entry } from './entry';
import { librarySections, type Section } from './libraryOrder';
import type { WorkspaceState } from './workspace';

export type ShelfSection = Omit<Section, 'entries'> & { readonly ids: readonly number[] };

let last:
  | { campaigns: readonly CampaignFile[]; game: string; entries: Entry[]; shelf: readonly ShelfSection[] }
  | undefined;

/** The library's order, as ids. It keeps its identity through edits, so thousands of rows cost an edit nothing. */
export function selectShelf(state: WorkspaceState): readonly ShelfSection[] {
  const { campaigns, game } = state;
  const entries = [...state.entries.values()];
  const placedAlike = (entry: Entry, i: number): boolean => {
    const before = last!.entries[i];
    return entry.id === before.id && entry.file === before.file && entry.game === before.game;
  };
  if (
    last?.campaigns !== campaigns ||
    last.game !== game ||
    last.entries.length !== entries.length ||
    !entries.every(placedAlike)
  ) {
    const shelf = librarySections(state, game).map(({ entries: listed, ...section }) => ({
      ...section,
      ids: listed.map(({ id }) => id),
    }));
    last = { campaigns, game, entries, shelf };
  }
  return last.shelf;
}
