/** A mobile as it is drawn. The editor builds one from a draft, and the playtest from a position. */

export interface PieceLook {
  readonly color: string;
  /** Null shows a question mark. */
  readonly weight: number | null;
  readonly hidden?: boolean;
}

export type Hanging =
  | { readonly kind: 'locked' }
  | { readonly kind: 'fixed'; readonly weight: number }
  | ({ readonly kind: 'piece' } & PieceLook)
  | { readonly kind: 'arm'; readonly arm: DrawnArm };

export interface DrawnHook {
  readonly hook: number;
  readonly holds: Hanging | null;
}

export interface DrawnArm {
  readonly id: string;
  readonly wind: number;
  readonly hooks: readonly DrawnHook[];
  readonly loose?: boolean;
  /** From −1, left end down, to 1, right end down. */
  readonly tilt?: number;
  /** Drawn in red: it would slip, or it has. */
  readonly alarmed?: boolean;
}

export function subArms({ hooks }: DrawnArm): { hook: number; arm: DrawnArm }[] {
  return hooks.flatMap(({ hook, holds }) => (holds?.kind === 'arm' ? [{ hook, arm: holds.arm }] : []));
}

export function everyArm(arm: DrawnArm): DrawnArm[] {
  return [arm, ...subArms(arm).flatMap((sub) => everyArm(sub.arm))];
}

/** How far an arm leans under a torque. It nears its stop, and never reaches it. */
export function tiltOf(torque: number, slipThreshold: number): number {
  return Math.tanh(torque / Math.max(6, slipThreshold * 1.2));
}
