import { sameCell, type Cell } from '../../../shared/core/finding';
import {
  covers,
  flipped,
  freshId,
  isOnGrid,
  linked,
  movedBy,
  turned,
  unlinked,
  type Direction,
  type ObjectSpec,
  type ObjectSpecs,
  type PlacedObject,
} from '../../../shared/core/objects';
import { finishEditing } from '../../session/documents/editing';
import { dismiss, refuse } from '../../session/notices';
import { perSession, type Session } from '../../session/session';
import { reveal } from '../canvas/viewport';
import {
  brushObject,
  editGrid,
  gridStore,
  openGrid,
  setTools,
  type GridState,
  type OpenGrid,
} from './gridState';
import { contains, wholeOf, type Grid } from './model';
import {
  drawnOut,
  fits,
  keptInside,
  objectsAt,
  settled,
  stretched,
  turnedToFit,
  withMirrors,
  withObject,
  withoutObjects,
} from './objectShapes';

/** What the keys, the menus and the inspector do to objects. Each is one undo step. */

export interface Selected extends OpenGrid {
  readonly types: ObjectSpecs;
  readonly type: ObjectSpec;
  readonly object: PlacedObject;
}

export function selectedIn(open: OpenGrid | undefined, id: string | null): Selected | undefined {
  const object = id === null ? undefined : open?.grid.objects?.find((one) => one.id === id);
  const types = open?.spec.objects;
  return object && types && { ...open, types, type: types[object.type], object };
}

export function selectedObject(session: Session): Selected | undefined {
  return selectedIn(openGrid(session), gridStore(session).getState().objectId);
}

export function selectObject(session: Session, objectId: string | null): void {
  gridStore(session).setState({ objectId, selection: null, wiring: null, handle: null });
}

export function stepName(verb: string, { label }: ObjectSpec): string {
  return `${verb} ${label.toLowerCase()}`;
}

const refusals = perSession(() => ({ last: 0 }));

export function refuseForRoom(session: Session, verb: string, { label }: ObjectSpec): void {
  dismiss(session, refusals(session).last);
  refusals(session).last = refuse(session, `There is no room to ${verb} the ${label.toLowerCase()} there.`);
}

/** What the brush would add for a drag between two cells: its object first, then any mirror images. */
export function brushedObjects(
  { spec, grid }: OpenGrid,
  state: GridState,
  from: Cell,
  to: Cell,
): PlacedObject[] {
  const [types, model] = [spec.objects, brushObject(spec, state)];
  if (!types || !model || !contains(state.selection ?? wholeOf(grid), from)) return [];
  const id = freshId(model.type, new Set(grid.objects?.map((one) => one.id)));
  const usual = { ...model, id, x: from[0], y: from[1] };
  const object = sameCell(from, to)
    ? (settled(types, grid, usual) ?? turnedToFit(types, grid, usual))
    : keptInside(grid, drawnOut(types[model.type], usual, from, to));
  return object && fits(types, grid, object) ? withMirrors(types, grid, object, state.symmetry) : [];
}

export function withAdded(grid: Grid, objects: readonly PlacedObject[]): Grid {
  return { ...grid, objects: [...(grid.objects ?? []), ...objects] };
}

export function erasedAt(grid: Grid, cells: readonly Cell[]): Grid {
  return withoutObjects(grid, (object) => cells.some((cell) => covers(object, cell)));
}

/** Enter on a cell: selects each object there in turn, then none. On a free cell the brush places one. */
export function selectOrPlace(session: Session, open: OpenGrid, cell: Cell): void {
  const state = gridStore(session).getState();
  const types = open.spec.objects!;
  const here = objectsAt(types, open.grid, cell);
  if (here.length > 0)
    return selectObject(session, here.at(here.findIndex(({ id }) => id === state.objectId) + 1)?.id ?? null);
  const model = brushObject(open.spec, state);
  if (!model) return;
  const added = brushedObjects(open, state, cell, cell);
  if (added.length === 0) return refuseForRoom(session, 'place', types[model.type]);
  editGrid(session, stepName('Place', types[model.type]), ({ grid }) => withAdded(grid, added));
  selectObject(session, added[0].id);
}

/** `change` gives undefined where there is no room. The keyboard's cursor stays on the object. */
function reshape(
  session: Session,
  verb: string,
  change: (selected: Selected) => PlacedObject | undefined,
): void {
  finishEditing(session);
  const selected = selectedObject(session);
  if (!selected) return;
  const changed = change(selected);
  if (!changed) return refuseForRoom(session, verb.toLowerCase(), selected.type);
  editGrid(session, stepName(verb, selected.type), ({ grid }) => withObject(grid, changed));
  if (gridStore(session).getState().byKeyboard)
    gridStore(session).setState({ cursor: [changed.x, changed.y] });
  reveal(session, changed);
}

/** It hops over whatever is in its way, and stays if there is no free place before the edge. */
export function nudgeObject(session: Session, dx: number, dy: number): void {
  reshape(session, 'Move', ({ types, grid, object }) => {
    let moved = keptInside(grid, movedBy(object, dx, dy));
    for (; isOnGrid(moved, grid.width, grid.height); moved = movedBy(moved, dx, dy))
      if (fits(types, grid, moved)) return moved;
    return object;
  });
}

/** Moves its right or its bottom side, or the opposite one where only that has room. */
export function growObject(session: Session, dx: number, dy: number): void {
  reshape(session, 'Resize', ({ types, type, grid, object }) => {
    const { x, y, width, height } = object;
    const sides: [Direction, number][] =
      dx === 0
        ? [
            ['down', y + height + dy],
            ['up', y - dy],
          ]
        : [
            ['right', x + width + dx],
            ['left', x - dx],
          ];
    return sides
      .map(([side, line]) => stretched(type, object, side, line))
      .find((one) => fits(types, grid, one));
  });
}

/** To the next way that its type allows and that has room: 1 looks clockwise, and 3 anticlockwise. */
export function turnSelectedObject(session: Session, turn: 1 | 3): void {
  reshape(session, 'Turn', ({ types, grid, object }) => turnedToFit(types, grid, object, turn));
}

/** Turns the selected object, or else the one on the brush. */
export function turnObject(session: Session): void {
  if (selectedObject(session)) return turnSelectedObject(session, 1);
  const { spec } = openGrid(session)!;
  const model = brushObject(spec, gridStore(session).getState());
  if (model) setTools(session, { model: turned(spec.objects![model.type], model) });
}

export function flipObject(session: Session, axis: 'x' | 'y'): void {
  reshape(session, 'Flip', ({ type, object }) => flipped(type, object, axis, object));
}

export function deleteObject(session: Session, label?: string): void {
  const selected = selectedObject(session);
  if (!selected) return;
  editGrid(session, label ?? stepName('Delete', selected.type), ({ grid }) =>
    withoutObjects(grid, ({ id }) => id === selected.object.id),
  );
}

/** The objects that one of the selected object's links may lead to. */
export function targetsOf({ grid, type, object }: Selected, link: string): PlacedObject[] {
  return grid.objects!.filter((other) => other.id !== object.id && type.links[link].to.includes(other.type));
}

export function targetAt(selected: Selected, link: string, cell: Cell): PlacedObject | undefined {
  return targetsOf(selected, link).findLast((target) => covers(target, cell));
}

/** Makes the wire, or cuts it if it is there. */
export function toggleLink(session: Session, link: string, to: string): void {
  finishEditing(session);
  const selected = selectedObject(session);
  if (!selected) return;
  const { types, type, object } = selected;
  const cuts = object.links[link].includes(to);
  editGrid(session, stepName(cuts ? 'Unlink' : 'Link', type), ({ grid }) => ({
    ...grid,
    objects: (cuts ? unlinked : linked)(types, grid.objects!, object.id, link, to),
  }));
}

/** Starts a wire that follows the cursor. Each further call takes the object's next link. */
export function startWiring(session: Session): void {
  const selected = selectedObject(session);
  if (!selected) return;
  const { wiring, cursor } = gridStore(session).getState();
  const links = Object.keys(selected.type.links);
  const { x, y } = selected.object;
  setTools(session, {
    wiring: { link: links[(links.indexOf(wiring?.link ?? '') + 1) % links.length] },
    ...(!cursor && { cursor: [x, y], byKeyboard: true }),
  });
}

/** Ends the wire on a cell. Where nothing takes it, it is dropped. */
export function finishWiring(session: Session, link: string, cell: Cell): void {
  const selected = selectedObject(session);
  const target = selected && targetAt(selected, link, cell);
  gridStore(session).setState({ wiring: null });
  if (target) toggleLink(session, link, target.id);
}
