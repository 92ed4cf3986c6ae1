import { digest } from '../../../shared/check/report';
import type { Draft } from '../../../shared/api/protocol';
import type { Game } from '../../../shared/core/game';
import { sameJson } from '../../../shared/base/json';
import { messageOf, plural } from '../../../shared/base/text';
import { gameById, isEditable, isUnsaved, newEntry, titleOf, type Entry } from './entry';
import { NO_HISTORY, record } from './history';
import { complain, notify } from '../notices';
import { readLevels } from './sync';
import { allEntries, entryByFile, putEntries, workspaceStore } from './workspace';
import { perSession, type Session } from '../session';

/** Copies unsaved work to the user's data folder, and brings it back after a crash. */

const DELAY_MS = 250;
const RETRY_MS = 3000;

/** Starts the id of each version that this window stores. */
const WINDOW = crypto.randomUUID();

interface OwnState {
  /** This window's versions, and those that it recovered. Another window's later work is left alone. */
  readonly replaces: string[];
  /** What this window has stored, by file. */
  readonly kept: Map<string, Draft>;
  timer?: ReturnType<typeof setTimeout>;
  storing: Promise<void>;
  failing: boolean;
}

const ownState = perSession((): OwnState => ({
  replaces: [WINDOW],
  kept: new Map(),
  storing: Promise.resolve(),
  failing: false,
}));

/** Returns the levels that got their drafts back. A draft whose game is unavailable stays stored until it is. */
export async function recoverDrafts(
  session: Session,
  isWanted: (game: Game, file: string) => boolean = () => true,
): Promise<Entry[]> {
  const own = ownState(session);
  const drafts = (await session.api.call('drafts', {})).filter((draft) => {
    const game = gameById(session, draft.game);
    return game && !game.unavailable && isWanted(game, draft.file);
  });
  putEntries(
    session,
    drafts.filter(({ file }) => !entryByFile(session, file)).map(({ file }) => newEntry(session, file)),
  );
  await readLevels(
    session,
    drafts.map(({ file }) => entryByFile(session, file)!),
  );
  const recovered = drafts.flatMap((draft): Entry[] => {
    const entry = entryByFile(session, draft.file)!;
    own.kept.set(draft.file, draft);
    const versions = [draft, ...(draft.others ?? [])];
    own.replaces.push(...versions.flatMap(({ id }) => id ?? []));
    const [newest, ...older] = versions.filter(({ document }) => !sameJson(document, entry.saved));
    if (!newest) return [];
    if (older.length > 0) {
      notify(
        session,
        `“${titleOf(entry)}” was edited in more than one window. Undo shows the other changes.`,
      );
    }
    const undoable = entry.saved && (entry.base === newest.base || digest(entry.saved) === newest.origin);
    return [
      {
        ...entry,
        game: gameById(session, draft.game),
        draft: newest.document,
        base: undoable ? entry.base : newest.base,
        saved: undoable ? entry.saved : null,
        history: [...older.map(({ document }) => document), ...(undoable ? [entry.saved] : [])].reduceRight(
          (history, document) => record(history, 'Recovered changes', document),
          NO_HISTORY,
        ),
      },
    ];
  });
  putEntries(session, recovered);
  if (recovered.length > 0) {
    const which = recovered.length === 1 ? `“${titleOf(recovered[0])}”` : plural(recovered.length, 'level');
    notify(session, `Recovered unsaved changes to ${which}.`);
  }
  return recovered;
}

export function keepDrafts(session: Session): void {
  const own = ownState(session);
  workspaceStore(session).subscribe(({ entries }, earlier) => {
    if (entries !== earlier.entries) own.timer ??= setTimeout(() => void flushDrafts(session), DELAY_MS);
  });
  void flushDrafts(session);
}

export function flushDrafts(session: Session): Promise<void> {
  const own = ownState(session);
  clearTimeout(own.timer);
  own.timer = undefined;
  own.storing = own.storing
    .then(() => storeChanges(session))
    .then(
      () => void (own.failing = false),
      (error: unknown) => {
        const reachable = workspaceStore(session).getState().trouble === null;
        if (!own.failing && reachable)
          complain(session, `Unsaved changes are not being backed up. ${messageOf(error)}`);
        own.failing = true;
        own.timer ??= setTimeout(() => void flushDrafts(session), RETRY_MS);
      },
    );
  return own.storing;
}

async function storeChanges(session: Session): Promise<void> {
  const own = ownState(session);
  const unsaved = allEntries(session).filter(isEditable).filter(isUnsaved);
  for (const { file, game, base, saved, draft: document } of unsaved) {
    if (own.kept.get(file)?.document === document && own.kept.get(file)?.base === base) continue;
    // A draft that was recovered into a conflict has no saved design.
    const origin = saved ? digest(saved) : own.kept.get(file)?.origin;
    const draft = { file, game: game.id, base, origin, document, id: `${WINDOW}/${crypto.randomUUID()}` };
    await session.api.call('keepDraft', { ...draft, replaces: own.replaces });
    own.kept.set(file, draft);
  }
  for (const file of [...own.kept.keys()]) {
    if (unsaved.some((entry) => entry.file === file)) continue;
    await session.api.call('dropDraft', { file, replaces: own.replaces });
    own.kept.delete(file);
  }
}
