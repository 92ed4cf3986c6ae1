import { bitCount } from '../../base/numbers';
import { members } from './bits';
import { Board } from './board';
import { Fillings, hookIndex, type Filling } from './fillings';
import { NO_ARM, type Mobile } from './mobile';
import { FIRST_LOOSE } from './moves';

/** A way to level every arm, by weights alone. Cards may yet rule it out. */
export interface Layout {
  /** The mobile with this layout's loose arms hung, and no piece. Layouts share it, so it never changes. */
  readonly frame: Board;
  /** By arm. */
  readonly fillings: readonly Filling[];
  /** The set of arms that carry nothing. */
  readonly emptyArms: number;
}

/** The work between two pauses. */
const STEPS_PER_PAUSE = 2000;
/** What it costs to set up a frame, where trying one hook is 1. */
const STEPS_PER_FRAME = 500;

/** Every layout, in a fixed order. A number in between is a pause, and tells the work since the last one. */
export function* layouts(mobile: Mobile): Generator<Layout | number, void, void> {
  const fillings = new Fillings(mobile.weights, mobile.level.decoys);
  for (const looseSlots of choices(members(mobile.builtSlots), mobile.level.looseArms.length)) {
    const frame = new Board(mobile);
    looseSlots.forEach((slot, i) => frame.put(FIRST_LOOSE + i, slot));
    fillings.steps += STEPS_PER_FRAME;
    yield* fillFrame(frame, fillings);
  }
}

/** Every ordered choice of `count` different items. */
function choices(items: readonly number[], count: number): number[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, i) => choices(items.toSpliced(i, 1), count - 1).map((rest) => [item, ...rest]));
}

/**
 * Levels the arms from the last to the first, which is from the lowest up: by an arm's turn, the loads that
 * hang from it are known. The stack is explicit because a generator for each branch would cost the most.
 */
function* fillFrame(frame: Board, table: Fillings): Generator<Layout | number, void, void> {
  const { arms, slotHook } = frame.mobile;
  const last = arms.length - 1;
  const freeHooks = arms.map(({ slots }) =>
    members(slots & frame.free).reduce((set, slot) => set | (1 << hookIndex(slotHook[slot])), 0),
  );
  const room = arms.map((_, arm) => freeHooks.slice(0, arm).reduce((sum, set) => sum + bitCount(set), 0));
  const children = arms.map((_, arm) => [...arms.keys()].filter((other) => frame.parent[other] === arm));

  // For each arm: the pieces left at its turn, its options, the next to try, and what the current one gives.
  const pieces = arms.map(() => table.all);
  const options = arms.map((): readonly number[] => []);
  const next = arms.map(() => 0);
  const fillings = arms.map(() => 0);
  const carried = arms.map(() => 0);
  const carriedBelow = arms.map(() => 0);
  const begin = (arm: number): void => {
    let torque = frame.torque[arm];
    carriedBelow[arm] = 0;
    for (const child of children[arm]) {
      torque += frame.parentHook[child] * carried[child];
      carriedBelow[arm] += carried[child];
    }
    options[arm] = table.find(freeHooks[arm], torque, pieces[arm], room[arm]);
    next[arm] = 0;
  };

  begin(last);
  for (let arm = last; arm <= last;) {
    if (++table.steps >= STEPS_PER_PAUSE) {
      yield table.steps;
      table.steps = 0;
    }
    if (next[arm] === options[arm].length) {
      arm++;
      continue;
    }
    fillings[arm] = options[arm][next[arm]++];
    const left = options[arm][next[arm]++];
    carried[arm] = carriedBelow[arm] + table.weightOf[pieces[arm] ^ left];
    if (frame.parent[arm] === NO_ARM) {
      yield { frame, fillings: [...fillings], emptyArms: emptyArmsOf(frame, carried) };
    } else {
      pieces[--arm] = left;
      begin(arm);
    }
  }
}

function emptyArmsOf(frame: Board, carried: readonly number[]): number {
  return carried.reduce((set, weight, arm) => (weight + frame.load[arm] === 0 ? set | (1 << arm) : set), 0);
}
