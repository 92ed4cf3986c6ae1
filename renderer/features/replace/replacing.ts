import type { JsonObject } from '../../../shared/base/json';
import type { Rect } from '../../board/grid/model';
import type { Replaceables } from '../../board/replacing';

export interface Wish {
  readonly group: Replaceables;
  readonly from: string;
  readonly to: string;
  readonly swaps: boolean;
  readonly within: Rect | null;
  /** The level's other parts that name them change too. */
  readonly elsewhere: boolean;
}

/** The changed level, or the reason why it cannot be made. */
export function replaced(document: JsonObject, wish: Wish): JsonObject | string {
  const { group, from, to, swaps, within, elsewhere } = wish;
  const keys = new Map([[from, to]]);
  if (swaps) keys.set(to, from);
  const next = group.replace(document, keys, within);
  return typeof next === 'string' || !elsewhere ? next : (group.elsewhere?.replace(next, keys) ?? next);
}

export function stepName({ group, from, to, swaps }: Wish): string {
  const [one, other] = [from, to].map((key) =>
    group.entries.find((entry) => entry.key === key)!.label.toLowerCase(),
  );
  return swaps ? `Swap ${one} and ${other}` : `Replace ${one} with ${other}`;
}
