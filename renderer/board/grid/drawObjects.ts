import { sameJson } from '../../../shared/base/json';
import { overlaps, type Box, type PlacedObject } from '../../../shared/core/objects';
import type { Spot } from './model';
import type { Surface } from './drawGrid';
import type { GridState } from './gridState';
import { handleRadius, handlesOf, type Handle } from './handles';
import { GUIDE, outlineBox, SHADOW } from './marks';
import { targetAt, targetsOf, type Selected } from './objectEditing';
import { inDrawingOrder } from './objectShapes';

/** One for each name of link, in the order that the game declares them. */
const WIRE_COLORS = ['#FFD25E', '#FF8AD8', '#7DE3FF', '#9BF28C', '#FFA36B'];
/** In a box of 24. */
const TURN_ICON = 'M19 12a7 7 0 1 1-2.3-5.2L19 9M19 4v5h-5';
const LINK_ICON = 'M12 6v12M6 12h12';

export function drawObjects(
  { context, spec, art, size, seen }: Surface,
  objects: readonly PlacedObject[] = [],
): void {
  const shown = objects.filter((object) => overlaps(object, seen));
  for (const object of inDrawingOrder(spec.objects ?? {}, shown)) art.object?.(context, object, size);
}

function middleOf({ x, y, width, height }: Box): Spot {
  return [x + width / 2, y + height / 2];
}

function wireColor({ spec }: Surface, link: string): string {
  const names = new Set(Object.values(spec.objects ?? {}).flatMap(({ links }) => Object.keys(links)));
  return WIRE_COLORS[[...names].indexOf(link) % WIRE_COLORS.length];
}

/** A bowed line, so that wires along one row do not hide each other. A one-way wire ends in an arrow. */
function drawWire(
  surface: Surface,
  from: Spot,
  to: Spot,
  link: string,
  mutual: boolean,
  isBold: boolean,
): void {
  const { context, size, hair } = surface;
  const [[x0, y0], [x1, y1]] = [from, to].map(([x, y]) => [x * size, y * size]);
  const length = Math.hypot(x1 - x0, y1 - y0);
  if (length === 0) return;
  const bow = Math.min(0.16, (1.2 * size) / length);
  const [bendX, bendY] = [(x0 + x1) / 2 + (y1 - y0) * bow, (y0 + y1) / 2 - (x1 - x0) * bow];
  const width = Math.min(size / 8, (isBold ? 3 : 2) * hair);
  const [line, ends] = [new Path2D(`M${x0} ${y0}Q${bendX} ${bendY} ${x1} ${y1}`), new Path2D()];
  for (const [x, y] of mutual
    ? [
        [x0, y0],
        [x1, y1],
      ]
    : [[x0, y0]]) {
    ends.moveTo(x + 1.8 * width, y);
    ends.arc(x, y, 1.8 * width, 0, 2 * Math.PI);
  }
  if (!mutual) {
    const back = Math.atan2(bendY - y1, bendX - x1);
    ends.moveTo(x1 - width * Math.cos(back), y1 - width * Math.sin(back));
    for (const angle of [back - 0.5, back + 0.5])
      ends.lineTo(x1 + 5 * width * Math.cos(angle), y1 + 5 * width * Math.sin(angle));
    ends.closePath();
  }
  context.save();
  Object.assign(context, { lineCap: 'round', lineJoin: 'round', strokeStyle: SHADOW, lineWidth: 2 * width });
  context.stroke(line);
  context.lineWidth = width;
  context.stroke(ends);
  context.strokeStyle = context.fillStyle = wireColor(surface, link);
  context.stroke(line);
  context.fill(ends);
  context.restore();
}

/** While an object that has wires is selected, the others' wires step back. */
export function drawWires(
  surface: Surface,
  objects: readonly PlacedObject[] = [],
  selectedId?: string | null,
): void {
  const byId = new Map(objects.map((object) => [object.id, object]));
  const wires = objects.flatMap((from) =>
    Object.entries(surface.spec.objects![from.type].links).flatMap(([link, { mutual }]) =>
      from.links[link]
        .flatMap((id) => byId.get(id) ?? [])
        .filter((to) => !mutual || from.id < to.id)
        .map((to) => ({ from, to, link, mutual, isOwn: from.id === selectedId || to.id === selectedId })),
    ),
  );
  const { context } = surface;
  const [alpha, hasOwn] = [context.globalAlpha, wires.some(({ isOwn }) => isOwn)];
  for (const { from, to, link, mutual, isOwn } of wires) {
    context.globalAlpha = alpha * (isOwn ? 1 : hasOwn ? 0.4 : 0.85);
    drawWire(surface, middleOf(from), middleOf(to), link, mutual, isOwn);
  }
  context.globalAlpha = alpha;
}

/** The selected object's frame and handles, or the wire that is being drawn from it. */
export function drawSelected(
  surface: Surface,
  selected: Selected,
  { wiring, cursor, handle }: GridState,
): void {
  const { context, size, hair } = surface;
  const { type, object } = selected;
  outlineBox(surface, object, GUIDE);
  if (!wiring) {
    const radius = handleRadius(size / hair);
    for (const one of handlesOf(type, object, radius))
      drawHandle(surface, one, radius * size * (sameJson(one, handle) ? 1.15 : 1));
    return;
  }
  const { link } = wiring;
  const aimed = cursor && targetAt(selected, link, cursor);
  for (const target of targetsOf(selected, link)) {
    context.setLineDash(target === aimed ? [] : [5 * hair, 4 * hair]);
    outlineBox(surface, target, wireColor(surface, link));
  }
  context.setLineDash([]);
  const end: Spot | null = aimed
    ? middleOf(aimed)
    : (wiring.end ?? (cursor && [cursor[0] + 0.5, cursor[1] + 0.5]));
  if (end) drawWire(surface, middleOf(object), end, link, type.links[link].mutual, true);
}

function drawHandle(surface: Surface, handle: Handle, radius: number): void {
  const { context, size } = surface;
  context.save();
  context.translate(handle.at[0] * size, handle.at[1] * size);
  context.scale(radius / 16, radius / 16);
  context.beginPath();
  if (handle.kind !== 'resize') context.arc(0, 0, 16, 0, 2 * Math.PI);
  else if (handle.side === 'left' || handle.side === 'right') context.roundRect(-7, -15, 14, 30, 7);
  else context.roundRect(-15, -7, 30, 14, 7);
  Object.assign(context, { lineWidth: 2.6, lineCap: 'round', lineJoin: 'round', strokeStyle: '#0C1830' });
  context.fillStyle = handle.kind === 'link' ? wireColor(surface, handle.link) : '#FFFFFF';
  context.fill();
  context.stroke();
  context.translate(-12, -12);
  if (handle.kind !== 'resize') context.stroke(new Path2D(handle.kind === 'turn' ? TURN_ICON : LINK_ICON));
  context.restore();
}
