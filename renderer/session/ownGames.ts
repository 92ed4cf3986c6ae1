import type { Game } from '../../shared/core/game';
import { sameJson } from '../../shared/base/json';
import { artProblems, isPicture } from '../../shared/userGames/art';
import { isGameCode, isScriptFile, type GameFile } from '../../shared/userGames/gameFile';
import { isPuzzlerFile, type Traits } from '../../shared/userGames/puzzler/traits';
import { isUserGame, userGame } from '../../shared/userGames/userGame';
import { gameFilesStore } from './workers/workerGames';
import { recoverDrafts } from './documents/recovery';
import { finishEditing } from './documents/editing';
import { gameById, type Entry } from './documents/entry';
import { showGame } from './navigation';
import { complain, notify, refuse } from './notices';
import { inTurn } from './documents/queues';
import { readLevels } from './documents/sync';
import { startPlaytest, viewStore } from './view';
import { allEntries, openDraft, putEntries, workspaceStore } from './documents/workspace';
import { gamesOf, gamesStore } from './games';
import { perSession, type Session } from './session';

/** Keeps the registry, and each level's `Game`, in step with the workspace's game files. */

/** What has been said about files that cannot be games, so that it is said once. */
const said = perSession((): { unused: readonly string[] } => ({ unused: [] }));

/** Call it before any level is read. */
export async function startOwnGames(session: Session): Promise<void> {
  gameFilesStore(session).subscribe(({ files }) => register(session, files));
  await fetchGames(session, {});
}

/** `changed` are the files that the handler reported; without them, anything may have changed. */
export async function followGameFiles(session: Session, changed?: readonly string[]): Promise<void> {
  // The library's own refresh reports a handler that is gone.
  if (
    !changed ||
    changed.some((file) => isGameCode(file) || isScriptFile(file) || isPuzzlerFile(file) || isPicture(file))
  )
    await reload(session, {}).catch(() => undefined);
}

export function setTrust(session: Session, trust: boolean): Promise<unknown> {
  return reload(session, { trust }).catch((problem) => complain(session, problem));
}

export async function keepPuzzler(session: Session, game: string, traits: Traits): Promise<void> {
  await session.api.call('keepPuzzler', { game, traits });
  await reload(session, {});
}

export function resumeHaltedGames(session: Session): Promise<unknown> {
  gameFilesStore(session).setState({ halted: [] });
  return reload(session, {}).catch((problem) => complain(session, problem));
}

async function fetchGames(session: Session, input: { trust?: boolean }): Promise<void> {
  const { games, unused } = await session.api.call('games', input);
  for (const message of unused) if (!said(session).unused.includes(message)) refuse(session, message);
  said(session).unused = unused;
  const problemsOf = session.decodeArt ?? artProblems;
  const problems = await Promise.all(games.map(async (game) => [game.id, await problemsOf(game)] as const));
  const { files: before, halted } = gameFilesStore(session).getState();
  const revisionOf = (id: string, files: readonly GameFile[]): unknown =>
    files.find((file) => file.id === id)?.revision;
  const stillHalted = halted.filter((id) => revisionOf(id, before) === revisionOf(id, games));
  const files = games.map((game) => {
    const known = before.find(({ id }) => id === game.id);
    const now = stillHalted.includes(game.id) ? { ...game, problem: known?.problem } : game;
    return known && sameJson(known, now) ? known : now;
  });
  if (files.length === before.length && files.every((file, i) => file === before[i])) return;
  gameFilesStore(session).setState({
    files,
    artProblems: new Map(problems),
    halted: stillHalted,
  });
}

function reload(session: Session, input: { trust?: boolean }): Promise<void> {
  return inTurn(session, ['library'], async () => {
    const { files: before } = gameFilesStore(session).getState();
    await fetchGames(session, input);
    const changed = gameFilesStore(session)
      .getState()
      .files.filter((file) => !before.includes(file));
    if (changed.length === 0) return;
    // A file that could not be read may belong to a game that now can be.
    const unread = allEntries(session).filter(({ game, disk }) => !game && disk);
    putEntries(
      session,
      unread.map((entry) => ({ ...entry, disk: undefined })),
    );
    await readLevels(session, unread);
    const wasRead = (id: string): boolean => before.some((file) => file.id === id && file.description);
    await recoverDrafts(session, (game) => changed.some(({ id }) => id === game.id && !wasRead(id)));
    for (const { art, ...game } of changed) {
      const isOnlyArt = before.some(({ art, ...known }) => sameJson(known, game));
      if (wasRead(game.id) && game.problem === undefined && input.trust === undefined)
        notify(session, `${isOnlyArt ? 'The art of ' : ''}${game.file} has been reloaded.`);
    }
  });
}

function register(session: Session, files: readonly GameFile[]): void {
  finishEditing(session);
  const open = openDraft(session)?.game;
  const known = (file: GameFile): Game | undefined =>
    gamesOf(session).find((game) => isUserGame(game) && game.source === file);
  gamesStore(session).setState({
    games: [...session.games, ...files.map((file) => known(file) ?? userGame(file))],
  });
  if (!gameById(session, workspaceStore(session).getState().game)) showGame(session, gamesOf(session)[0].id);
  putEntries(
    session,
    allEntries(session).flatMap((entry) => withCurrentGame(session, entry)),
  );
  const now = openDraft(session)?.game;
  if (!open || now === open || now?.id !== open.id) return;
  if (now.realTime && now.version === open.version && isSound(now) && isSound(open)) return;
  // Moves that were made under the old rules may mean something else under the new.
  if (viewStore(session).getState().playtest) {
    viewStore(session).setState({ playtest: null });
    startPlaytest(session, { mode: 'play' });
  }
}

function isSound(game: Game): boolean {
  return isUserGame(game) && game.source.problem === undefined;
}

/** The draft is copied because every answer about it is kept by its identity, and none holds any longer. */
function withCurrentGame(session: Session, entry: Entry): Entry[] {
  const game = gameById(session, entry.game?.id ?? null);
  if (!game || game === entry.game) return [];
  return [{ ...entry, game, draft: entry.draft && { ...entry.draft }, checked: undefined }];
}
