import type { Entry } from './entry';
import { librarySections, type Section } from './libraryOrder';
import type { WorkspaceState } from './workspace';
import { perSession, type Session } from '../session';

export type ShelfSection = Omit<Section, 'entries'> & { readonly ids: readonly number[] };

interface Shelved extends Pick<WorkspaceState, 'campaigns' | 'game'> {
  readonly entries: readonly Entry[];
  readonly shelf: readonly ShelfSection[];
  source?: WorkspaceState['entries'];
}

const remembered = perSession((): { last?: Shelved } => ({}));

/** The library's order, as ids. It keeps its identity through edits, so thousands of rows cost an edit nothing. */
export function selectShelf(session: Session, state: WorkspaceState): readonly ShelfSection[] {
  const { campaigns, game } = state;
  const memory = remembered(session);
  let { last } = memory;
  if (last?.source === state.entries && last.campaigns === campaigns && last.game === game) return last.shelf;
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
    const shelf = librarySections(session, state, game).map(({ entries: listed, ...section }) => ({
      ...section,
      ids: listed.map(({ id }) => id),
    }));
    last = memory.last = { campaigns, game, entries, shelf };
  }
  last.source = state.entries;
  return last.shelf;
}
