import type { Edge, GridSpec } from '../../../shared/core/grid';
import { finishEditing } from '../../session/documents/editing';
import { offerUndo } from './dropped';
import { editGrid, openGrid } from './gridState';
import { wholeOf, type Grid, type Rect } from './model';
import { copyRegion, describeDropped, grownAt } from './regions';
import type { Session } from '../../session/session';

/** A step toward the limits is always allowed, so that a grid of the wrong size can be mended. */
export function canMoveEdge(spec: GridSpec, grid: Grid, edge: Edge, count: number): boolean {
  const size = (edge === 'left' || edge === 'right' ? grid.width : grid.height) + count;
  return spec.edges.includes(edge) && (count > 0 ? size <= spec.maxSize : size >= spec.minSize);
}

export function edgeLabel(edge: Edge, count: number): string {
  const line = edge === 'left' || edge === 'right' ? 'column' : 'row';
  return count > 0 ? `Add a ${line} at the ${edge}` : `Remove the ${edge} ${line}`;
}

export function moveEdge(session: Session, edge: Edge, count: number): void {
  resize(session, edgeLabel(edge, count), (bounds) => grownAt(bounds, edge, count));
}

/** A typed size keeps the bottom-left corner. */
export function setSize(session: Session, size: Partial<Pick<Rect, 'width' | 'height'>>): void {
  resize(session, 'Resize', (bounds) => {
    const { width, height } = { ...bounds, ...size };
    return grownAt(grownAt(bounds, 'right', width - bounds.width), 'top', height - bounds.height);
  });
}

function resize(session: Session, label: string, boundsFrom: (bounds: Rect) => Rect): void {
  finishEditing(session);
  const open = openGrid(session);
  if (!open) return;
  const bounds = boundsFrom(wholeOf(open.grid));
  editGrid(session, label, ({ spec, grid }) => copyRegion(spec, grid, bounds, null));
  offerUndo(session, describeDropped(open.spec, open.grid, bounds, 'Resizing'));
}
