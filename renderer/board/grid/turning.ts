import { clamp } from '../../../shared/base/numbers';
import type { GridSpec } from '../../../shared/core/grid';
import {
  allowsExtent,
  DIRECTIONS,
  extentOf,
  movedBy,
  opposite,
  type ObjectSpec,
  type PlacedObject,
} from '../../../shared/core/objects';
import { finishEditing } from '../../session/documents/editing';
import { refuse } from '../../session/notices';
import type { Session } from '../../session/session';
import { noteOverhang } from './dropped';
import { editGrid, gridStore, openGrid, type OpenGrid } from './gridState';
import { cellAt, makeGrid, wholeOf, type Rect } from './model';
import { turnSelectedObject } from './objectEditing';
import { fits } from './objectShapes';
import { placeClip, type Clip } from './regions';
import { liftSelection, onlyLayer, rememberMove } from './selection';
import { cellPointer, pointedProperties, turnedWays } from './ways';

/** Quarter turns clockwise. */
export type Turn = 1 | 3;

/** It faces the turned way if its type allows, else along the same line. Undefined if it cannot lie that way. */
function turnedObject(
  type: ObjectSpec,
  object: PlacedObject,
  clip: Clip,
  turn: Turn,
): PlacedObject | undefined {
  const { x, y, width, height } = object;
  const corner = turn === 1 ? { x: clip.height - y - height, y: x } : { x: y, y: clip.width - x - width };
  const ahead = DIRECTIONS[(DIRECTIONS.indexOf(object.direction) + turn) % 4];
  const properties = pointedProperties(type, object, turnedWays(turn));
  return [ahead, opposite(ahead), object.direction]
    .map((direction) => ({ ...object, ...corner, width: height, height: width, direction, properties }))
    .find((one) => type.directions.includes(one.direction) && allowsExtent(type, extentOf(one)));
}

/** The clip a quarter turned, or the reason why it cannot be. */
export function turnedClip(spec: GridSpec, clip: Clip, turn: Turn): Clip | string {
  const objects: PlacedObject[] = [];
  for (const object of clip.objects ?? []) {
    const type = spec.objects![object.type];
    const turned = turnedObject(type, object, clip, turn);
    if (!turned) return `The ${type.label.toLowerCase()} cannot lie the other way.`;
    objects.push(turned);
  }
  const pointed = cellPointer(spec, turnedWays(turn));
  const grid = makeGrid(clip.height, clip.width, (x, y) =>
    pointed(cellAt(clip, turn === 1 ? [y, clip.height - 1 - x] : [clip.width - 1 - y, x])!),
  );
  return { ...clip, ...grid, objects: clip.objects && objects };
}

/** About its middle, so that four turns bring it back, and pushed in from the grid's edge where there is room. */
function turnedRect({ x, y, width, height }: Rect, bounds: Rect): Rect {
  const shift = Math.trunc((width - height) / 2);
  const inside = (at: number, room: number): number => clamp(at, Math.min(0, room), Math.max(0, room));
  return {
    ...{ x: inside(x + shift, bounds.width - height), y: inside(y - shift, bounds.height - width) },
    ...{ width: height, height: width },
  };
}

/** Acts on the floating paste, else the selected object or cells, else the whole grid. */
export function turnSelection(session: Session, turn: Turn): void {
  finishEditing(session);
  const [open, { floating, selection, objectId }] = [openGrid(session), gridStore(session).getState()];
  if (!open) return;
  if (objectId) return turnSelectedObject(session, turn);
  const refusal = floating
    ? turnFloating(session, open.spec, floating, turn)
    : turnCells(session, open, selection, turn);
  if (refusal) refuse(session, `Nothing was turned. ${refusal}`);
}

function turnFloating(session: Session, spec: GridSpec, floating: Clip, turn: Turn): string | undefined {
  const clip = turnedClip(spec, floating, turn);
  if (typeof clip === 'string') return clip;
  gridStore(session).setState({ floating: clip });
  return undefined;
}

function turnCells(session: Session, open: OpenGrid, selection: Rect | null, turn: Turn): string | undefined {
  const { spec, grid } = open;
  const [whole, label] = [wholeOf(grid), turn === 1 ? 'Turn clockwise' : 'Turn anticlockwise'];
  const rect = selection ?? whole;
  const isAll = (['x', 'y', 'width', 'height'] as const).every((side) => rect[side] === whole[side]);
  const lifted = liftSelection(session, open, rect);
  const turnsGrid = isAll && onlyLayer(session) === null;
  // The grid itself also has any object that lies over its edge.
  const clip = turnedClip(spec, turnsGrid ? grid : lifted.clip, turn);
  if (typeof clip === 'string') return clip;
  if (turnsGrid) {
    editGrid(session, label, () => clip);
    if (selection) gridStore(session).setState({ selection: wholeOf(clip) });
    return undefined;
  }
  const at = turnedRect(rect, whole);
  const blocked = clip.objects?.find(
    (object) => !fits(spec.objects!, lifted.beneath, movedBy(object, at.x, at.y)),
  );
  if (blocked) return `There is no room for the ${spec.objects![blocked.type].label.toLowerCase()}.`;
  // Unlike a move, a turn is not aimed, so it pushes out no object.
  const { cells } = placeClip(spec, lifted.beneath, clip, [at.x, at.y]);
  const arriving = clip.objects?.map((object) => movedBy(object, at.x, at.y)) ?? [];
  editGrid(session, label, () => ({ ...grid, cells, objects: lifted.beneath.objects?.concat(arriving) }));
  if (selection) gridStore(session).setState({ selection: at });
  rememberMove(session, { clip, beneath: lifted.beneath });
  noteOverhang(session, open, clip, at, 'Turning');
  return undefined;
}
