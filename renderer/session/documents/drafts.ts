import { digest } from '../../../shared/check/report';
import type { Draft } from '../../../shared/api/protocol';
import type { Game } from '../../../shared/core/game';
import { sameJson } from '../../../shared/base/json';
import { messageOf, plural } from '../../../shared/base/text';
import { call } from '../api';
import { gameById, isEditable, isUnsaved, newEntry, titleOf, type Entry } from './entry';
import { NO_HISTORY, record } from './history';
import { complain, notify } from '../notices';
import { readLevels } from './sync';
import { allEntries, entryByFile, putEntries, useWorkspace } from './workspace';

/** Copies unsaved work to the user's data folder, and brings it back after a crash. */

const DELAY_MS = 250;
const RETRY_MS = 3000;

/** Starts the id of each version that this window stores. */
const WINDOW = crypto.randomUUID();
/** This window's versions, and those that it recovered. Another window's later work is left alone. */
const replaces: string[] = [WINDOW];
/** What this window has stored, by file. */
const kept = new Map<string, Draft>();
let timer: ReturnType<typeof setTimeout> | undefined;
let storing: Promise<void> = Promise.resolve();
let failing = false;

/** Returns the levels that got their drafts back. A draft whose game is unavailable stays stored until it is. */
export async function recoverDrafts(
  isWanted: (game: Game, file: string) => boolean = () => true,
): Promise<Entry[]> {
  const drafts = (await call('drafts', {})).filter((draft) => {
    const game = gameById(draft.game);
    return game && !game.unavailable && isWanted(game, draft.file);
  });
  putEntries(drafts.filter(({ file }) => !entryByFile(file)).map(({ file }) => newEntry(file)));
  await readLevels(drafts.map(({ file }) => entryByFile(file)!));
  const recovered = drafts.flatMap((draft): Entry[] => {
    const entry = entryByFile(draft.file)!;
    kept.set(draft.file, draft);
    const versions = [draft, ...(draft.others ?? [])];
    replaces.push(...versions.flatMap(({ id }) => id ?? []));
    const [newest, ...older] = versions.filter(({ document }) => !sameJson(document, entry.saved));
    if (!newest) return [];
    if (older.length > 0) {
      notify(`“${titleOf(entry)}” was edited in more than one window. Undo shows the other changes.`);
    }
    const undoable = entry.saved && (entry.base === newest.base || digest(entry.saved) === newest.origin);
    return [
      {
        ...entry,
        game: gameById(draft.game),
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
  putEntries(recovered);
  if (recovered.length > 0) {
    const which = recovered.length === 1 ? `“${titleOf(recovered[0])}”` : plural(recovered.length, 'level');
    notify(`Recovered unsaved changes to ${which}.`);
  }
  return recovered;
}

export function keepDrafts(): void {
  useWorkspace.subscribe(({ entries }, earlier) => {
    if (entries !== earlier.entries) timer ??= setTimeout(() => void flushDrafts(), DELAY_MS);
  });
  void flushDrafts();
}

export function flushDrafts(): Promise<void> {
  clearTimeout(timer);
  timer = undefined;
  storing = storing.then(storeChanges).then(
    () => void (failing = false),
    (error: unknown) => {
      const reachable = useWorkspace.getState().trouble === null;
      if (!failing && reachable) complain(`Unsaved changes are not being backed up. ${messageOf(error)}`);
      failing = true;
      timer ??= setTimeout(() => void flushDrafts(), RETRY_MS);
    },
  );
  return storing;
}

async function storeChanges(): Promise<void> {
  const unsaved = allEntries().filter(isEditable).filter(isUnsaved);
  for (const { file, game, base, saved, draft: document } of unsaved) {
    if (kept.get(file)?.document === document && kept.get(file)?.base === base) continue;
    // A draft that was recovered into a conflict has no saved design.
    const origin = saved ? digest(saved) : kept.get(file)?.origin;
    const draft = { file, game: game.id, base, origin, document, id: `${WINDOW}/${crypto.randomUUID()}` };
    await call('keepDraft', { ...draft, replaces });
    kept.set(file, draft);
  }
  for (const file of [...kept.keys()]) {
    if (unsaved.some((entry) => entry.file === file)) continue;
    await call('dropDraft', { file, replaces });
    kept.delete(file);
  }
}
