import type { Cell } from '../../../shared/core/finding';
import { clamp } from '../../../shared/base/numbers';
import { cancelGesture, finishEditing } from '../../session/documents/editing';
import { useView } from '../../session/view';
import { reveal } from '../canvas/viewport';
import { editGrid, openGrid, pick, toolStamp, useGrid } from './gridState';
import { cellAt, type Grid } from './model';
import { shapeCells, STEP_NAMES } from './pointerTools';
import { nudgeSelection, placeFloating } from './selection';
import { paint, rectBetween } from './shapes';

function clamped({ width, height }: Grid, [x, y]: Cell): Cell {
  return [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
}

function cursorOn(grid: Grid): Cell {
  return clamped(grid, useGrid.getState().cursor ?? [0, grid.height - 1]);
}

function putCursor(cursor: Cell): void {
  useGrid.setState({ cursor, byKeyboard: true, shift: false });
  reveal({ x: cursor[0], y: cursor[1], width: 1, height: 1 });
}

/** Moves the selection's content if there is one, else the cursor. The first press only shows the cursor. */
export function arrow(dx: number, dy: number): void {
  finishEditing();
  const [open, { selection, cursor }] = [openGrid(), useGrid.getState()];
  if (!open) return;
  if (selection) return nudgeSelection(dx, dy);
  const [x, y] = cursorOn(open.grid);
  putCursor(cursor ? clamped(open.grid, [x + dx, y + dy]) : [x, y]);
}

/** The selection's corner at the cursor moves, and the opposite one stays. */
export function extendSelection(dx: number, dy: number): void {
  finishEditing();
  const [open, { selection, floating }] = [openGrid(), useGrid.getState()];
  if (!open || floating) return;
  const cursor = cursorOn(open.grid);
  const { x, y, width, height } = selection ?? rectBetween(cursor, cursor);
  const ends = (at: number, low: number, high: number): number[] => (at === low ? [high, low] : [low, high]);
  const [[fixedX, freeX], [fixedY, freeY]] = [
    ends(cursor[0], x, x + width - 1),
    ends(cursor[1], y, y + height - 1),
  ];
  const corner = clamped(open.grid, [freeX + dx, freeY + dy]);
  useGrid.setState({ selection: rectBetween(clamped(open.grid, [fixedX, fixedY]), corner), anchor: null });
  putCursor(corner);
}

export function applyAtCursor(): void {
  finishEditing();
  const [open, state] = [openGrid(), useGrid.getState()];
  if (!open) return;
  if (state.floating && state.cursor) return placeFloating(state.cursor);
  const cursor = cursorOn(open.grid);
  putCursor(cursor);
  if (!state.cursor) return;
  if (state.tool === 'select')
    return useGrid.setState({ selection: state.selection ? null : rectBetween(cursor, cursor) });
  if ((state.tool === 'line' || state.tool === 'rectangle') && !state.anchor)
    return useGrid.setState({ anchor: cursor });
  const cells = shapeCells(open, state, state.anchor ?? cursor, cursor, false);
  editGrid(STEP_NAMES[state.tool], ({ spec, grid }) =>
    paint(spec, grid, cells, toolStamp(spec, state, false), state),
  );
  useGrid.setState({ anchor: null, lastPainted: cursor });
}

export function pickAtCursor(): void {
  const [open, { cursor }] = [openGrid(), useGrid.getState()];
  const letters = open && cursor && cellAt(open.grid, cursor);
  if (letters) pick(open.spec, letters);
}

/** The first that applies: undo the gesture in progress, drop the paste, deselect. */
export function cancel(): void {
  if (cancelGesture()) return;
  const { anchor, floating, selection } = useGrid.getState();
  if (anchor) useGrid.setState({ anchor: null });
  else if (floating) useGrid.setState({ floating: null });
  else if (selection) useGrid.setState({ selection: null });
  else useView.setState({ overlay: null });
}
