import type { ArmView, BalancePosition, HookView } from '../../../shared/games/balance/types';
import { tiltOf, type DrawnArm, type Hanging } from '../../../shared/games/balance/drawnMobile';

/** The mobile of a position, with each arm leaning as its torque says. */
export function mobileOf(position: BalancePosition): DrawnArm {
  return drawnArm(position, position.arms[0]);
}

/** One arm of a position with all that hangs from it. It may be a loose arm in the tray. */
export function drawnArm(position: BalancePosition, { id, wind, loose, torque, hooks }: ArmView): DrawnArm {
  return {
    id,
    wind,
    loose: loose !== null,
    tilt: tiltOf(torque, position.threshold),
    hooks: hooks.map((hook) => ({ hook: hook.hook, holds: hangingFrom(position, hook) })),
  };
}

function hangingFrom(position: BalancePosition, hook: HookView): Hanging | null {
  switch (hook.holds) {
    case 'nothing':
      return null;
    case 'lock':
      return { kind: 'locked' };
    case 'fixed':
      return { kind: 'fixed', weight: hook.weight };
    case 'piece': {
      const { color, weight } = position.pieces[hook.piece];
      return { kind: 'piece', color, weight, hidden: weight === null };
    }
    case 'arm': {
      const arm = position.arms.find(({ id }) => id === hook.arm)!;
      return { kind: 'arm', arm: drawnArm(position, arm) };
    }
  }
}
