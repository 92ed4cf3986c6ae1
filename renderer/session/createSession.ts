import type { Draft } from '../../shared/api/draft';
import { messageOf } from '../../shared/base/text';
import { startWorkers } from './workers/pool';
import { checkInBackground } from './live/backgroundChecks';
import { checkDeeplyWhenIdle } from './live/deepChecks';
import { followDocuments, readForms } from './documents/documentStores';
import { recoverLevels } from './documents/recovery';
import type { Entry } from './documents/entry';
import { gameIdOf, libraryOrder } from './documents/libraryOrder';
import { followWithBots } from './live/liveBots';
import { followWithSolver } from './live/liveSolver';
import { followWithStoredAnswers } from './live/storedAnswers';
import { openLevel, shownLevels } from './navigation';
import { complain } from './notices';
import { followGameFiles, startOwnGames } from './ownGames';
import { lastOpened, loadPreferences } from './preferences';
import { readLevels, readListing, refresh } from './documents/sync';
import { allEntries, openDraft, workspaceStore } from './documents/workspace';
import type { Session } from './session';
import { noteChangedFiles } from './fileChanges';
import { after } from './timers';

const FIRST_ANSWER_MS = 1000;
const LOST =
  'Levelwright is no longer running behind this window. Start it again and your changes up to now come back; ' +
  'anything you change here from now on is kept only if you download it.';

/** Opens the workspace behind `api`. Nothing runs before this is called, and `close` ends all that does. */
export function createSession(parts: Omit<Session, 'closed'>): Session & { readonly close: () => void } {
  const life = new AbortController();
  const session = { ...parts, closed: life.signal, close: () => life.abort() };
  void start(session);
  return session;
}

async function start(session: Session): Promise<void> {
  startWorkers(session);
  followWithSolver(session);
  followWithStoredAnswers(session);
  followWithBots(session);
  followDocuments(session);
  const drafts = session.api.call('drafts', {});
  try {
    await openFirstLevel(session, drafts);
  } catch (error) {
    return workspaceStore(session).setState({ phase: 'failed', trouble: messageOf(error) });
  }
  void readForms(session, await drafts.catch(() => []));
  await firstAnswer(session);
  checkInBackground(session);
  checkDeeplyWhenIdle(session);
  session.api.watch(
    (event) => {
      const files = event.type === 'changed' ? event.files : undefined;
      void followGameFiles(session, files);
      void refresh(session, files);
      noteChangedFiles(session, files);
    },
    () => workspaceStore(session).setState({ trouble: LOST }),
    session.closed,
  );
}

/** Reads only the level to show, so that it is editable at once. The stream's first event reads the rest. */
async function openFirstLevel(session: Session, drafts: Promise<readonly Draft[]>): Promise<void> {
  const [{ path }] = await Promise.all([
    readListing(session),
    startOwnGames(session),
    loadPreferences(session),
    drafts.catch(() => undefined),
  ]);
  const recovered = await drafts
    .then((stored) => recoverLevels(session, stored))
    .catch((error: unknown) => {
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
function firstAnswer(session: Session): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      unsubscribe();
      cancel();
      resolve();
    };
    const look = (): void => {
      if (!openDraft(session) || openDraft(session)?.checked) end();
    };
    const unsubscribe = workspaceStore(session).subscribe(look);
    const cancel = after(session, FIRST_ANSWER_MS, end);
    look();
  });
}
