import type { CampaignFile, Listing } from '../../../shared/api/protocol';
import { isEditable, type EditableEntry, type Entry } from './entry';
import { gamesOf } from '../games';
import { sessionStore, storeHook, type Session } from '../session';

export interface WorkspaceState extends Pick<Listing, 'others' | 'skipped'> {
  readonly name: string;
  readonly path: string;
  readonly campaigns: readonly CampaignFile[];
  readonly entries: ReadonlyMap<number, Entry>;
  /** The game whose levels the library shows. */
  readonly game: string;
  readonly openId: number | null;
  readonly phase: 'loading' | 'ready' | 'failed';
  /** Why the workspace cannot be reached at the moment. */
  readonly trouble: string | null;
}

export const workspaceStore = sessionStore<WorkspaceState>((session) => ({
  name: '',
  path: '',
  campaigns: [],
  others: [],
  skipped: [],
  entries: new Map(),
  game: gamesOf(session)[0].id,
  openId: null,
  phase: 'loading',
  trouble: null,
}));
export const useWorkspace = storeHook(workspaceStore);

export function selectOpen({ entries, openId }: WorkspaceState): Entry | undefined {
  return openId === null ? undefined : entries.get(openId);
}

export function openEntry(session: Session): Entry | undefined {
  return selectOpen(workspaceStore(session).getState());
}

export function openDraft(session: Session): EditableEntry | undefined {
  const entry = openEntry(session);
  return isEditable(entry) ? entry : undefined;
}

export function entryById(session: Session, id: number): Entry | undefined {
  return workspaceStore(session).getState().entries.get(id);
}

export function allEntries(session: Session): Entry[] {
  return [...workspaceStore(session).getState().entries.values()];
}

export function entryByFile(session: Session, file: string): Entry | undefined {
  return allEntries(session).find((entry) => entry.file === file);
}

export function putEntries(
  session: Session,
  changed: readonly Entry[],
  removed: readonly number[] = [],
): void {
  const entries = new Map(workspaceStore(session).getState().entries);
  for (const entry of changed) entries.set(entry.id, entry);
  for (const id of removed) entries.delete(id);
  workspaceStore(session).setState({ entries });
}

/** Does nothing if the level has gone in the meantime. */
export function updateEntry(session: Session, id: number, change: (entry: Entry) => Partial<Entry>): void {
  const entry = entryById(session, id);
  if (entry) putEntries(session, [{ ...entry, ...change(entry) }]);
}
