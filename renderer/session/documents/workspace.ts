import { create } from 'zustand';
import type { CampaignFile, Listing } from '../../../shared/api/protocol';
import { GAMES } from '../../../shared/games/registry';
import { isEditable, type EditableEntry, type Entry } from './entry';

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

export const useWorkspace = create<WorkspaceState>(() => ({
  name: '',
  path: '',
  campaigns: [],
  others: [],
  skipped: [],
  entries: new Map(),
  game: GAMES[0].id,
  openId: null,
  phase: 'loading',
  trouble: null,
}));

export function selectOpen({ entries, openId }: WorkspaceState): Entry | undefined {
  return openId === null ? undefined : entries.get(openId);
}

export function openEntry(): Entry | undefined {
  return selectOpen(useWorkspace.getState());
}

export function openDraft(): EditableEntry | undefined {
  const entry = openEntry();
  return isEditable(entry) ? entry : undefined;
}

export function entryById(id: number): Entry | undefined {
  return useWorkspace.getState().entries.get(id);
}

export function allEntries(): Entry[] {
  return [...useWorkspace.getState().entries.values()];
}

export function entryByFile(file: string): Entry | undefined {
  return allEntries().find((entry) => entry.file === file);
}

export function putEntries(changed: readonly Entry[], removed: readonly number[] = []): void {
  const entries = new Map(useWorkspace.getState().entries);
  for (const entry of changed) entries.set(entry.id, entry);
  for (const id of removed) entries.delete(id);
  useWorkspace.setState({ entries });
}

/** Does nothing if the level has gone in the meantime. */
export function updateEntry(id: number, change: (entry: Entry) => Partial<Entry>): void {
  const entry = entryById(id);
  if (entry) putEntries([{ ...entry, ...change(entry) }]);
}
