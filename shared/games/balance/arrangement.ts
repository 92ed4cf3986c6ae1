import { Board } from './board';
import { factorial } from './difficulty';
import { spotAddress, thingNumber } from './moves';
import { BOOSTERS } from './sim';
import { rememberedSurvey, stepsOf } from './solver';
import type { ArrangementView, BalanceLevel, BalanceView } from './types';
import { viewOf } from './view';

/** Arrangement number `index`, from 0, step by step. Those with a safe order come first. */
export function arrangement(
  level: BalanceLevel,
  { index }: { readonly index: number },
): ArrangementView | null {
  const { mobile, arrangements } = rememberedSurvey(level);
  if (!Number.isInteger(index) || index < 0 || index >= arrangements.length) return null;
  const { solutions, safeOrders } = arrangements[index];
  const steps = stepsOf(arrangements[index]);
  const board = new Board(mobile);
  const view = (won: boolean): BalanceView =>
    viewOf(board, { unknown: 0, slips: 0, boosters: BOOSTERS, canUndo: false, won });
  const positions = [view(false)];
  for (const step of steps) {
    board.put(thingNumber(step), mobile.slotAddress.indexOf(spotAddress(step)));
    positions.push(view(board.isWon));
  }
  const orders = factorial(mobile.toHang);
  return {
    count: arrangements.length,
    steps,
    safe: safeOrders > 0,
    safeOrders,
    orders,
    solutions,
    positions,
  };
}
