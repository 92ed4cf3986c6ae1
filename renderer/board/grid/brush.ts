import { cellName, type Cell } from '../../../shared/core/finding';
import { EMPTY } from '../../../shared/core/grid';
import type { JsonObject } from '../../../shared/base/json';
import type { Session } from '../../session/session';
import type { Brush } from '../brush';
import {
  brushObject,
  erasesObjects,
  gridStore,
  openGrid,
  toolStamp,
  type GridState,
  type OpenGrid,
} from './gridState';
import { KEEP, contains, describeCell, wholeOf, writeGrid, type Grid } from './model';
import { brushedObjects, erasedAt, withAdded } from './objectEditing';
import { objectsAt } from './objectShapes';
import { shapeCells } from './pointerTools';
import { paint, reach, rectCells } from './shapes';

export function gridBrush(session: Session): Brush | undefined {
  const [open, state] = [openGrid(session), gridStore(session).getState()];
  const { tool, layer, letters, picked, model, symmetry, selection, floating, wiring, cursor } = state;
  if (!open || tool === 'select' || floating || wiring) return undefined;
  const { spec, grid, document } = open;
  const after = (cell: Cell): JsonObject => writeGrid(spec, document, afterClick(open, state, cell));
  return {
    name: nameOf(open, state),
    inputs: [tool, layer, letters, picked, model, symmetry, selection],
    cursor: cursor && { x: cursor[0] + 0.5, y: cursor[1] + 0.5 },
    afterClick: () => (cursor && contains(wholeOf(grid), cursor) ? after(cursor) : undefined),
    sites: () =>
      rectCells(wholeOf(grid)).map(([x, y]) => ({
        ...{ x, y, name: cellName([x, y]), box: { x, y, width: 1, height: 1 } },
        after: () => after([x, y]),
      })),
  };
}

function nameOf({ spec }: OpenGrid, state: GridState): string {
  if (state.tool === 'eraser') return 'Eraser';
  const object = brushObject(spec, state);
  return object
    ? spec.objects![object.type].label
    : describeCell(spec, toolStamp(spec, state, false).replaceAll(KEEP, EMPTY));
}

/** As the tools would take it: with the flood of the fill tool, the mirrors and the selection. */
function afterClick(open: OpenGrid, state: GridState, cell: Cell): Grid {
  const { spec, grid } = open;
  const erases = state.tool === 'eraser';
  if (erases && erasesObjects(open, state, cell)) return erasedAt(grid, reach(grid, [cell], state));
  if (erases || !brushObject(spec, state))
    return paint(
      spec,
      grid,
      shapeCells(open, state, cell, cell, false),
      toolStamp(spec, state, false),
      state,
    );
  // A click on an object only selects it.
  const isTaken = objectsAt(spec.objects!, grid, cell).length > 0;
  return isTaken ? grid : withAdded(grid, brushedObjects(open, state, cell, cell));
}
