import { sameCell, type Cell } from '../../../shared/core/finding';
import { sameJson } from '../../../shared/base/json';
import { finishEditing, type Gesture } from '../../session/documents/editing';
import type { Press } from '../canvas/useFrameInput';
import { byCell, cellOf, pointerOf, startDrag } from './drag';
import { noteOverhang } from './dropped';
import {
  brushObject,
  erasesObjects,
  gridStore,
  openGrid,
  pick,
  toolStamp,
  type GridState,
  type OpenGrid,
  type Tool,
} from './gridState';
import { contains, wholeOf, writeGrid, type Grid, type Rect, type Spot } from './model';
import { erasedAt, finishWiring } from './objectEditing';
import { grabObject, handleUnder, startOnHandle, startPlacing } from './objectPointer';
import { placeClip } from './regions';
import { liftSelection, placeFloating, rememberMove } from './selection';
import { floodCells, lineCells, overlap, paint, reach, rectBetween, rectCells } from './shapes';
import type { Session } from '../../session/session';

/** The tools as a state machine over cells: idle, then a press starts a drag, then idle again. */

export const STEP_NAMES: Readonly<Record<Tool, string>> = {
  brush: 'Paint',
  eraser: 'Erase',
  fill: 'Fill',
  rectangle: 'Rectangle',
  line: 'Line',
  select: 'Select',
};

export function press(session: Session, spot: Spot, how: Press = {}): void {
  finishEditing(session);
  const [open, state, cell] = [openGrid(session), gridStore(session).getState(), cellOf(spot)];
  if (!open) return;
  gridStore(session).setState({ cursor: cell, byKeyboard: false, anchor: null });
  const handle = handleUnder(session, spot);
  if (how.secondary && (state.floating || state.wiring))
    gridStore(session).setState({ floating: null, wiring: null });
  else if (state.floating) placeFloating(session, cell);
  else if (state.wiring) finishWiring(session, state.wiring.link, cell);
  else if (how.alt) pick(session, open, cell);
  else if (handle && !how.secondary) startOnHandle(session, handle, spot);
  else if (state.tool === 'select') pressToSelect(session, open, state, cell, how);
  else if (how.secondary || state.tool === 'eraser' || !brushObject(open.spec, state))
    startPainting(session, open, state, cell, how);
  else if (how.shift || !grabObject(session, open, state, cell)) startPlacing(session, open, state, cell);
  pointerOf(session).drag?.moveTo(spot);
}

function pressToSelect(session: Session, open: OpenGrid, state: GridState, cell: Cell, how: Press): void {
  if (how.secondary) gridStore(session).setState({ selection: null, objectId: null });
  else if (state.selection && contains(state.selection, cell))
    startMoving(session, open, state.selection, cell);
  else if (how.shift || !grabObject(session, open, state, cell))
    startSelecting(session, open.grid, state, cell);
}

export function move(session: Session, spot: Spot, shift = false): void {
  const [state, cell, { drag }] = [gridStore(session).getState(), cellOf(spot), pointerOf(session)];
  const handle = drag ? state.handle : (handleUnder(session, spot) ?? null);
  if (
    !sameCell(cell, state.cursor) ||
    shift !== state.shift ||
    state.byKeyboard ||
    !sameJson(handle, state.handle)
  )
    gridStore(session).setState({ cursor: cell, byKeyboard: false, shift, handle });
  drag?.moveTo(spot);
}

export function release(session: Session): void {
  pointerOf(session).drag?.gesture.end();
}

export function leave(session: Session): void {
  const { byKeyboard, floating } = gridStore(session).getState();
  if (!pointerOf(session).drag && !byKeyboard && !floating)
    gridStore(session).setState({ cursor: null, handle: null });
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
  const onObjects = (secondary || state.tool === 'eraser') && erasesObjects(open, state, start);
  const freehand = (state.tool === 'brush' || state.tool === 'eraser') && !shift;
  let [painted, last, lastPainted] = [grid, start, state.lastPainted];
  const moveTo = (cell: Cell, gesture: Gesture): void => {
    const cells = freehand ? lineCells(last, cell) : shapeCells(open, state, start, cell, shift);
    const under = freehand ? painted : grid;
    painted = onObjects
      ? erasedAt(under, reach(grid, cells, state))
      : paint(spec, under, cells, stamp, state);
    lastPainted = [...cells, cell].findLast((one) => contains(wholeOf(grid), one)) ?? lastPainted;
    last = cell;
    gesture.show(writeGrid(spec, document, painted));
  };
  startDrag(session, STEP_NAMES[secondary ? 'eraser' : state.tool], byCell(moveTo), (kept) => {
    if (kept) gridStore(session).setState({ lastPainted });
  });
}

function startSelecting(
  session: Session,
  grid: Grid,
  { selection: earlier, objectId }: GridState,
  start: Cell,
): void {
  const moveTo = (cell: Cell): void => {
    const deselects = (earlier ?? objectId) !== null && sameCell(cell, start);
    gridStore(session).setState({
      objectId: null,
      selection: deselects ? null : overlap(rectBetween(start, cell), wholeOf(grid)),
    });
  };
  startDrag(session, STEP_NAMES.select, byCell(moveTo), (kept) => {
    if (!kept) gridStore(session).setState({ selection: earlier, objectId });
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
  startDrag(session, 'Move selection', byCell(moveTo), (kept) => {
    gridStore(session).setState({ selection: !kept ? selection : overlap(moved, wholeOf(grid)) && moved });
    if (!kept) return;
    rememberMove(session, lifted);
    noteOverhang(session, open, lifted.clip, moved, 'Moving');
  });
}
