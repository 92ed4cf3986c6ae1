import { strToU8, zipSync } from 'fflate';
import { buildExport, gameReadyJson, type Refusal } from '../../../shared/library/exportLevels';
import { awaitsProof, unwonReason } from '../../../shared/check/proof';
import { levelsCsv, type LevelRow } from '../../../shared/check/table';
import { plural } from '../../../shared/base/text';
import { nameOf } from '../../../shared/level/envelope';
import { baseName, fileStem } from '../../../shared/level/fileName';
import type { TextFile } from '../../../shared/level/jsonSchema';
import { skipRefusals } from '../../../shared/level/passedOver';
import { writeLevel } from '../../../shared/level/write';
import { download } from '../../ui/host';
import { helperWorker } from '../../session/workers/pool';
import { finishEditing } from '../../session/documents/editing';
import { isEditable, isUnsaved, titleOf, withReport } from '../../session/documents/entry';
import { campaignsOf, gameIdOf } from '../../session/documents/libraryOrder';
import { shownLevels } from '../../session/navigation';
import { complain, notify } from '../../session/notices';
import { refresh } from '../../session/documents/sync';
import { ask } from '../../session/view';
import { allEntries, entryByFile, openDraft, workspaceStore } from '../../session/documents/workspace';
import type { Session } from '../../session/session';
import { checkedRows, measuredRows } from './exportRows';

/** Exports hold what is on screen: a level's unsaved changes are included, and the notice says so. */

/** Null if the designer cancels. */
async function shownRows(session: Session): Promise<LevelRow[] | null> {
  finishEditing(session);
  await refresh(session, []);
  return checkedRows(
    session,
    shownLevels(session).filter(({ disk, draft }) => disk ?? draft),
  );
}

/** True unless there are levels that nothing has won, and the designer holds the export back. */
async function acceptUnwon(session: Session, rows: readonly LevelRow[]): Promise<boolean> {
  const doubted = rows.filter(awaitsProof);
  const measured = await measuredRows(session, doubted);
  if (!measured) return false;
  const measuredOf = new Map(doubted.map((row, i) => [row, measured[i]]));
  const list = rows
    .map((row) => measuredOf.get(row) ?? row)
    .flatMap((row) => {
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
  const row = (await checkedRows(session, [entry]))?.[0];
  if (!row) return;
  const { refusals } = buildExport([row], []);
  if (refusals.length > 0) return refuse(session, refusals);
  if (!(await acceptUnwon(session, [row]))) return;
  download(baseName(entry.file), gameReadyJson(entry.game, entry.draft, row.text), 'application/json');
  announce(session, `“${titleOf(entry)}”`, [row]);
}

export async function exportLevels(session: Session, withTraces: boolean): Promise<void> {
  const rows = await shownRows(session);
  if (!rows) return;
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
  const checked = await shownRows(session);
  const rows = checked && (await measuredRows(session, checked));
  if (!rows) return;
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
