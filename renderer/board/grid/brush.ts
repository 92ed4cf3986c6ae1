import { cellName } from '../../../shared/core/finding';
import type { Session } from '../../session/session';
import type { Brush } from '../brush';
import { gridStore, openGrid, toolStamp } from './gridState';
import { KEEP, describeCell, wholeOf, writeGrid } from './model';
import { shapeCells } from './pointerTools';
import { paint, rectCells } from './shapes';
import { EMPTY } from '../../../shared/core/grid';

/** A click as the tools would take it: with the flood of the fill tool, the mirrors and the selection. */
export function gridBrush(session: Session): Brush | undefined {
  const [open, state] = [openGrid(session), gridStore(session).getState()];
  const { tool, layer, symmetry, selection, floating, cursor } = state;
  if (!open || tool === 'select' || floating) return undefined;
  const { spec, grid, document } = open;
  const stamp = toolStamp(spec, state, false);
  return {
    name: tool === 'eraser' ? 'Eraser' : describeCell(spec, stamp.replaceAll(KEEP, EMPTY)),
    inputs: [tool, layer, stamp, symmetry, selection],
    cursor: cursor && { x: cursor[0] + 0.5, y: cursor[1] + 0.5 },
    sites: () =>
      rectCells(wholeOf(grid)).map((cell) => {
        const [x, y] = cell;
        return {
          ...{ x, y, name: cellName(cell), box: { x, y, width: 1, height: 1 } },
          after: () =>
            writeGrid(
              spec,
              document,
              paint(spec, grid, shapeCells(open, state, cell, cell, false), stamp, state),
            ),
        };
      }),
  };
}
