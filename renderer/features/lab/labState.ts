import { finishEditing } from '../../session/documents/editing';
import type { History } from '../../session/documents/history';
import { showPage, viewStore } from '../../session/view';
import { sessionStore, storeHook, type Session } from '../../session/session';

/** The little of the lab that the rest of the window knows. The lab itself loads when it is first shown. */

interface LabState {
  /** The id of the section on show; the first, if no section has it. */
  readonly section: string;
  /** The id of the run that was last on show, which the SQL tab opens. */
  readonly run?: string;
  /** What the window's Save does while the lab is shown. */
  readonly save: (() => unknown) | null;
  /** What the window's Undo and Redo work on while the lab is shown. */
  readonly form?: { readonly history?: History; readonly step: (direction: keyof History) => void };
}

export const labStore = sessionStore<LabState>(() => ({ section: '', save: null }));
export const useLab = storeHook(labStore);

export function inLab(session: Session): boolean {
  return viewStore(session).getState().page === 'lab';
}

export function showLabSection(session: Session, section: string): void {
  showPage(session, 'lab');
  labStore(session).setState({ section });
}

export function saveLabForm(session: Session): unknown {
  finishEditing(session);
  return labStore(session).getState().save?.();
}
