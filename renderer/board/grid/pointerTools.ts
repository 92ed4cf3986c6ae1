import { sameCell, type Cell } from '../../../shared/core/finding';
import { beginGesture, finishEditing, type Gesture } from '../../session/documents/editing';
import { noteOverhang } from './dropped';
import { gridStore, openGrid, pick, toolStamp, type GridState, type OpenGrid, type Tool } from './gridState';
import { cellAt, contains, wholeOf, writeGrid, type Grid, type Rect } from './model';
import { placeClip } from './regions';
import { liftSelection, placeFloating, rememberMove } from './selection';
import { floodCells, lineCells, overlap, paint, rectBetween, rectCells } from './shapes';
import { perSession, type Session } from '../../session/session';

/** The tools as a state machine over cells: idle, then a press starts a drag, then idle again. */

export interface Press {
  readonly secondary?: boolean;
  readonly shift?: boolean;
  readonly alt?: boolean;
}

interface Pointer {
  drag?: { readonly gesture: Gesture; readonly moveTo: (cell: Cell) => void };
}

const pointerOf = perSession((): Pointer => ({}));

export const STEP_NAMES: Readonly<Record<Tool, string>> = {
  brush: 'Paint',
  eraser: 'Erase',
  fill: 'Fill',
  rectangle: 'Rectangle',
  line: 'Line',
  select: 'Select',
};

export function press(session: Session, cell: Cell, how: Press = {}): void {
  finishEditing(session);
  const [open, state] = [openGrid(session), gridStore(session).getState()];
  if (!open) return;
  gridStore(session).setState({ cursor: cell, byKeyboard: false, anchor: null });
  const letters = cellAt(open.grid, cell);
  if (state.floating) {
    if (how.secondary) gridStore(session).setState({ floating: null });
    else placeFloating(session, cell);
  } else if (how.alt) {
    if (letters) pick(session, open.spec, letters);
  } else if (state.tool !== 'select') startPainting(session, open, state, cell, how);
  else if (how.secondary) gridStore(session).setState({ selection: null });
  else if (state.selection && contains(state.selection, cell))
    startMoving(session, open, state.selection, cell);
  else startSelecting(session, open.grid, state.selection, cell);
  pointerOf(session).drag?.moveTo(cell);
}

export function move(session: Session, cell: Cell, shift = false): void {
  const state = gridStore(session).getState();
  const moved = !sameCell(cell, state.cursor);
  if (moved || shift !== state.shift || state.byKeyboard)
    gridStore(session).setState({ cursor: cell, byKeyboard: false, shift });
  if (moved) pointerOf(session).drag?.moveTo(cell);
}

export function release(session: Session): void {
  pointerOf(session).drag?.gesture.end();
}

export function leave(session: Session): void {
  const { byKeyboard, floating } = gridStore(session).getState();
  if (!pointerOf(session).drag && !byKeyboard && !floating) gridStore(session).setState({ cursor: null });
}

function startDrag(
  session: Session,
  label: string,
  moveTo: (cell: Cell, gesture: Gesture) => void,
  onOver: (kept: boolean) => void,
): void {
  const gesture = beginGesture(session, label, (kept) => {
    pointerOf(session).drag = undefined;
    gridStore(session).setState({ dragging: false });
    onOver(kept);
  });
  if (!gesture) return;
  pointerOf(session).drag = { gesture, moveTo: (cell) => moveTo(cell, gesture) };
  gridStore(session).setState({ dragging: true });
}

/** The cells that a tool covers between two ends, before symmetry and the selection have their say. */
export function shapeCells(
  { spec, grid }: OpenGrid,
  state: GridState,
  from: Cell,
  to: Cell,
  shift: boolean,
): Cell[] {
  const { tool, lastPainted } = state;
  if (tool === 'fill') return floodCells(spec, grid, state.layer, from, state.selection);
  if (tool === 'line') return lineCells(from, to);
  if (tool !== 'rectangle' && shift && sameCell(from, to)) return lineCells(lastPainted ?? to, to);
  return rectCells(overlap(rectBetween(from, to), wholeOf(grid)));
}

/** Shapes are written into the draft as they grow, so the live check answers for the preview too. */
function startPainting(
  session: Session,
  open: OpenGrid,
  state: GridState,
  start: Cell,
  { secondary = false, shift = false }: Press,
): void {
  const { spec, grid, document } = open;
  const stamp = toolStamp(spec, state, secondary);
  const freehand = (state.tool === 'brush' || state.tool === 'eraser') && !shift;
  let [painted, last, lastPainted] = [grid, start, state.lastPainted];
  const moveTo = (cell: Cell, gesture: Gesture): void => {
    const cells = freehand ? lineCells(last, cell) : shapeCells(open, state, start, cell, shift);
    painted = paint(spec, freehand ? painted : grid, cells, stamp, state);
    lastPainted = [...cells, cell].findLast((one) => contains(wholeOf(grid), one)) ?? lastPainted;
    last = cell;
    gesture.show(writeGrid(spec, document, painted));
  };
  startDrag(session, STEP_NAMES[secondary ? 'eraser' : state.tool], moveTo, (kept) => {
    if (kept) gridStore(session).setState({ lastPainted });
  });
}

function startSelecting(session: Session, grid: Grid, earlier: Rect | null, start: Cell): void {
  const moveTo = (cell: Cell): void => {
    const deselects = earlier && sameCell(cell, start);
    gridStore(session).setState({
      selection: deselects ? null : overlap(rectBetween(start, cell), wholeOf(grid)),
    });
  };
  startDrag(session, STEP_NAMES.select, moveTo, (kept) => {
    if (!kept) gridStore(session).setState({ selection: earlier });
  });
}

function startMoving(session: Session, open: OpenGrid, selection: Rect, start: Cell): void {
  const { spec, grid, document } = open;
  const lifted = liftSelection(session, open, selection);
  let moved = selection;
  const moveTo = (cell: Cell, gesture: Gesture): void => {
    moved = { ...selection, x: selection.x + cell[0] - start[0], y: selection.y + cell[1] - start[1] };
    gesture.show(writeGrid(spec, document, placeClip(spec, lifted.beneath, lifted.clip, [moved.x, moved.y])));
    gridStore(session).setState({ selection: moved });
  };
  startDrag(session, 'Move selection', moveTo, (kept) => {
    gridStore(session).setState({ selection: !kept ? selection : overlap(moved, wholeOf(grid)) && moved });
    if (!kept) return;
    rememberMove(session, lifted);
    noteOverhang(session, open, lifted.clip, moved, 'Moving');
  });
}
