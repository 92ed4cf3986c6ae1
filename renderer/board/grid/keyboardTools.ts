import type { Cell } from '../../../shared/core/finding';
import { clamp } from '../../../shared/base/numbers';
import { cancelGesture, finishEditing } from '../../session/documents/editing';
import { viewStore } from '../../session/view';
import { reveal } from '../canvas/viewport';
import { brushObject, editGrid, erasesObjects, gridStore, openGrid, pick, toolStamp } from './gridState';
import type { Grid } from './model';
import {
  erasedAt,
  finishWiring,
  growObject,
  nudgeObject,
  selectObject,
  selectOrPlace,
} from './objectEditing';
import { objectsAt } from './objectShapes';
import { shapeCells, STEP_NAMES } from './pointerTools';
import { nudgeSelection, placeFloating } from './selection';
import { paint, reach, rectBetween } from './shapes';
import type { Session } from '../../session/session';

function clamped({ width, height }: Grid, [x, y]: Cell): Cell {
  return [clamp(x, 0, width - 1), clamp(y, 0, height - 1)];
}

function cursorOn(session: Session, grid: Grid): Cell {
  return clamped(grid, gridStore(session).getState().cursor ?? [0, grid.height - 1]);
}

function putCursor(session: Session, cursor: Cell): void {
  gridStore(session).setState({ cursor, byKeyboard: true, shift: false });
  reveal(session, { x: cursor[0], y: cursor[1], width: 1, height: 1 });
}

/** Moves the selected object or the selection's content if there is one, else the cursor. The first press only shows the cursor. */
export function arrow(session: Session, dx: number, dy: number): void {
  finishEditing(session);
  const [open, { selection, cursor, objectId, wiring }] = [openGrid(session), gridStore(session).getState()];
  if (!open) return;
  if (objectId && !wiring) return nudgeObject(session, dx, dy);
  if (selection) return nudgeSelection(session, dx, dy);
  const [x, y] = cursorOn(session, open.grid);
  putCursor(session, cursor ? clamped(open.grid, [x + dx, y + dy]) : [x, y]);
}

/** The selection's corner at the cursor moves, and the opposite one stays. A selected object is resized. */
export function extendSelection(session: Session, dx: number, dy: number): void {
  finishEditing(session);
  const [open, { selection, floating, objectId }] = [openGrid(session), gridStore(session).getState()];
  if (!open || floating) return;
  if (objectId) return growObject(session, dx, dy);
  const cursor = cursorOn(session, open.grid);
  const { x, y, width, height } = selection ?? rectBetween(cursor, cursor);
  const ends = (at: number, low: number, high: number): number[] => (at === low ? [high, low] : [low, high]);
  const [[fixedX, freeX], [fixedY, freeY]] = [
    ends(cursor[0], x, x + width - 1),
    ends(cursor[1], y, y + height - 1),
  ];
  const corner = clamped(open.grid, [freeX + dx, freeY + dy]);
  gridStore(session).setState({
    selection: rectBetween(clamped(open.grid, [fixedX, fixedY]), corner),
    anchor: null,
  });
  putCursor(session, corner);
}

export function applyAtCursor(session: Session): void {
  finishEditing(session);
  const [open, state] = [openGrid(session), gridStore(session).getState()];
  if (!open) return;
  if (state.floating && state.cursor) return placeFloating(session, state.cursor);
  const cursor = cursorOn(session, open.grid);
  putCursor(session, cursor);
  if (!state.cursor) return;
  if (state.wiring) return finishWiring(session, state.wiring.link, cursor);
  const isOnObject = objectsAt(open.spec.objects ?? {}, open.grid, cursor).length > 0;
  if (state.objectId && !isOnObject) return selectObject(session, null);
  if (
    state.tool === 'select'
      ? isOnObject && !state.selection
      : state.tool === 'brush' && brushObject(open.spec, state)
  )
    return selectOrPlace(session, open, cursor);
  if (state.tool === 'select')
    return gridStore(session).setState({ selection: state.selection ? null : rectBetween(cursor, cursor) });
  if ((state.tool === 'line' || state.tool === 'rectangle') && !state.anchor)
    return gridStore(session).setState({ anchor: cursor });
  const cells = shapeCells(open, state, state.anchor ?? cursor, cursor, false);
  editGrid(session, STEP_NAMES[state.tool], ({ spec, grid }) =>
    state.tool === 'eraser' && erasesObjects(open, state, cursor)
      ? erasedAt(grid, reach(grid, cells, state))
      : paint(spec, grid, cells, toolStamp(spec, state, false), state),
  );
  gridStore(session).setState({ anchor: null, lastPainted: cursor });
}

export function pickAtCursor(session: Session): void {
  const [open, { cursor }] = [openGrid(session), gridStore(session).getState()];
  if (open && cursor) pick(session, open, cursor);
}

/** The first that applies: undo the gesture in progress, drop the wire or the paste, deselect. */
export function cancel(session: Session): void {
  if (cancelGesture(session)) return;
  const { anchor, floating, selection, wiring, objectId } = gridStore(session).getState();
  if (anchor) gridStore(session).setState({ anchor: null });
  else if (wiring) gridStore(session).setState({ wiring: null });
  else if (objectId) selectObject(session, null);
  else if (floating) gridStore(session).setState({ floating: null });
  else if (selection) gridStore(session).setState({ selection: null });
  else viewStore(session).setState({ overlay: null });
}
