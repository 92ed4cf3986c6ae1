import { lowestBit } from './bits';
import { weightOn } from './fillings';
import type { Layout } from './search';

/** A weight that has to go on a slot. Which piece it is does not matter to the torques. */
export type Hang = Readonly<{ slot: number; weight: number }>;

/** The layout's weights on these slots, from the first slot to the last. */
export function hangsOf({ frame, fillings }: Layout, slots = frame.free): Hang[] {
  const { slotArm, slotHook } = frame.mobile;
  const hangs: Hang[] = [];
  for (let rest = slots; rest !== 0; rest &= rest - 1) {
    const slot = lowestBit(rest);
    const weight = weightOn(fillings[slotArm[slot]], slotHook[slot]);
    if (weight > 0) hangs.push({ slot, weight });
  }
  return hangs;
}
