import { thingNumber } from '../../../../shared/games/balance/moves';
import type { ArmId, ArmView, BalancePosition, Thing } from '../../../../shared/games/balance/types';
import type { Point } from '../../../board/canvas/viewport';
import { ORIGIN, pieceZoom } from '../art';
import { PIECE_DROP, pointOn, poseMobile, type ArmPlan, type Pose } from '../layout';
import { tiltOf, type DrawnArm } from '../../../../shared/games/balance/drawnMobile';
import { drawnArm, mobileOf } from '../position';
import { Flights, HAND } from './flights';
import { barEnds, fitMobile, traySlots, within, zoomAt, type Place, type Room, type TraySlot } from './room';
import { GLIDE, Springs, SWING } from './springs';
import { keyOf, sameThing, whereIs } from './things';

/** What the rig moves towards. */
export interface Goal {
  readonly position: BalancePosition;
  /** In the order of the position's arms. They are a preview's while there is one. */
  readonly torques: readonly number[];
  readonly alarmed: readonly ArmId[];
  /** Added to the tilt of the alarmed arms. */
  readonly shudder: number;
  readonly carried: Readonly<{ thing: Thing; at: Point }> | null;
}

export interface StagedArm {
  readonly view: ArmView;
  readonly torque: number;
  /** In slots from `frame`. */
  readonly pose: Pose;
  readonly frame: Place;
  /** False for a loose arm in the tray, the hand or the air. */
  readonly attached: boolean;
}

interface StagedPiece {
  readonly place: Place;
  readonly attached: boolean;
}

/** Where everything is in one frame. */
export interface Staging {
  readonly position: BalancePosition;
  readonly arms: readonly StagedArm[];
  readonly pieces: readonly StagedPiece[];
  readonly slots: ReadonlyMap<number, TraySlot>;
}

type Fit = ReturnType<typeof fitMobile> &
  Readonly<{ position: BalancePosition; room: Room; slots: Staging['slots'] }>;

/** The cord on a loose arm that hangs from nothing. */
const STUB = { x: 0, y: -0.4 };

/** The moving parts: arms swing, the layout glides to a new shape, and things fly between their homes. */
export class Rig {
  private readonly springs = new Springs();
  private readonly flights = new Flights();
  private fit: Fit | null = null;

  get isMoving(): boolean {
    return this.springs.isMoving || this.flights.isMoving;
  }

  /** Puts everything straight at its goal in the next frame. */
  cut(): void {
    this.springs.clear();
    this.flights.clear();
  }

  advance(seconds: number, room: Room, goal: Goal): Staging {
    const { position } = goal;
    if (this.fit?.room !== room) this.cut();
    if (this.fit?.room !== room || this.fit.position !== position) {
      this.fit = { position, room, ...fitMobile(position, room), slots: traySlots(position, room) };
    }
    this.springs.tick(seconds);
    this.flights.tick(seconds);
    const arms = this.stageArms(this.fit, goal);
    return { position, arms, pieces: this.stagePieces(this.fit, goal, arms), slots: this.fit.slots };
  }

  private stageArms({ layout, origin, slots }: Fit, goal: Goal): StagedArm[] {
    const { position, torques, carried } = goal;
    const glide = (name: string, target: number): number => this.springs.follow(name, target, GLIDE);
    const frame = { x: glide('x', origin.x), y: glide('y', origin.y), scale: glide('scale', origin.scale) };
    const plans = [...layout.arms].map(([id, plan]): [ArmId, ArmPlan] => [
      id,
      { ...plan, unit: glide(`unit ${id}`, plan.unit), drop: glide(`drop ${id}`, plan.drop) },
    ]);
    const poses = poseMobile(this.swung(mobileOf(position), goal), { ...layout, arms: new Map(plans) });

    return position.arms.map((view, i) => {
      const pose = poses.find(({ arm }) => arm.id === view.id);
      const hung = pose && { view, torque: torques[i], pose, frame, attached: true };
      if (view.loose === null) return hung!;

      const thing = { loose: view.loose };
      const inHand =
        carried && sameThing(carried.thing, thing) ? { ...carried.at, scale: frame.scale } : null;
      const { place, flying } = this.flights.follow(
        thingNumber(thing),
        inHand ? HAND : keyOf(whereIs(position, thing)),
        inHand ?? (pose ? within(frame, pose.pivot) : slots.get(thingNumber(thing))!.place),
      );
      if (hung && !inHand && !flying) return hung;
      const alone = { arm: drawnArm(position, view), ends: barEnds(position, view.loose), unit: 1, drop: 0 };
      return {
        view,
        torque: torques[i],
        pose: { ...alone, from: STUB, pivot: ORIGIN, angle: pose?.angle ?? 0 },
        frame: place,
        attached: false,
      };
    });
  }

  /** The arm and those under it, each at the tilt that its spring has reached. */
  private swung(arm: DrawnArm, goal: Goal): DrawnArm {
    const { arms, threshold } = goal.position;
    const torque = goal.torques[arms.findIndex(({ id }) => id === arm.id)];
    const alarmed = goal.alarmed.includes(arm.id);
    const tilt = this.springs.follow(`tilt ${arm.id}`, tiltOf(torque, threshold), SWING);
    return {
      ...arm,
      alarmed,
      tilt: tilt + (alarmed ? goal.shudder : 0),
      hooks: arm.hooks.map(({ hook, holds }) => ({
        hook,
        holds: holds?.kind === 'arm' ? { ...holds, arm: this.swung(holds.arm, goal) } : holds,
      })),
    };
  }

  private stagePieces(
    { slots }: Fit,
    { position, carried }: Goal,
    arms: readonly StagedArm[],
  ): StagedPiece[] {
    return position.pieces.map(({ place: spot }, piece) => {
      const slot = slots.get(piece)!.place;
      const atHome = spot ? pieceOn(arms, spot.arm, spot.hook) : slot;
      const inHand =
        carried && sameThing(carried.thing, { piece })
          ? { ...carried.at, scale: 1.1 * Math.max(arms[0].frame.scale, 0.8 * slot.scale) }
          : null;
      const { place, flying } = this.flights.follow(
        piece,
        inHand ? HAND : keyOf(spot ?? 'tray'),
        inHand ?? atHome,
      );
      return { place, attached: spot !== null && !inHand && !flying };
    });
  }
}

export function hookOn(arms: readonly StagedArm[], arm: ArmId, hook: number): Place {
  const { frame, pose } = arms.find(({ view }) => view.id === arm)!;
  return within(frame, pointOn(pose, hook));
}

/** Where a piece is that hangs from this hook. */
export function pieceOn(arms: readonly StagedArm[], arm: ArmId, hook: number): Place {
  const at = within(hookOn(arms, arm, hook), { x: 0, y: PIECE_DROP });
  return { ...at, scale: at.scale * pieceZoom(zoomAt(at.scale)) };
}
