import type { Cell } from '../../../shared/core/finding';
import type { StackSpec } from '../../../shared/core/stacks';
import { edit, finishEditing } from '../../session/documents/editing';
import { openDraft, workspaceStore } from '../../session/documents/workspace';
import { sessionStore, storeHook, type Session } from '../../session/session';
import { layoutOf, placesOf, type Layout } from './layout';
import { readBoard, writeStacks, type Board, type Stacks } from './model';

export type StackTool = 'brush' | 'eraser' | 'move';

/** The state of the tools for stacks. None of it is saved in a level or undone. */
export interface StackState {
  readonly tool: StackTool;
  readonly letter: string | null;
  /** The slot or grip under the pointer, or the keyboard's cursor, whichever moved last. */
  readonly cursor: Cell | null;
  readonly byKeyboard: boolean;
  /** The stack that was last worked on, which is the one to move or remove. */
  readonly chosen: number | null;
  /** The layout is held during a drag, so that the slots stay under the pointer as a pile grows. */
  readonly drag: { readonly kind: 'stroke' | 'piece' | 'stack'; readonly layout: Layout } | null;
}

const PER_LEVEL = { cursor: null, byKeyboard: false, chosen: null };

export const stackStore = sessionStore<StackState>(
  () => ({ ...PER_LEVEL, tool: 'brush', letter: null, drag: null }),
  followLevel,
);
export const useStacks = storeHook(stackStore);

export function openBoard(session: Session): Board | undefined {
  const entry = openDraft(session);
  return entry?.game.stacks && readBoard(entry.game.stacks, entry.draft);
}

function followLevel(session: Session): void {
  workspaceStore(session).subscribe(({ openId }, earlier) => {
    const { getState, setState } = stackStore(session);
    const { cursor, chosen } = getState();
    const count = openBoard(session)?.stacks.length ?? 0;
    if (openId !== earlier.openId) return setState(PER_LEVEL);
    if (cursor && cursor[0] >= count) setState({ cursor: count > 0 ? [count - 1, cursor[1]] : null });
    if (chosen !== null && chosen >= count) setState({ chosen: null });
  });
}

export function layoutFor(board: Board, { drag }: Pick<StackState, 'drag'>): Layout {
  return drag?.layout ?? layoutOf(board.stacks.length, placesOf(board));
}

export function brushLetter({ palette }: StackSpec, { letter }: Pick<StackState, 'letter'>): string {
  return (palette.find((entry) => entry.letter === letter) ?? palette[0]).letter;
}

export function setStackTools(session: Session, change: Partial<StackState>): void {
  finishEditing(session);
  stackStore(session).setState(change);
}

export function chooseLetter(session: Session, letter: string): void {
  setStackTools(session, { letter, tool: 'brush' });
}

export function editStacks(session: Session, label: string, change: (board: Board) => Stacks): void {
  edit(session, label, (draft) => {
    const board = openBoard(session);
    return board ? writeStacks(board, change(board)) : draft;
  });
}
