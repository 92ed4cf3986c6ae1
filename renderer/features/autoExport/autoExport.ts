import type { AutoExport, ExportRoutes } from '../../../shared/api/exportProtocol';
import { messageOf, plural } from '../../../shared/base/text';
import { titleOf } from '../../session/documents/entry';
import { entryByFile } from '../../session/documents/workspace';
import { onChangedFiles } from '../../session/fileChanges';
import { complain, dismiss, notify } from '../../session/notices';
import { perSession, sessionStore, storeHook, type Session } from '../../session/session';

type Outcome = NonNullable<ExportRoutes['exportSaved']['output']>;

interface AutoExportState {
  readonly setting: AutoExport | null;
  /** A first export solves every level, which can take minutes. */
  readonly isRunning: boolean;
}

export const autoExportStore = sessionStore<AutoExportState>(() => ({ setting: null, isRunning: false }));
export const useAutoExport = storeHook(autoExportStore);

const work = perSession(() => ({ isDue: false, problem: '', notice: 0 }));

/** It follows the files, so it exports what another program saves too, and never a draft. */
export function exportOnEachSave(session: Session): void {
  onChangedFiles(session, (files) => {
    // With no list, the window has just opened or come back, and another may have changed the setting.
    if (files) return void catchUp(session);
    session.api.call('autoExport', {}).then(
      (setting) => adopt(session, setting),
      (problem: unknown) => complain(session, problem),
    );
  });
}

/** Rejects if no export may go to that folder. */
export async function setAutoExport(session: Session, wanted: AutoExport | null): Promise<void> {
  const setting = await session.api.call('setAutoExport', { setting: wanted }).catch((problem: unknown) => {
    // Asking stopped any export under the setting that stays.
    void catchUp(session);
    throw problem;
  });
  showProblem(session, '');
  void adopt(session, setting, true);
}

function adopt(session: Session, setting: AutoExport | null, isAsked = false): Promise<void> {
  autoExportStore(session).setState({ setting });
  return catchUp(session, isAsked);
}

/** Saves that come during an export share the next one. */
async function catchUp(session: Session, isAsked = false): Promise<void> {
  const state = work(session);
  const store = autoExportStore(session);
  state.isDue = store.getState().setting !== null;
  if (!state.isDue || store.getState().isRunning) return;
  store.setState({ isRunning: true });
  while (state.isDue && !session.closed.aborted) {
    state.isDue = false;
    await session.api.call('exportSaved', {}).then(
      (outcome) => outcome && tell(session, outcome, isAsked),
      (problem: unknown) => showProblem(session, messageOf(problem)),
    );
  }
  store.setState({ isRunning: false });
}

function tell(session: Session, { changed, refusals }: Outcome, isAsked: boolean): void {
  if (refusals.length > 0) {
    const [{ file, reason }, ...others] = refusals;
    const entry = entryByFile(session, file);
    const more = others.length > 0 ? ` And ${plural(others.length, 'more problem')}.` : '';
    // The advice on flags is the command line's.
    const cause = reason.replace(
      /(?<= To export it anyway).*/,
      ', allow such levels in “Export on each save”.',
    );
    return showProblem(
      session,
      `The export stays as it was. ${entry ? titleOf(entry) : file}: ${cause}${more}`,
    );
  }
  const wasHeldUp = work(session).problem !== '';
  showProblem(session, '');
  if (changed > 0) notify(session, `Exported for your game: ${plural(changed, 'file')} changed.`);
  else if (wasHeldUp || isAsked) notify(session, 'The export is up to date.');
}

/** One notice stands for it until it is mended. Each save brings it back, as that save was not exported either. */
function showProblem(session: Session, problem: string): void {
  const state = work(session);
  dismiss(session, state.notice);
  state.problem = problem;
  if (problem !== '') state.notice = complain(session, problem);
}
