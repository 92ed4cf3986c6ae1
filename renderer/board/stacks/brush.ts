import { range } from 'es-toolkit';
import { sameCell } from '../../../shared/core/finding';
import { stackName } from '../../../shared/core/stacks';
import type { Session } from '../../session/session';
import type { Brush, CanvasSite } from '../brush';
import { slotBox } from './layout';
import { pieceName, writeStacks } from './model';
import { brushLetter, layoutFor, openBoard, stackStore } from './stackState';
import { afterClick } from './stackTools';

export function stackBrush(session: Session): Brush | undefined {
  const [board, state] = [openBoard(session), stackStore(session).getState()];
  if (!board || state.tool === 'move') return undefined;
  const [letter, layout] = [brushLetter(board.spec, state), layoutFor(board, state)];
  const pointed = state.cursor && slotBox(layout, state.cursor);
  const sites = (): CanvasSite[] =>
    board.stacks.flatMap((_, x) =>
      range(layout.places).map((y) => ({
        ...{ x, y, name: `${stackName(x)}, place ${y + 1}`, box: slotBox(layout, [x, y]) },
        after: () => writeStacks(board, afterClick(board, state, [x, y])),
      })),
    );
  return {
    name: state.tool === 'eraser' ? 'Eraser' : pieceName(board.spec, letter),
    inputs: [state.tool, letter, layout.places, layout.columns],
    cursor: pointed && { x: pointed.x + 0.5, y: pointed.y + 0.5 },
    afterClick: () =>
      sites()
        .find(({ x, y }) => sameCell([x, y], state.cursor))
        ?.after(),
    sites,
  };
}
