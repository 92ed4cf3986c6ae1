import type { JsonObject } from '../../base/json';
import { builtArms } from './arms';
import { writeSwitches } from './knobs';
import type { Arm, BalanceLevel } from './types';

/** Every default is written out, and an arm's lists run from left to right. Lesson checks are left out. */
export function playFields(level: BalanceLevel): JsonObject {
  const { slipThreshold, arm, tray, decoys, looseArms, cards } = level;
  return {
    slipThreshold,
    arm: leftToRight(arm),
    tray,
    decoys,
    looseArms: looseArms.map(({ hooks }) => ({ hooks: ascending(hooks) })),
    cards,
    ...writeSwitches(level),
  };
}

function leftToRight<T extends Arm>(arm: T): T {
  const byHook = (a: { hook: number }, b: { hook: number }): number => a.hook - b.hook;
  return {
    ...arm,
    hooks: ascending(arm.hooks),
    locked: ascending(arm.locked),
    fixed: arm.fixed.toSorted(byHook),
    arms: arm.arms.toSorted(byHook).map(leftToRight),
  };
}

function ascending(hooks: readonly number[]): number[] {
  return hooks.toSorted((a, b) => a - b);
}

export function mechanics(level: BalanceLevel): string[] {
  const arms = builtArms(level.arm).map(({ arm }) => arm);
  const uses = {
    slipping: level.slipThreshold > 0,
    'fixed weight': arms.some(({ fixed }) => fixed.length > 0),
    'locked hook': arms.some(({ locked }) => locked.length > 0),
    'sub-arm': arms.length > 1,
    'loose arm': level.looseArms.length > 0,
    'hidden weight': level.tray.some(({ hidden }) => hidden),
    decoy: level.decoys > 0,
    card: level.cards.length > 0,
    wind: arms.some(({ wind }) => wind !== 0),
  };
  return Object.entries(uses).flatMap(([name, used]) => (used ? name : []));
}
