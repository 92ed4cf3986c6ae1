import { messageOf } from '../../shared/base/text';
import { startWorkers } from './workers/pool';
import { checkInBackground } from './live/backgroundChecks';
import { flushDrafts, keepDrafts, recoverDrafts } from './documents/drafts';
import { finishEditing } from './documents/editing';
import { isUnsaved, type Entry } from './documents/entry';
import { gameIdOf, libraryOrder } from './documents/libraryOrder';
import { followWithBots } from './live/liveBots';
import { followWithSolver } from './live/liveSolver';
import { openLevel, shownLevels } from './navigation';
import { complain } from './notices';
import { followGameFiles, startOwnGames } from './ownGames';
import { lastOpened, loadPreferences } from './preferences';
import { readLevels, readListing, refresh } from './documents/sync';
import { allEntries, openDraft, workspaceStore } from './documents/workspace';
import type { Session } from './session';
import { noteChangedFiles } from './fileChanges';

const FIRST_ANSWER_MS = 1000;
const LOST =
  'Levelwright is no longer running behind this window. Start it again and your changes up to now come back; ' +
  'anything you change here from now on is kept only if you download it.';

/** Opens the workspace behind `api`. Nothing runs before this is called. */
export function createSession(parts: Omit<Session, 'closed'>): Session & { readonly close: () => void } {
  const life = new AbortController();
  const session = { ...parts, closed: life.signal, close: () => life.abort() };
  void start(session);
  return session;
}

async function start(session: Session): Promise<void> {
  startWorkers(session);
  followWithSolver(session);
  followWithBots(session);
  try {
    await openFirstLevel(session);
  } catch (error) {
    return workspaceStore(session).setState({ phase: 'failed', trouble: messageOf(error) });
  }
  keepDrafts(session);
  guardClosing(session);
  await firstAnswer(session);
  checkInBackground(session);
  session.api.watch(
    (event) => {
      const files = event.type === 'changed' ? event.files : undefined;
      void followGameFiles(session, files);
      void refresh(session, files);
      noteChangedFiles(session, files);
    },
    () => workspaceStore(session).setState({ trouble: LOST }),
  );
}

/** Reads only the level to show, so that it is editable at once. The stream's first event reads the rest. */
async function openFirstLevel(session: Session): Promise<void> {
  const [{ path }] = await Promise.all([
    readListing(session),
    startOwnGames(session),
    loadPreferences(session),
  ]);
  const recovered = await recoverDrafts(session).catch((error: unknown) => {
    complain(session, `Unsaved changes from last time could not be recovered. ${messageOf(error)}`);
    return [];
  });
  const isLast = ({ file }: { file: string }): boolean => file === lastOpened(session, path);
  const first =
    recovered.find(isLast) ??
    recovered.at(0) ??
    allEntries(session).find(isLast) ??
    shownLevels(session).at(0) ??
    firstOfAnyGame(session);
  if (first) await readLevels(session, [first]);
  openLevel(session, first?.id ?? null);
  workspaceStore(session).setState({ phase: 'ready' });
}

/** A campaign starts at its first level, whatever the files are called. */
function firstOfAnyGame(session: Session): Entry | undefined {
  const state = workspaceStore(session).getState();
  const entry = allEntries(session).at(0);
  const game = entry && gameIdOf(session, entry, state.campaigns);
  return (game ? libraryOrder(session, state, game).at(0) : undefined) ?? entry;
}

/** Reading and checking the rest of a large workspace would compete with the first level's own check. */
async function firstAnswer(session: Session): Promise<void> {
  const until = performance.now() + FIRST_ANSWER_MS;
  while (openDraft(session) && !openDraft(session)?.checked && performance.now() < until) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

function guardClosing(session: Session): void {
  addEventListener('beforeunload', (event) => {
    finishEditing(session);
    void flushDrafts(session);
    if (allEntries(session).some(isUnsaved)) event.preventDefault();
  });
  document.addEventListener('visibilitychange', () => void flushDrafts(session));
}
