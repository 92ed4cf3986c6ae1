import type { Place } from '../../shared/core/finding';
import type { JsonObject, JsonPath } from '../../shared/base/json';
import type { PlayRequest } from './playRequest';
import { finishEditing } from './documents/editing';
import { refuse } from './notices';
import { openDraft } from './documents/workspace';
import { sessionStore, storeHook, type Session } from './session';

export interface Question {
  readonly title: string;
  readonly text: string;
  readonly list?: readonly string[];
  /** Without it the dialog only informs. */
  readonly confirm?: string;
  /** Cancel has the focus, so that a stray Enter does not agree. */
  readonly isRisky?: boolean;
}

/** What each kind of dialog is given. Whoever hands a dialog to the page adds its kind here, by merging. */
export interface DialogProps {
  conflict: object;
  question: { readonly question: Question; readonly answer: (yes: boolean) => void };
}

export type Dialog = {
  [Kind in keyof DialogProps]: { readonly kind: Kind } & DialogProps[Kind];
}[keyof DialogProps];

/** What the window shows, apart from the level. None of it is saved in a level or undone. */
interface ViewState {
  readonly page: 'edit' | 'campaign' | 'lab';
  readonly dialog: Dialog | null;
  readonly playtest: PlayRequest | null;
  readonly restarts: number;
  readonly highlight: Place | null;
  /** Another state of the level, shown on the canvas in place of the draft. */
  readonly peek: { readonly document: JsonObject; readonly caption: string } | null;
  /** A whole level that the stage shows in place of the draft, such as a suggestion. */
  readonly preview: JsonObject | null;
  /** The id of the action whose figures are laid over the level. */
  readonly overlay: string | null;
  /** What the pointer or the keyboard cursor is on, in words. */
  readonly pointed: string;
}

export const viewStore = sessionStore<ViewState>(() => ({
  page: 'edit',
  dialog: null,
  playtest: null,
  restarts: 0,
  highlight: null,
  peek: null,
  preview: null,
  overlay: null,
  pointed: '',
}));
export const useView = storeHook(viewStore);

export function showDialog(session: Session, dialog: Dialog | null): void {
  const { dialog: shown } = viewStore(session).getState();
  if (dialog) finishEditing(session);
  viewStore(session).setState({ dialog });
  if (shown?.kind === 'question') shown.answer(false);
}

export function closeDialog(session: Session): void {
  showDialog(session, null);
}

export function ask(session: Session, question: Question): Promise<boolean> {
  return new Promise((answer) => showDialog(session, { kind: 'question', question, answer }));
}

export function showPage(session: Session, page: ViewState['page']): void {
  finishEditing(session);
  viewStore(session).setState({
    page,
    playtest: null,
    highlight: null,
    peek: null,
    preview: null,
    pointed: '',
  });
}

export function startPlaytest(session: Session, playtest: PlayRequest): void {
  finishEditing(session);
  const entry = openDraft(session);
  if (!entry) return;
  const { level, findings } = entry.game.parse(entry.draft);
  if (level === undefined)
    return void refuse(session, `This level cannot be played yet. ${findings[0].message}`);
  viewStore(session).setState({ playtest, highlight: null, peek: null });
}

export function highlight(session: Session, place: Place | null | undefined): void {
  viewStore(session).setState({ highlight: place ?? null });
}

/** Props that light a place while an element is hovered or focused. */
export function lighting(
  session: Session,
  place: Place | undefined,
  onChange?: (on: boolean) => void,
): Record<'onPointerEnter' | 'onPointerLeave' | 'onFocus' | 'onBlur', () => void> {
  const [on, off] = [true, false].map((lit) => () => {
    highlight(session, lit ? place : null);
    onChange?.(lit);
  });
  return { onPointerEnter: on, onPointerLeave: off, onFocus: on, onBlur: off };
}

/** Whether the highlighted place is this field, or lies inside it. */
export function isLit({ highlight }: ViewState, path: JsonPath): boolean {
  return highlight?.fields?.some((field) => path.every((key, i) => field[i] === key)) ?? false;
}

export function useLit(path: JsonPath): boolean {
  return useView((view) => isLit(view, path));
}
