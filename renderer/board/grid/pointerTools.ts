import { sameCell, type Cell } from '../../../shared/core/finding';
import { beginGesture, finishEditing, type Gesture } from '../../session/documents/editing';
import { noteOverhang } from './dropped';
import { openGrid, pick, toolStamp, useGrid, type GridState, type OpenGrid, type Tool } from './gridState';
import { cellAt, contains, wholeOf, writeGrid, type Grid, type Rect } from './model';
import { placeClip } from './regions';
import { liftSelection, placeFloating, rememberMove } from './selection';
import { floodCells, lineCells, overlap, paint, rectBetween, rectCells } from './shapes';

/** The tools as a state machine over cells: idle, then a press starts a drag, then idle again. */

export interface Press {
  readonly secondary?: boolean;
  readonly shift?: boolean;
  readonly alt?: boolean;
}

let drag: { readonly gesture: Gesture; readonly moveTo: (cell: Cell) => void } | undefined;

export const STEP_NAMES: Readonly<Record<Tool, string>> = {
  brush: 'Paint',
  eraser: 'Erase',
  fill: 'Fill',
  rectangle: 'Rectangle',
  line: 'Line',
  select: 'Select',
};

export function press(cell: Cell, how: Press = {}): void {
  finishEditing();
  const [open, state] = [openGrid(), useGrid.getState()];
  if (!open) return;
  useGrid.setState({ cursor: cell, byKeyboard: false, anchor: null });
  const letters = cellAt(open.grid, cell);
  if (state.floating) {
    if (how.secondary) useGrid.setState({ floating: null });
    else placeFloating(cell);
  } else if (how.alt) {
    if (letters) pick(open.spec, letters);
  } else if (state.tool !== 'select') startPainting(open, state, cell, how);
  else if (how.secondary) useGrid.setState({ selection: null });
  else if (state.selection && contains(state.selection, cell)) startMoving(open, state.selection, cell);
  else startSelecting(open.grid, state.selection, cell);
  drag?.moveTo(cell);
}

export function move(cell: Cell, shift = false): void {
  const state = useGrid.getState();
  const moved = !sameCell(cell, state.cursor);
  if (moved || shift !== state.shift || state.byKeyboard)
    useGrid.setState({ cursor: cell, byKeyboard: false, shift });
  if (moved) drag?.moveTo(cell);
}

export function release(): void {
  drag?.gesture.end();
}

export function leave(): void {
  const { byKeyboard, floating } = useGrid.getState();
  if (!drag && !byKeyboard && !floating) useGrid.setState({ cursor: null });
}

function startDrag(
  label: string,
  moveTo: (cell: Cell, gesture: Gesture) => void,
  onOver: (kept: boolean) => void,
): void {
  const gesture = beginGesture(label, (kept) => {
    drag = undefined;
    useGrid.setState({ dragging: false });
    onOver(kept);
  });
  if (!gesture) return;
  drag = { gesture, moveTo: (cell) => moveTo(cell, gesture) };
  useGrid.setState({ dragging: true });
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
  startDrag(STEP_NAMES[secondary ? 'eraser' : state.tool], moveTo, (kept) => {
    if (kept) useGrid.setState({ lastPainted });
  });
}

function startSelecting(grid: Grid, earlier: Rect | null, start: Cell): void {
  const moveTo = (cell: Cell): void => {
    const deselects = earlier && sameCell(cell, start);
    useGrid.setState({ selection: deselects ? null : overlap(rectBetween(start, cell), wholeOf(grid)) });
  };
  startDrag(STEP_NAMES.select, moveTo, (kept) => {
    if (!kept) useGrid.setState({ selection: earlier });
  });
}

function startMoving(open: OpenGrid, selection: Rect, start: Cell): void {
  const { spec, grid, document } = open;
  const lifted = liftSelection(open, selection);
  let moved = selection;
  const moveTo = (cell: Cell, gesture: Gesture): void => {
    moved = { ...selection, x: selection.x + cell[0] - start[0], y: selection.y + cell[1] - start[1] };
    gesture.show(writeGrid(spec, document, placeClip(spec, lifted.beneath, lifted.clip, [moved.x, moved.y])));
    useGrid.setState({ selection: moved });
  };
  startDrag('Move selection', moveTo, (kept) => {
    useGrid.setState({ selection: !kept ? selection : overlap(moved, wholeOf(grid)) && moved });
    if (!kept) return;
    rememberMove(lifted);
    noteOverhang(open, lifted.clip, moved, 'Moving');
  });
}
