import { messageOf } from '../../shared/base/text';
import { watchWorkspace } from './api';
import { noteChangedFiles } from '../features/lab/labState';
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
import { allEntries, openDraft, useWorkspace } from './documents/workspace';

const FIRST_ANSWER_MS = 1000;
const LOST =
  'Levelwright is no longer running behind this window. Start it again and your changes up to now come back; ' +
  'anything you change here from now on is kept only if you download it.';

export async function start(): Promise<void> {
  startWorkers();
  followWithSolver();
  followWithBots();
  try {
    await openFirstLevel();
  } catch (error) {
    return useWorkspace.setState({ phase: 'failed', trouble: messageOf(error) });
  }
  keepDrafts();
  guardClosing();
  await firstAnswer();
  checkInBackground();
  watchWorkspace(
    (event) => {
      const files = event.type === 'changed' ? event.files : undefined;
      void followGameFiles(files);
      void refresh(files);
      noteChangedFiles(files);
    },
    () => useWorkspace.setState({ trouble: LOST }),
  );
}

/** Reads only the level to show, so that it is editable at once. The stream's first event reads the rest. */
async function openFirstLevel(): Promise<void> {
  const [{ path }] = await Promise.all([readListing(), startOwnGames(), loadPreferences()]);
  const recovered = await recoverDrafts().catch((error: unknown) => {
    complain(`Unsaved changes from last time could not be recovered. ${messageOf(error)}`);
    return [];
  });
  const isLast = ({ file }: { file: string }): boolean => file === lastOpened(path);
  const first =
    recovered.find(isLast) ??
    recovered.at(0) ??
    allEntries().find(isLast) ??
    shownLevels().at(0) ??
    firstOfAnyGame();
  if (first) await readLevels([first]);
  openLevel(first?.id ?? null);
  useWorkspace.setState({ phase: 'ready' });
}

/** A campaign starts at its first level, whatever the files are called. */
function firstOfAnyGame(): Entry | undefined {
  const state = useWorkspace.getState();
  const entry = allEntries().at(0);
  const game = entry && gameIdOf(entry, state.campaigns);
  return (game ? libraryOrder(state, game).at(0) : undefined) ?? entry;
}

/** Reading and checking the rest of a large workspace would compete with the first level's own check. */
async function firstAnswer(): Promise<void> {
  const until = performance.now() + FIRST_ANSWER_MS;
  while (openDraft() && !openDraft()?.checked && performance.now() < until) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
}

function guardClosing(): void {
  addEventListener('beforeunload', (event) => {
    finishEditing();
    void flushDrafts();
    if (allEntries().some(isUnsaved)) event.preventDefault();
  });
  document.addEventListener('visibilitychange', () => void flushDrafts());
}
