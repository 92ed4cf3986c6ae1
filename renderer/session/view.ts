import { create } from 'zustand';
import type { Place } from '../../shared/core/finding';
import type { JsonObject, JsonPath } from '../../shared/base/json';
import type { PlayRequest } from './playRequest';
import { finishEditing } from './documents/editing';
import { refuse } from './notices';
import { openDraft } from './documents/workspace';

export interface Question {
  readonly title: string;
  readonly text: string;
  readonly list?: readonly string[];
  /** Without it the dialog only informs. */
  readonly confirm?: string;
}

export type Dialog =
  | {
      readonly kind:
        'palette' | 'shortcuts' | 'new' | 'rename' | 'conflict' | 'twin' | 'batch' | 'testerFile' | 'trash';
    }
  | {
      readonly kind: 'chapter';
      readonly folder: string;
      readonly renaming?: { readonly index: number; readonly name: string };
    }
  | { readonly kind: 'question'; readonly question: Question; readonly answer: (yes: boolean) => void };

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

export const useView = create<ViewState>(() => ({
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

export function showDialog(dialog: Dialog | null): void {
  const { dialog: shown } = useView.getState();
  if (dialog) finishEditing();
  useView.setState({ dialog });
  if (shown?.kind === 'question') shown.answer(false);
}

export function ask(question: Question): Promise<boolean> {
  return new Promise((answer) => showDialog({ kind: 'question', question, answer }));
}

export function showPage(page: ViewState['page']): void {
  finishEditing();
  useView.setState({ page, playtest: null, highlight: null, peek: null, preview: null, pointed: '' });
}

export function startPlaytest(playtest: PlayRequest): void {
  finishEditing();
  const entry = openDraft();
  if (!entry) return;
  const { level, findings } = entry.game.parse(entry.draft);
  if (level === undefined) return void refuse(`This level cannot be played yet. ${findings[0].message}`);
  useView.setState({ playtest, highlight: null, peek: null });
}

export function highlight(place: Place | null | undefined): void {
  useView.setState({ highlight: place ?? null });
}

/** Props that light a place while an element is hovered or focused. */
export function lighting(
  place: Place | undefined,
  onChange?: (on: boolean) => void,
): Record<'onPointerEnter' | 'onPointerLeave' | 'onFocus' | 'onBlur', () => void> {
  const [on, off] = [true, false].map((lit) => () => {
    highlight(lit ? place : null);
    onChange?.(lit);
  });
  return { onPointerEnter: on, onPointerLeave: off, onFocus: on, onBlur: off };
}

/** Whether the highlighted place is this field, or lies inside it. */
export function useLit(path: JsonPath): boolean {
  return useView(
    (view) => view.highlight?.fields?.some((field) => path.every((key, i) => field[i] === key)) ?? false,
  );
}
