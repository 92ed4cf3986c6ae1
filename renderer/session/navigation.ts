import { finishEditing } from './documents/editing';
import { inConflict, isEditable, type Entry } from './documents/entry';
import { gameIdOf, libraryOrder } from './documents/libraryOrder';
import { dismissRefusals } from './notices';
import { rememberOpened } from './preferences';
import { showDialog, showPage, useView } from './view';
import { entryByFile, entryById, useWorkspace } from './documents/workspace';

const lastOpenIn = new Map<string, number>();

export function openLevel(id: number | null): void {
  finishEditing();
  const { campaigns, game: shown, openId, path } = useWorkspace.getState();
  const entry = id === null ? undefined : entryById(id);
  const game = (entry && gameIdOf(entry, campaigns)) ?? shown;
  if (entry?.id !== openId) dismissRefusals();
  useView.setState({ highlight: null, peek: null, preview: null, playtest: null, pointed: '' });
  useWorkspace.setState({ openId: entry?.id ?? null, game });
  if (!entry) return;
  lastOpenIn.set(game, entry.id);
  rememberOpened(path, entry.file);
  if (inConflict(entry)) showDialog({ kind: 'conflict' });
}

export function editFile(file: string): void {
  const entry = entryByFile(file);
  if (!entry) return;
  showPage('edit');
  openLevel(entry.id);
}

export function showGame(game: string): void {
  finishEditing();
  useWorkspace.setState({ game });
  const levels = shownLevels();
  openLevel((levels.find(({ id }) => id === lastOpenIn.get(game)) ?? levels.at(0))?.id ?? null);
}

export function shownLevels(): Entry[] {
  const state = useWorkspace.getState();
  return libraryOrder(state, state.game);
}

/** The level `offset` places from the open one, in library order. */
export function neighbour(offset: number): Entry | undefined {
  const levels = shownLevels();
  return levels[levels.findIndex(({ id }) => id === useWorkspace.getState().openId) + offset];
}

export function openNeighbour(offset: number): void {
  const entry = neighbour(offset);
  if (entry) openLevel(entry.id);
}

export function nextPlayable(): Entry | undefined {
  const levels = shownLevels();
  return levels
    .slice(levels.findIndex(({ id }) => id === useWorkspace.getState().openId) + 1)
    .find(isEditable);
}
