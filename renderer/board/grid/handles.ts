import { sizeFacing, type Direction, type ObjectSpec, type PlacedObject } from '../../../shared/core/objects';
import type { Spot } from './model';

/** What can be dragged on the selected object. */
export type Handle = { readonly at: Spot } & (
  | { readonly kind: 'resize'; readonly side: Direction }
  | { readonly kind: 'turn' }
  | { readonly kind: 'link'; readonly link: string }
);

const RADIUS_PIXELS = 10;
/** However small the cells are, a click on the middle of one misses every handle. */
const LARGEST_RADIUS = 0.3;

/** In cells, where a cell is `scale` pixels. */
export function handleRadius(scale: number): number {
  return Math.min(LARGEST_RADIUS, RADIUS_PIXELS / scale);
}

export function handlesOf(type: ObjectSpec, object: PlacedObject, radius: number): Handle[] {
  const { x, y, width, height, direction } = object;
  const [least, most] = [sizeFacing(type.size, direction), sizeFacing(type.maxSize, direction)];
  const handles = Object.keys(type.links).map((link, i): Handle => ({
    kind: 'link',
    link,
    at: [x + width - i * 2.3 * radius, y + height],
  }));
  const resize = (side: Direction, ...at: Spot): Handle => ({ kind: 'resize', side, at });
  if (type.directions.length > 1) handles.push({ kind: 'turn', at: [x + width, y] });
  if (least.width < most.width)
    handles.push(resize('left', x, y + height / 2), resize('right', x + width, y + height / 2));
  if (least.height < most.height)
    handles.push(resize('up', x + width / 2, y), resize('down', x + width / 2, y + height));
  return handles;
}

export function handleAt(handles: readonly Handle[], [x, y]: Spot, radius: number): Handle | undefined {
  return handles.find(({ at }) => Math.hypot(at[0] - x, at[1] - y) <= radius * 1.2);
}
