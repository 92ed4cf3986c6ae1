import type { Game } from '../../shared/core/game';
import { sameJson } from '../../shared/base/json';
import { GAMES, setUserGames } from '../../shared/games/registry';
import { gameIdOf, type GameFile } from '../../shared/userGames/gameFile';
import { isUserGame, userGame } from '../../shared/userGames/userGame';
import { call } from './api';
import { setTools } from '../board/grid/gridState';
import { useGameFiles } from './workers/workerGames';
import { recoverDrafts } from './documents/drafts';
import { finishEditing } from './documents/editing';
import { gameById, type Entry } from './documents/entry';
import { showGame } from './navigation';
import { complain, notify, refuse } from './notices';
import { inTurn } from './documents/queues';
import { readLevels } from './documents/sync';
import { startPlaytest, useView } from './view';
import { allEntries, openDraft, putEntries, useWorkspace } from './documents/workspace';

/** Keeps the registry, and each level's `Game`, in step with the workspace's game files. */

let unusedSeen: readonly string[] = [];

/** Call it before any level is read. */
export async function startOwnGames(): Promise<void> {
  useGameFiles.subscribe(({ files }) => register(files));
  await fetchGames({});
}

/** `changed` are the files that the handler reported; without them, anything may have changed. */
export async function followGameFiles(changed?: readonly string[]): Promise<void> {
  // The library's own refresh reports a handler that is gone.
  if (!changed || changed.some((file) => gameIdOf(file) !== null)) await reload({}).catch(() => undefined);
}

export function setTrust(trust: boolean): Promise<unknown> {
  return reload({ trust }).catch(complain);
}

export function resumeHaltedGames(): Promise<unknown> {
  useGameFiles.setState({ halted: [] });
  return reload({}).catch(complain);
}

async function fetchGames(input: { trust?: boolean }): Promise<void> {
  const { games, unused } = await call('games', input);
  for (const message of unused) if (!unusedSeen.includes(message)) refuse(message);
  unusedSeen = unused;
  const { files: before, halted } = useGameFiles.getState();
  const files = games.map((game) => {
    const known = before.find(({ id }) => id === game.id);
    const staysHalted = halted.includes(game.id) && known?.version === game.version;
    return known && (staysHalted || sameJson(known, game)) ? known : game;
  });
  if (files.length === before.length && files.every((file, i) => file === before[i])) return;
  useGameFiles.setState({
    files,
    halted: halted.filter((id) => files.some((file) => file.id === id && before.includes(file))),
  });
}

function reload(input: { trust?: boolean }): Promise<void> {
  return inTurn(['library'], async () => {
    const { files: before } = useGameFiles.getState();
    await fetchGames(input);
    const changed = useGameFiles.getState().files.filter((file) => !before.includes(file));
    if (changed.length === 0) return;
    // A file that could not be read may belong to a game that now can be.
    const unread = allEntries().filter(({ game, disk }) => !game && disk);
    putEntries(unread.map((entry) => ({ ...entry, disk: undefined })));
    await readLevels(unread);
    const wasRead = (id: string): boolean => before.some((file) => file.id === id && file.description);
    await recoverDrafts((game) => changed.some(({ id }) => id === game.id && !wasRead(id)));
    for (const { id, file, problem } of changed) {
      if (wasRead(id) && problem === undefined && input.trust === undefined)
        notify(`${file} has been reloaded.`);
    }
  });
}

function register(files: readonly GameFile[]): void {
  finishEditing();
  const open = openDraft()?.game;
  const known = (file: GameFile): Game | undefined =>
    GAMES.find((game) => isUserGame(game) && game.source === file);
  setUserGames(files.map((file) => known(file) ?? userGame(file)));
  if (!gameById(useWorkspace.getState().game)) showGame(GAMES[0].id);
  putEntries(allEntries().flatMap(withCurrentGame));
  const now = openDraft()?.game;
  if (!open || now === open || now?.id !== open.id) return;
  if (!sameJson(now.grid, open.grid)) setTools({ layer: 0, letters: [], picked: null });
  // Moves that were made under the old rules may mean something else under the new.
  if (useView.getState().playtest) {
    useView.setState({ playtest: null });
    startPlaytest({ mode: 'play' });
  }
}

/** The draft is copied because every answer about it is kept by its identity, and none holds any longer. */
function withCurrentGame(entry: Entry): Entry[] {
  const game = gameById(entry.game?.id ?? null);
  if (!game || game === entry.game) return [];
  return [{ ...entry, game, draft: entry.draft && { ...entry.draft }, checked: undefined }];
}
