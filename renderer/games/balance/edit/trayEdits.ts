import { withValue, type JsonObject } from '../../../../shared/base/json';
import { looseId } from '../../../../shared/games/balance/arms';
import { HOOKS, PIECE_COLORS } from '../../../../shared/games/balance/level';
import { REMOVED, REMOVED_ARM } from '../../../../shared/games/balance/rehearsal';
import { hooksOf, listAt, numberAt, piecesOf } from '../../../../shared/games/balance/draft';
import { mapSteps, withOptional } from '../../../../shared/games/balance/draftSteps';

function renumbered(document: JsonObject, key: 'piece' | 'loose', order: readonly number[]): JsonObject {
  return mapSteps(document, (step) => {
    const index = step[key];
    return typeof index === 'number'
      ? { ...step, [key]: order.includes(index) ? order.indexOf(index) : REMOVED }
      : step;
  });
}

function withTrayOrder(document: JsonObject, reorder: (indices: number[]) => number[]): JsonObject {
  const tray = listAt(document, 'tray');
  const order = reorder([...tray.keys()]);
  return renumbered({ ...document, tray: order.map((index) => tray[index]) }, 'piece', order);
}

export function withPieceMoved(document: JsonObject, from: number, to: number): JsonObject {
  return withTrayOrder(document, (indices) => indices.toSpliced(from, 1).toSpliced(to, 0, from));
}

export function withoutPiece(document: JsonObject, index: number): JsonObject {
  const next = withTrayOrder(document, (indices) => indices.toSpliced(index, 1));
  const mostDecoys = listAt(next, 'tray').length - 1;
  return numberAt(next, 'decoys') > mostDecoys ? withOptional(next, ['decoys'], mostDecoys) : next;
}

export function withPieceAdded(document: JsonObject): JsonObject {
  const last = piecesOf(document).at(-1)?.color ?? 'white';
  const color = PIECE_COLORS[(PIECE_COLORS.indexOf(last) + 1) % PIECE_COLORS.length];
  return { ...document, tray: [...listAt(document, 'tray'), { weight: 1, color }] };
}

export function withLooseArmAdded(document: JsonObject): JsonObject {
  return { ...document, looseArms: [...listAt(document, 'looseArms'), { hooks: [-1, 1] }] };
}

export function withoutLooseArm(document: JsonObject, index: number): JsonObject {
  const arms = listAt(document, 'looseArms');
  const order = [...arms.keys()].toSpliced(index, 1);
  const next = renumbered(withOptional(document, ['looseArms'], arms.toSpliced(index, 1)), 'loose', order);
  return mapSteps(next, (step) => {
    const on = [...arms.keys()].find((i) => step.arm === looseId(i));
    return on === undefined
      ? step
      : { ...step, arm: on === index ? REMOVED_ARM : looseId(order.indexOf(on)) };
  });
}

export function withLooseHookToggled(document: JsonObject, index: number, hook: number): JsonObject {
  const now = hooksOf(listAt(document, 'looseArms')[index]);
  return withValue(
    document,
    ['looseArms', index, 'hooks'],
    HOOKS.filter((one) => now.includes(one) !== (one === hook)),
  );
}
