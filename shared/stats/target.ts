import type { Judgement } from '../core/bots';
import { percent } from '../core/text';

/** Rounds away floating-point dust before a figure is compared with a limit. */
export function settled(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}

export function missOf(rate: number, target: number): number {
  return settled(Math.abs(rate - target));
}

/** The check most games need: the result lies within `tolerance` of the target, if there is one. */
export function judgeAgainstTarget(
  result: Judgement['result'],
  target: number | undefined,
  tolerance: number,
): Judgement {
  if (target === undefined) return { result, tolerance, checks: [] };
  const passed = missOf(result.rate, target) <= tolerance;
  const distance = `${passed ? 'within' : 'more than'} ${Math.round(tolerance * 100)} points`;
  const side = passed ? 'of' : result.rate > target ? 'above' : 'below';
  const message = `${result.label} is ${percent(result.rate)}, ${distance} ${side} the ${percent(target)} target.`;
  return { result, tolerance, checks: [{ code: 'off-target', passed, blocks: true, message }] };
}
