import { sameJson } from '../../../shared/base/json';
import { sameCell, type Cell } from '../../../shared/core/finding';
import { facing, movedBy, type Direction, type PlacedObject } from '../../../shared/core/objects';
import type { Gesture } from '../../session/documents/editing';
import type { Session } from '../../session/session';
import { viewOf, viewportStore } from '../canvas/viewport';
import { byCell, cellOf, startDrag } from './drag';
import { brushObject, gridStore, type GridState, type OpenGrid } from './gridState';
import { handleAt, handleRadius, handlesOf, type Handle } from './handles';
import { contains, wholeOf, writeGrid, type Spot } from './model';
import {
  brushedObjects,
  finishWiring,
  refuseForRoom,
  selectedIn,
  selectedObject,
  selectObject,
  stepName,
  withAdded,
  type Selected,
} from './objectEditing';
import {
  directionOfDrag,
  fits,
  keptInside,
  objectsAt,
  settled,
  stretched,
  turnedToFit,
  withObject,
} from './objectShapes';

/** The drags that place and change objects. Where there is no room, an object keeps its last shape that fitted. */

/** In cells: a press on a handle that strays less than this is a click. */
const CLICK_SLACK = 0.4;

export function handleUnder(session: Session, spot: Spot): Handle | undefined {
  const selected = selectedObject(session);
  const radius = handleRadius(viewOf(viewportStore(session).getState()).scale);
  return selected && handleAt(handlesOf(selected.type, selected.object, radius), spot, radius);
}

function show(gesture: Gesture, { spec, types, grid, document }: Selected, changed?: PlacedObject): void {
  if (changed && fits(types, grid, changed))
    gesture.show(writeGrid(spec, document, withObject(grid, changed)));
}

function strays(from: Spot, to: Spot): boolean {
  return Math.hypot(to[0] - from[0], to[1] - from[1]) > CLICK_SLACK;
}

export function startOnHandle(session: Session, handle: Handle, start: Spot): void {
  const selected = selectedObject(session)!;
  if (handle.kind === 'resize') startResizing(session, selected, handle.side);
  else if (handle.kind === 'turn') startTurning(session, selected, start);
  else startLinking(session, selected, handle.link, start);
}

function startResizing(session: Session, selected: Selected, side: Direction): void {
  const { type, object } = selected;
  const axis = side === 'left' || side === 'right' ? 0 : 1;
  startDrag(session, stepName('Resize', type), (spot, gesture) =>
    show(gesture, selected, stretched(type, object, side, Math.round(spot[axis]))),
  );
}

/** A click turns it once, and a drag makes it face the pointer. */
function startTurning(session: Session, selected: Selected, start: Spot): void {
  const { types, type, grid, object } = selected;
  const next = turnedToFit(types, grid, object);
  let isDrag = false;
  const moveTo = (spot: Spot, gesture: Gesture): void => {
    isDrag ||= strays(start, spot);
    if (!isDrag) return show(gesture, selected, next);
    const way = directionOfDrag(
      type,
      spot[0] - object.x - object.width / 2,
      spot[1] - object.y - object.height / 2,
    );
    show(gesture, selected, way && settled(types, grid, facing(object, way)));
  };
  startDrag(session, stepName('Turn', type), moveTo, (kept) => {
    if (kept && !isDrag && !next) refuseForRoom(session, 'turn', type);
  });
}

/** After a mere click on the handle, the wire follows the pointer until the next click. */
function startLinking(session: Session, { type }: Selected, link: string, start: Spot): void {
  let end = start;
  const moveTo = (spot: Spot): void => gridStore(session).setState({ wiring: { link, end: (end = spot) } });
  startDrag(session, stepName('Link', type), moveTo, (kept) => {
    if (kept && strays(start, end)) finishWiring(session, link, cellOf(end));
    else gridStore(session).setState({ wiring: kept ? { link } : null });
  });
}

/** Selects and drags the object on a cell, if there is one. A second click selects the one under it. */
export function grabObject(session: Session, open: OpenGrid, { objectId }: GridState, start: Cell): boolean {
  const here = objectsAt(open.spec.objects ?? {}, open.grid, start);
  if (here.length === 0) return false;
  const again = here.findIndex(({ id }) => id === objectId);
  const selected = selectedIn(open, here[Math.max(0, again)].id)!;
  const { grid, type, object } = selected;
  let isDrag = false;
  const moveTo = (cell: Cell, gesture: Gesture): void => {
    isDrag ||= !sameCell(cell, start);
    const moved = keptInside(grid, movedBy(object, cell[0] - start[0], cell[1] - start[1]));
    // One that overlaps another in the file may still be put back.
    if (sameJson(moved, object)) gesture.show(open.document);
    else if (isDrag) show(gesture, selected, moved);
  };
  selectObject(session, object.id);
  startDrag(session, stepName('Move', type), byCell(moveTo), (kept) => {
    if (kept && !isDrag) selectObject(session, here[(again + 1) % here.length].id);
  });
  return true;
}

export function startPlacing(session: Session, open: OpenGrid, state: GridState, start: Cell): void {
  const { spec, grid, document } = open;
  const type = spec.objects![brushObject(spec, state)!.type];
  let placed: string | undefined;
  const moveTo = (cell: Cell, gesture: Gesture): void => {
    const added = brushedObjects(open, state, start, cell);
    if (added.length === 0) return;
    gesture.show(writeGrid(spec, document, withAdded(grid, added)));
    placed = added[0].id;
  };
  gridStore(session).setState({ objectId: null });
  if (!contains(state.selection ?? wholeOf(grid), start)) return;
  startDrag(session, stepName('Place', type), byCell(moveTo), (kept) => {
    if (kept && placed) selectObject(session, placed);
    else if (kept) refuseForRoom(session, 'place', type);
  });
}
