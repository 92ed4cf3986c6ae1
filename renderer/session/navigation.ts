import { finishEditing } from './documents/editing';
import { inConflict, isEditable, type Entry } from './documents/entry';
import { gameIdOf, libraryOrder } from './documents/libraryOrder';
import { dismissRefusals } from './notices';
import { rememberOpened } from './preferences';
import { showDialog, showPage, viewStore } from './view';
import { entryByFile, entryById, workspaceStore } from './documents/workspace';
import { perSession, type Session } from './session';

/** The level that was last open in each game. */
const lastOpenIn = perSession(() => new Map<string, number>());

export function openLevel(session: Session, id: number | null): void {
  finishEditing(session);
  const { campaigns, game: shown, openId, path } = workspaceStore(session).getState();
  const entry = id === null ? undefined : entryById(session, id);
  const game = (entry && gameIdOf(session, entry, campaigns)) ?? shown;
  if (entry?.id !== openId) dismissRefusals(session);
  viewStore(session).setState({ highlight: null, peek: null, preview: null, playtest: null, pointed: '' });
  // A game in real time has no overlay, and so no button that would switch one off.
  if (entry?.game?.realTime) viewStore(session).setState({ overlay: null });
  workspaceStore(session).setState({ openId: entry?.id ?? null, game });
  if (!entry) return;
  lastOpenIn(session).set(game, entry.id);
  rememberOpened(session, path, entry.file);
  if (inConflict(entry)) showDialog(session, { kind: 'conflict' });
}

export function editFile(session: Session, file: string): void {
  const entry = entryByFile(session, file);
  if (!entry) return;
  showPage(session, 'edit');
  openLevel(session, entry.id);
}

export function showGame(session: Session, game: string): void {
  finishEditing(session);
  workspaceStore(session).setState({ game });
  const levels = shownLevels(session);
  openLevel(
    session,
    (levels.find(({ id }) => id === lastOpenIn(session).get(game)) ?? levels.at(0))?.id ?? null,
  );
}

export function shownLevels(session: Session): Entry[] {
  const state = workspaceStore(session).getState();
  return libraryOrder(session, state, state.game);
}

/** The level `offset` places from the open one, in library order. */
export function neighbour(session: Session, offset: number): Entry | undefined {
  const levels = shownLevels(session);
  return levels[levels.findIndex(({ id }) => id === workspaceStore(session).getState().openId) + offset];
}

export function openNeighbour(session: Session, offset: number): void {
  const entry = neighbour(session, offset);
  if (entry) openLevel(session, entry.id);
}

export function nextPlayable(session: Session): Entry | undefined {
  const levels = shownLevels(session);
  return levels
    .slice(levels.findIndex(({ id }) => id === workspaceStore(session).getState().openId) + 1)
    .find(isEditable);
}
