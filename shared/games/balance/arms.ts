import type { JsonPath } from '../../base/json';
import type { Arm, ArmId, BalanceLevel, Spot } from './types';

export const ROOT: ArmId = 'root';

export interface BuiltArm {
  readonly id: ArmId;
  readonly arm: Arm;
  /** Where the document has it. */
  readonly path: JsonPath;
  /** Null for the root. */
  readonly place: Spot | null;
  /** 1 for the root. */
  readonly depth: number;
}

/** Each arm before those under it, from left to right, so that the order in the file changes nothing. */
export function builtArms(root: Arm): BuiltArm[] {
  const below = (one: BuiltArm): BuiltArm[] => [
    one,
    ...[...one.arm.arms.entries()]
      .sort(([, a], [, b]) => a.hook - b.hook)
      .flatMap(([i, arm]) =>
        below({
          id: `${one.id}/${arm.hook}`,
          arm,
          path: [...one.path, 'arms', i],
          place: { arm: one.id, hook: arm.hook },
          depth: one.depth + 1,
        }),
      ),
  ];
  return below({ id: ROOT, arm: root, path: ['arm'], place: null, depth: 1 });
}

export function looseId(index: number): ArmId {
  return `loose${index}`;
}

/** The number of arms in the longest chain of built arms. */
export function depthOf({ arm }: BalanceLevel): number {
  return Math.max(...builtArms(arm).map(({ depth }) => depth));
}

/** Where the document has the arm with this id, if the level has one. */
export function armPath(level: BalanceLevel, id: ArmId): JsonPath | undefined {
  const loose = level.looseArms.findIndex((_, i) => looseId(i) === id);
  return loose >= 0 ? ['looseArms', loose] : builtArms(level.arm).find((one) => one.id === id)?.path;
}
