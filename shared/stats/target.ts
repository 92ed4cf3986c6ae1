import type { Judgement } from '../core/bots';
import { percent } from '../base/text';

/** Rounds away floating-point dust before a figure is compared with a limit. */
export function settled(value: number): number {
  return Math.round(value * 1e6) / 1e6;
}

export function missOf(rate: number, target: number): number {
  return settled(Math.abs(rate - target));
}

/** An interval that is wider than the target's band cannot show that the result lies inside it. */
export function isPrecise({ low, high }: Judgement['result'], tolerance: number): boolean {
  return settled(high - low) <= 2 * tolerance;
}

/** The check most games need: the result lies within `tolerance` of the target, if there is one. */
export function judgeAgainstTarget(
  result: Judgement['result'],
  target: number | undefined,
  tolerance: number,
): Judgement {
  const { label, rate, low, high } = result;
  // With no target to hold it against, a rough figure will do.
  const isEnough =
    target === undefined
      ? isPrecise(result, 2 * tolerance)
      : isPrecise(result, tolerance) || low > target + tolerance || high < target - tolerance;
  if (!isEnough) {
    const message = `Too few runs to tell: ${label.toLowerCase()} is ${percent(rate)}, but could be ${percent(low)} to ${percent(high)}. Measure it with more runs.`;
    return { result, tolerance, checks: [{ code: 'too-few-runs', passed: false, blocks: true, message }] };
  }
  if (target === undefined) return { result, tolerance, checks: [] };
  const passed = missOf(rate, target) <= tolerance;
  const distance = `${passed ? 'within' : 'more than'} ${Math.round(tolerance * 100)} points`;
  const side = passed ? 'of' : rate > target ? 'above' : 'below';
  const message = `${label} is ${percent(rate)}, ${distance} ${side} the ${percent(target)} target.`;
  return { result, tolerance, checks: [{ code: 'off-target', passed, blocks: true, message }] };
}
