import { clamp } from '../../../shared/base/numbers';
import { capitalise, plural } from '../../../shared/base/text';
import { sameCell, type Cell } from '../../../shared/core/finding';
import { stackName } from '../../../shared/core/stacks';
import { beginGesture, finishEditing } from '../../session/documents/editing';
import { perSession, type Session } from '../../session/session';
import { reveal, type Point } from '../canvas/viewport';
import { offerUndo } from '../grid/dropped';
import type { Press } from '../canvas/useFrameInput';
import { lineCells } from '../grid/shapes';
import { GRIP, nearestSlot, slotAt, slotBox } from './layout';
import {
  carried,
  erased,
  letterAt,
  painted,
  pieceName,
  reordered,
  writeStacks,
  type Board,
  type Stacks,
} from './model';
import {
  brushLetter,
  chooseLetter,
  editStacks,
  layoutFor,
  openBoard,
  stackStore,
  type StackState,
} from './stackState';

/** The pointer and the keyboard drive the same drags, slot by slot. */

type DragKind = NonNullable<StackState['drag']>['kind'];

interface Hand {
  drag?: { readonly moveTo: (slot: Cell) => void; readonly end: () => void };
  last?: Point;
}

const handOf = perSession((): Hand => ({}));

/** A stroke is sampled this many times in a piece's width, so that a fast one misses no slot. */
const SAMPLES = 4;

/** What one click of the brush or the eraser leaves. */
export function afterClick({ spec, stacks, capacity }: Board, state: StackState, slot: Cell): Stacks {
  if (state.tool === 'move' || slot[1] === GRIP) return stacks;
  return state.tool === 'eraser'
    ? erased(stacks, [slot])
    : painted(stacks, capacity, slot, brushLetter(spec, state));
}

function startDrag(
  session: Session,
  board: Board,
  [kind, label]: readonly [DragKind, string],
  start: Cell,
  step: (slot: Cell) => { stacks: Stacks; slot: Cell },
): void {
  const [hand, store] = [handOf(session), stackStore(session)];
  const gesture = beginGesture(session, label, (kept) => {
    hand.drag = undefined;
    store.setState({ drag: null, ...(!kept && { cursor: start, chosen: start[0] }) });
  });
  if (!gesture) return;
  store.setState({ drag: { kind, layout: layoutFor(board, store.getState()) } });
  let last: Cell | null = null;
  const moveTo = (to: Cell): void => {
    if (sameCell(to, last)) return;
    const { stacks, slot } = step((last = to));
    gesture.show(writeStacks(board, stacks));
    store.setState({ cursor: slot, chosen: slot[0] });
  };
  hand.drag = { moveTo, end: gesture.end };
  moveTo(start);
}

function startCarrying(session: Session, board: Board, from: Cell): void {
  if (letterAt(board.stacks, from) === undefined) return;
  startDrag(session, board, ['piece', 'Move piece'], from, (to) =>
    carried(board.stacks, board.capacity, from, to),
  );
}

export function pressStack(session: Session, at: Point, { secondary, shift, alt }: Press = {}): void {
  finishEditing(session);
  const [board, state] = [openBoard(session), stackStore(session).getState()];
  if (!board) return;
  const start = slotAt(layoutFor(board, state), at);
  handOf(session).last = at;
  stackStore(session).setState({ cursor: start, byKeyboard: false, chosen: start?.[0] ?? null });
  if (!start) return;
  if (alt) return pickPiece(session);
  if (start[1] === GRIP) {
    return startDrag(session, board, ['stack', 'Move stack'], start, ([to]) => ({
      stacks: reordered(board.stacks, start[0], to),
      slot: [to, GRIP],
    }));
  }
  if (!secondary && (shift || state.tool === 'move')) return startCarrying(session, board, start);
  const erases = secondary || state.tool === 'eraser';
  const passed: Cell[] = [];
  let { stacks } = board;
  startDrag(session, board, ['stroke', erases ? 'Erase' : 'Paint'], start, (slot) => {
    passed.push(slot);
    stacks = erases ? erased(board.stacks, passed) : afterClick({ ...board, stacks }, state, slot);
    return { stacks, slot };
  });
}

export function moveOverStacks(session: Session, at: Point): void {
  const [board, state, hand] = [openBoard(session), stackStore(session).getState(), handOf(session)];
  // A piece that the keyboard has picked up is not for the pointer to move.
  if (!board || (state.drag && state.byKeyboard)) return;
  const [layout, from] = [layoutFor(board, state), hand.last ?? at];
  hand.last = at;
  if (!state.drag) {
    const cursor = slotAt(layout, at);
    if (state.byKeyboard || String(cursor) !== String(state.cursor))
      stackStore(session).setState({ cursor, byKeyboard: false });
  } else if (state.drag.kind !== 'stroke') hand.drag?.moveTo(nearestSlot(layout, at));
  else {
    const sampled = ({ x, y }: Point): Cell => [Math.floor(x * SAMPLES), Math.floor(y * SAMPLES)];
    for (const [x, y] of lineCells(sampled(from), sampled(at))) {
      const slot = slotAt(layout, { x: (x + 0.5) / SAMPLES, y: (y + 0.5) / SAMPLES });
      if (slot && slot[1] !== GRIP) hand.drag?.moveTo(slot);
    }
  }
}

export function releaseStack(session: Session): void {
  handOf(session).drag?.end();
}

export function leaveStacks(session: Session): void {
  const { drag, byKeyboard } = stackStore(session).getState();
  if (!drag && !byKeyboard) stackStore(session).setState({ cursor: null });
}

/** Moves the cursor, or the piece that it carries. The first press only shows the cursor. */
export function stepCursor(session: Session, right: number, up: number): void {
  const [board, state] = [openBoard(session), stackStore(session).getState()];
  if (!board || board.stacks.length === 0) return;
  const layout = layoutFor(board, state);
  const [stack, place] = state.cursor
    ? [state.cursor[0] + right, state.cursor[1] + up]
    : [state.chosen ?? 0, 0];
  const cursor: Cell = [clamp(stack, 0, layout.count - 1), clamp(place, 0, layout.places - 1)];
  if (state.drag?.kind === 'piece' && state.byKeyboard) return handOf(session).drag?.moveTo(cursor);
  finishEditing(session);
  stackStore(session).setState({ cursor, chosen: cursor[0], byKeyboard: true });
  reveal(session, slotBox(layout, cursor));
}

/** With the move tool, it picks a piece up or puts it down. */
export function applyAtSlot(session: Session): void {
  const state = stackStore(session).getState();
  if (state.drag) return releaseStack(session);
  stepCursor(session, 0, 0);
  const [board, { cursor }] = [openBoard(session), stackStore(session).getState()];
  if (!board || !cursor || !state.cursor) return;
  if (state.tool === 'move') startCarrying(session, board, cursor);
  else
    editStacks(session, state.tool === 'eraser' ? 'Erase' : 'Paint', () => afterClick(board, state, cursor));
}

export function pickPiece(session: Session): void {
  const [board, { cursor }] = [openBoard(session), stackStore(session).getState()];
  const letter = board && cursor && letterAt(board.stacks, cursor);
  if (letter) chooseLetter(session, letter);
}

export function erasePiece(session: Session): void {
  const { cursor } = stackStore(session).getState();
  if (cursor) editStacks(session, 'Erase', ({ stacks }) => erased(stacks, [cursor]));
}

function choose(session: Session, chosen: number): void {
  const { cursor, byKeyboard } = stackStore(session).getState();
  stackStore(session).setState({ chosen, ...(byKeyboard && { cursor: [chosen, cursor?.[1] ?? 0] }) });
}

export function addStack(session: Session): void {
  editStacks(session, 'Add stack', ({ stacks }) => [...stacks, '']);
  choose(session, openBoard(session)!.stacks.length - 1);
}

/** The chosen stack, or else the last. */
export function stackToRemove(session: Session): number {
  return stackStore(session).getState().chosen ?? (openBoard(session)?.stacks.length ?? 0) - 1;
}

export function removeStack(session: Session): void {
  finishEditing(session);
  const index = stackToRemove(session);
  const pieces = openBoard(session)!.stacks[index].length;
  editStacks(session, 'Remove stack', ({ stacks }) => stacks.toSpliced(index, 1));
  if (pieces > 0) offerUndo(session, `Removing ${stackName(index)} dropped ${plural(pieces, 'piece')}.`);
}

export function shiftStack(session: Session, by: number): void {
  finishEditing(session);
  const from = stackStore(session).getState().chosen!;
  editStacks(session, 'Move stack', ({ stacks }) => reordered(stacks, from, from + by));
  choose(session, from + by);
}

/** For the status bar. */
export function describeSlot({ spec, stacks }: Board, { cursor, drag, byKeyboard }: StackState): string {
  if (!cursor || cursor[0] >= stacks.length) return '';
  const [name, letter] = [capitalise(stackName(cursor[0])), letterAt(stacks, cursor)];
  if (cursor[1] === GRIP)
    return `${name}: ${plural(stacks[cursor[0]].length, 'piece')} · Drag its number to move it`;
  const held = `${name}, place ${cursor[1] + 1} from the bottom: ${letter ? pieceName(spec, letter) : 'Empty'}`;
  return drag?.kind === 'piece' && byKeyboard
    ? `${held} · The arrows carry it, and Enter puts it down`
    : held;
}
