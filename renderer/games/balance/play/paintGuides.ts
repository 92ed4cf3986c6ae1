import { thingNumber } from '../../../../shared/games/balance/moves';
import type { ActionView, Thing } from '../../../../shared/games/balance/types';
import { ALARM, disc, drawAt, drawHanging, ORIGIN, trace } from '../art';
import { hookOn, pieceOn, type Staging } from './rig';
import { within, zoomAt, type Place } from './room';
import { destinationOf, looseArm } from './things';

type Context = CanvasRenderingContext2D;

const GLOW = { fill: 'rgb(233 184 36 / 24%)', stroke: 'rgb(184 148 74 / 70%)', width: 0.025 };
const AIMED = { fill: 'rgb(233 184 36 / 50%)', stroke: '#8A6A26', width: 0.045 };
const DOOMED = { fill: 'rgb(215 48 31 / 18%)', stroke: ALARM, width: 0.045 };
const ROUTE = '#8F5400';
/** From a hook's point on the bar to the middle of its curl. */
const CURL = { x: 0, y: 0.24 };

/** Marks that help to choose a move, and are no part of the mobile. */
export interface Guides {
  /** What can be done with the thing in hand. */
  readonly offered: readonly ActionView[];
  readonly aimed: ActionView | null;
  /** A hint, or the next move of a recording. */
  readonly pointed: ActionView | null;
}

function placeOf({ position, pieces, arms }: Staging, thing: Thing): Place {
  return 'piece' in thing ? pieces[thing.piece].place : hookOn(arms, looseArm(position, thing.loose).id, 0);
}

/** Lights the hooks on offer, and hangs a ghost of the piece on the one aimed at. */
export function paintOffers(context: Context, staging: Staging, { offered, aimed, pointed }: Guides): void {
  for (const one of new Set([...offered, aimed, pointed])) {
    const to = one && destinationOf(one);
    if (!to || to === 'tray') continue;
    const hook = hookOn(staging.arms, to.arm, to.hook);
    const chosen = one === aimed || one === pointed;
    const paint = one === aimed && one.preview?.slipping.length ? DOOMED : chosen ? AIMED : GLOW;
    drawAt(context, hook, hook.scale, () => {
      disc(context, CURL, chosen ? 0.4 : 0.32, paint);
      if (one !== aimed || !('piece' in one.action)) return;
      const { color, weight } = staging.position.pieces[one.action.piece];
      context.globalAlpha = 0.5;
      drawHanging(
        context,
        { kind: 'piece', color, weight, hidden: weight === null },
        ORIGIN,
        zoomAt(hook.scale),
      );
    });
  }
}

/** A dotted arrow from a thing to where it should go. `unit` is in pixels, and follows the size of the phone. */
export function paintRoute(context: Context, staging: Staging, pointed: ActionView, unit: number): void {
  const destination = destinationOf(pointed);
  const from = placeOf(staging, pointed.action);
  const to =
    destination === 'tray'
      ? within(staging.slots.get(thingNumber(pointed.action))!.place, { x: 0, y: -0.45 })
      : pieceOn(staging.arms, destination.arm, destination.hook);
  // It comes in straight up to a hook, or straight down to the tray.
  const way = destination === 'tray' ? -1 : 1;
  const [x, y] = [to.x - from.x, to.y - from.y];
  const bend = way * Math.max(2.5 * unit, Math.abs(y) / 2);
  const curve = `M0 0C0 ${y / 2} ${x} ${y + bend} ${x} ${y}`;
  trace(context, curve, from, { stroke: ROUTE, width: 0.22 * unit, dash: [0, 0.5 * unit] });
  const head = `M-.4 ${way * 0.55}L0 ${way * -0.1}L.4 ${way * 0.55}Z`;
  trace(context, head, to, { fill: ROUTE, stroke: ROUTE, width: 0.12 * unit }, unit);
}
