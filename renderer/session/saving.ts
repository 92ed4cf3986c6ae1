import { memoize } from 'es-toolkit';
import { fingerprint, makeReport } from '../../shared/check/report';
import { withBotProof } from '../../shared/check/proof';
import type { Tuning } from '../../shared/tuning/types';
import type { Game } from '../../shared/core/game';
import { sameJson, type JsonObject } from '../../shared/base/json';
import { messageOf } from '../../shared/base/text';
import { FOREIGN_REPORT, hasForeignReport } from '../../shared/level/envelope';
import { inspected } from './live/backgroundChecks';
import { finishEditing } from './documents/editing';
import {
  inConflict,
  isEditable,
  isUnsaved,
  markerOf,
  reportFor,
  printOf,
  titleOf,
  type EditableEntry,
  type Entry,
} from './documents/entry';
import { botSettingsFor, botsStore } from './live/liveBots';
import { gameCalled } from './games';
import { measureLevel } from './live/measurements';
import { complain, notify } from './notices';
import { inTurn } from './documents/queues';
import { formStores } from './documents/documentStores';
import { levelDocuments } from './documents/levelStore';
import { after } from './timers';
import { ask, showDialog } from './view';
import { entryById, openEntry, updateEntry } from './documents/workspace';
import { Newest } from './newest';
import { perSession, type Session } from './session';

/** A save waits this long to learn whether the level has errors, and no longer. */
const CHECK_WAIT_MS = 400;

/** By level. Slow bots would otherwise go on measuring every design that was saved before the last. */
const measuringOf = perSession(() => memoize<(id: number) => Newest>(() => new Newest()));

/** Writes the design at once, then a fresh report if it needs one. */
export async function saveLevel(session: Session, id: number, { askAboutErrors = true } = {}): Promise<void> {
  const written = await writeDesign(session, id, askAboutErrors);
  if (written) await storeReport(session, id, written.game, written.draft);
}

/** Gives the level as it was written, or nothing if it was not. */
async function writeDesign(
  session: Session,
  id: number,
  askAboutErrors: boolean,
): Promise<EditableEntry | undefined> {
  finishEditing(session);
  const entry = entryById(session, id);
  if (!isEditable(entry)) return;
  if (inConflict(entry)) {
    if (id === openEntry(session)?.id) showDialog(session, { kind: 'conflict' });
    else
      complain(session, `“${titleOf(entry)}” was changed by another program. Open it to choose a version.`);
    return;
  }
  const written = await inTurn(
    session,
    [id],
    async () =>
      (!askAboutErrors || (await acceptErrors(session, entry))) &&
      levelDocuments(session).write(id, entry.draft),
  );
  return written ? entry : undefined;
}

export async function saveAll(session: Session): Promise<void> {
  finishEditing(session);
  for (const store of formStores(session)) for (const { id } of store.unsaved()) await store.save(id);
  const written: (EditableEntry | undefined)[] = [];
  for (const { id } of levelDocuments(session).unsaved()) written.push(await writeDesign(session, id, true));
  // Bots can take minutes, so no design waits for another level's report.
  for (const entry of written)
    if (entry) await storeReport(session, entry.id, gameCalled(session, entry.game.id), entry.draft);
}

async function acceptErrors(session: Session, entry: EditableEntry): Promise<boolean> {
  if (sameJson(entry.draft, entryById(session, entry.id)?.saved)) return true;
  const late = new Promise<undefined>((resolve) => after(session, CHECK_WAIT_MS, () => resolve(undefined)));
  const inspection = await Promise.race([inspected(session, entry).catch(() => undefined), late]);
  if (!inspection) return true;
  const { latest } = botsStore(session).getState();
  const measured = [latest && { ...latest.results, fingerprint: latest.fingerprint }, reportFor(entry)];
  const fresh = measured.find((one) => one?.fingerprint === inspection.fingerprint);
  const { findings } = withBotProof(inspection, fresh);
  const errors = findings.filter(({ severity }) => severity === 'error');
  const accepted =
    errors.length === 0 ||
    entryById(session, entry.id)?.workInProgress === true ||
    (await ask(session, {
      title: `Save “${titleOf(entry)}” with errors?`,
      text: 'It is kept as work in progress, and cannot be exported until these are fixed.',
      list: errors.map(({ title }) => title),
      confirm: 'Save as work in progress',
    }));
  if (accepted) updateEntry(session, entry.id, () => ({ workInProgress: errors.length > 0 }));
  return accepted;
}

/** A fresh report stays, unless it falls short and the bots are set to more runs, which may tell better. */
function isSettled(session: Session, entry: Entry | undefined, print: string): boolean {
  if (entry?.stored?.fingerprint !== print) return false;
  return entry.stored.runs >= botSettingsFor(session, entry.game).runs || markerOf(entry) !== 'attention';
}

async function storeReport(session: Session, id: number, game: Game, design: JsonObject): Promise<void> {
  const { level } = game.parse(design);
  if (level === undefined || game.bots.canPlay?.(level) === false) return;
  if (hasForeignReport(entryById(session, id)?.disk?.document))
    return void notify(session, `The level was saved. ${FOREIGN_REPORT}`);
  const print = fingerprint(game, level);
  const inspection = entryById(session, id)?.checked?.inspection;
  if (inspection?.fingerprint === print && !inspection.playable) return;
  if (isSettled(session, entryById(session, id), print)) return;
  const savedDesign = (entry: Entry | undefined): JsonObject | undefined =>
    entry?.saved && !inConflict(entry) && printOf(game, entry.saved) === print ? entry.saved : undefined;

  const signal = measuringOf(session)(id).next();
  updateEntry(session, id, () => ({ activity: 'measuring' }));
  try {
    const measured = await measureLevel(session, game, level, botSettingsFor(session, game), { signal });
    if (!measured) return;
    const { results, runs, seed } = measured;
    const report = makeReport(game, level, results, { runs, seed });
    await inTurn(session, [id], async () => {
      updateEntry(session, id, ({ reports }) => ({ reports: { ...reports, [print]: report } }));
      // A later save may have changed the design while the bots played; that save brings its own report.
      const saved = savedDesign(entryById(session, id));
      if (saved) await levelDocuments(session).write(id, saved);
    });
  } catch (error) {
    complain(session, `The level was saved, but the bots could not measure it. ${messageOf(error)}`);
  } finally {
    if (!signal.aborted) updateEntry(session, id, () => ({ activity: undefined }));
  }
}

/**
 * Writes a balanced level and its report over revision `base`, as one undo step. The answer is why it was
 * not written, or null if it was.
 */
export function saveTuning(
  session: Session,
  id: number,
  base: string | null,
  tuning: Tuning,
): Promise<string | null> {
  const { game, document, report, inspection, before } = tuning;
  const levels = levelDocuments(session);
  const changedElsewhere = 'Its file has changed since it was measured.';
  return inTurn(session, [id], async () => {
    const entry = entryById(session, id);
    if (!isEditable(entry) || !entry.disk) return 'Its file is gone, or can no longer be read.';
    if (entry.disk.revision !== base) return changedElsewhere;
    if (isUnsaved(entry)) return 'It has unsaved changes.';
    if (entry.game.version !== game?.version) return 'Its game’s rules were changed after it was measured.';
    const isForeign = hasForeignReport(entry.disk.document);
    if (isForeign && tuning.outcome !== 'changed') return FOREIGN_REPORT;
    try {
      const disk = await session.api.call('save', {
        file: entry.file,
        document: { ...document, report },
        base,
      });
      updateEntry(session, id, (now) => {
        // With the old design's report at hand, an undo does not leave the level stale.
        const reports = {
          ...(before.report && { [before.report.fingerprint]: before.report }),
          ...now.reports,
        };
        // An edit made while the file was being written stays, as an unsaved change.
        if (now.draft !== entry.draft) return levels.rebased({ ...now, reports }, disk);
        const next = levels.reloaded({ ...now, reports }, disk, 'Balance level');
        // An answer holds only for the game's file that gave it.
        return now.game === game ? { ...next, checked: { draft: next.draft!, inspection } } : next;
      });
      if (isForeign) notify(session, `“${titleOf(entry)}” was balanced. ${FOREIGN_REPORT}`);
      return null;
    } catch (error) {
      return levels.takeRefusal(id, error) ? changedElsewhere : messageOf(error);
    }
  });
}
