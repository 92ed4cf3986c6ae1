import { strToU8, zipSync } from 'fflate';
import { buildExport, gameReadyJson, type Refusal } from '../../../shared/library/exportLevels';
import { awaitsProof, unwonReason } from '../../../shared/check/proof';
import { makeReport } from '../../../shared/check/report';
import { standingOf } from '../../../shared/check/status';
import { levelsCsv, type LevelRow } from '../../../shared/check/table';
import { plural } from '../../../shared/base/text';
import { nameOf, planOf } from '../../../shared/level/envelope';
import { baseName, fileStem } from '../../../shared/level/fileName';
import type { TextFile } from '../../../shared/level/jsonSchema';
import { skipRefusals } from '../../../shared/level/passedOver';
import { writeLevel } from '../../../shared/level/write';
import { download } from '../../ui/host';
import { helperWorker } from '../../session/workers/pool';
import { inspected } from '../../session/live/backgroundChecks';
import { finishEditing } from '../../session/documents/editing';
import {
  isEditable,
  isUnsaved,
  titleOf,
  type EditableEntry,
  type Entry,
  withReport,
} from '../../session/documents/entry';
import { campaignsOf, gameIdOf } from '../../session/documents/libraryOrder';
import { botSettingsFor } from '../../session/live/liveBots';
import { measureLevel, type BotSettings } from '../../session/live/measurements';
import { shownLevels } from '../../session/navigation';
import { complain, dismiss, notify } from '../../session/notices';
import { rowOf } from '../../session/documents/rows';
import { refresh } from '../../session/documents/sync';
import type { Inspection } from '../../../shared/check/inspect';
import { inspectDeeply } from '../../session/live/deepChecks';
import { ask } from '../../session/view';
import { allEntries, entryByFile, openDraft, workspaceStore } from '../../session/documents/workspace';
import type { Session } from '../../session/session';

/** Exports hold what is on screen: a level's unsaved changes are included, and the notice says so. */

const PROGRESS_MS = 1500;

/** A level is not refused, or let through, on a first look that left it in doubt. */
async function settled(session: Session, entry: EditableEntry): Promise<Inspection> {
  const quick = await inspected(session, entry);
  return quick.isPartial && !entry.game.provesWin(quick.metrics)
    ? (await inspectDeeply(session, entry))!
    : quick;
}

async function checkedRow(session: Session, entry: Entry): Promise<LevelRow> {
  const checked = isEditable(entry)
    ? { draft: entry.draft, inspection: await settled(session, entry) }
    : undefined;
  return rowOf({ ...entry, checked })!;
}

async function shownRows(session: Session): Promise<LevelRow[]> {
  finishEditing(session);
  await refresh(session, []);
  const rows: LevelRow[] = [];
  for (const entry of shownLevels(session))
    if (entry.disk || entry.draft) rows.push(await checkedRow(session, entry));
  return rows;
}

/** The row as the live check shows it: with the bots' figures for its draft, at the runs and seed that are set. */
async function measuredRow(session: Session, row: LevelRow, settings: BotSettings): Promise<LevelRow> {
  const { game, document, inspection, report } = row;
  if (!game || !document || !inspection.playable) return row;
  const isShown =
    report?.fingerprint === inspection.fingerprint &&
    report.runs === settings.runs &&
    report.seed === settings.seed;
  if (isShown) return row;
  const { level } = game.parse(document);
  const { results } = (await measureLevel(session, game, level, settings))!;
  return {
    ...row,
    ...standingOf(game, inspection, makeReport(game, level, results, settings), planOf(document)),
  };
}

/** A notice counts the levels while that takes long. */
async function measuredRows(
  session: Session,
  rows: readonly LevelRow[],
  isWanted: (row: LevelRow) => boolean,
): Promise<LevelRow[]> {
  const measured: LevelRow[] = [];
  let notice = 0;
  const timer = setInterval(() => {
    dismiss(session, notice);
    notice = notify(
      session,
      `Bots are playing for the export: level ${measured.length + 1} of ${rows.length}.`,
    );
  }, PROGRESS_MS);
  try {
    for (const row of rows)
      measured.push(isWanted(row) ? await measuredRow(session, row, botSettingsFor(session, row.game)) : row);
    return measured;
  } finally {
    clearInterval(timer);
    dismiss(session, notice);
  }
}

/** True unless there are levels that nothing has won, and the designer holds the export back. */
async function acceptUnwon(session: Session, rows: readonly LevelRow[]): Promise<boolean> {
  const list = (await measuredRows(session, rows, awaitsProof)).flatMap((row) => {
    const reason = unwonReason(row);
    return reason === undefined ? [] : `${nameOf(row.document, row.file)}: ${reason}`;
  });
  if (list.length === 0) return true;
  return ask(session, {
    title: `Export ${plural(list.length, 'level')} that nothing has won?`,
    text: 'Players may be stuck for good. Export only if you have won it yourself.',
    list,
    confirm: 'Export anyway',
    isRisky: true,
  });
}

function exportName(session: Session): string {
  const { name, game } = workspaceStore(session).getState();
  return fileStem(name.toLowerCase() === game ? game : `${name} ${game}`);
}

function announce(session: Session, what: string, rows: readonly LevelRow[]): void {
  const files = new Set(rows.map(({ file }) => file));
  const unsaved = allEntries(session).some((entry) => files.has(entry.file) && isUnsaved(entry));
  const stale = rows.filter(({ status }) => status === 'stale').length;
  const staleNote =
    stale > 0 ? ` ${plural(stale, 'report is', 'reports are')} stale: saving a level measures it again.` : '';
  notify(session, `Exported ${what}${unsaved ? ', with unsaved changes' : ''}.${staleNote}`);
}

async function refuse(session: Session, refusals: readonly Refusal[]): Promise<void> {
  const named = (file: string): string =>
    entryByFile(session, file) ? titleOf(entryByFile(session, file)!) : file;
  await ask(session, {
    title: 'Nothing was exported',
    text: 'An export holds every level, and none with an error. See to these first:',
    list: refusals.map(({ file, reason }) => `${named(file)}: ${reason}`),
  });
}

export async function exportLevel(session: Session): Promise<void> {
  finishEditing(session);
  const entry = openDraft(session)!;
  const row = await checkedRow(session, entry);
  const { refusals } = buildExport([row], []);
  if (refusals.length > 0) return refuse(session, refusals);
  if (!(await acceptUnwon(session, [row]))) return;
  download(baseName(entry.file), gameReadyJson(entry.game, entry.draft, row.text), 'application/json');
  announce(session, `“${titleOf(entry)}”`, [row]);
}

export async function exportLevels(session: Session, withTraces: boolean): Promise<void> {
  const rows = await shownRows(session);
  const workspace = workspaceStore(session).getState();
  const campaigns = campaignsOf(workspace, workspace.game);
  const { files, refusals } = buildExport(rows, campaigns);
  const skipped = workspace.skipped.filter(
    ({ file }) =>
      (gameIdOf(session, { file, game: null }, workspace.campaigns) ?? workspace.game) === workspace.game,
  );
  refusals.unshift(...skipRefusals(skipped));
  if (refusals.length > 0) return refuse(session, refusals);
  if (!(await acceptUnwon(session, rows))) return;
  const plain = rows.map((row) => ({ ...row, game: row.game!.id }));
  const traces = withTraces
    ? await helperWorker(session).job((service, job) => service.traces(job, plain, campaigns))
    : null;
  traces?.warnings.forEach((problem) => complain(session, problem));
  downloadZip(exportName(session), [...files, ...(traces?.files ?? [])]);
  announce(session, plural(rows.length, 'level'), rows);
}

export async function exportCsv(session: Session): Promise<void> {
  const name = exportName(session);
  const rows = await measuredRows(session, await shownRows(session), () => true);
  download(`${name}-reports.csv`, levelsCsv(rows), 'text/csv');
  announce(session, `the figures of ${plural(rows.length, 'level')}`, rows);
}

/** A way out when the workspace cannot be reached: whole level files, to unpack over the folder. */
export function downloadUnsaved(session: Session): void {
  finishEditing(session);
  const unsaved = allEntries(session).filter(isEditable).filter(isUnsaved);
  if (unsaved.length === 0) return void notify(session, 'No level has unsaved changes.');
  const files = unsaved.map((entry) => ({
    path: entry.file,
    text: writeLevel(entry.game, withReport(entry, entry.draft), entry.disk?.text),
  }));
  downloadZip('unsaved-levels', files);
}

function downloadZip(name: string, files: readonly TextFile[]): void {
  const zip = zipSync(Object.fromEntries(files.map(({ path, text }) => [path, strToU8(text)])));
  download(`${name}.zip`, zip, 'application/zip');
}
