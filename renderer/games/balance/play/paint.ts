import { thingNumber } from '../../../../shared/games/balance/moves';
import { swell } from '../../../board/play/motion/easing';
import {
  BRASS,
  disc,
  drawArm,
  drawAt,
  drawCeilingRose,
  drawPiece,
  INK,
  ORIGIN,
  radiusOf,
  styleOf,
  trace,
} from '../art';
import type { DrawnArm } from '../../../../shared/games/balance/drawnMobile';
import { paintClamp, paintDial } from './paintGauges';
import { paintOffers, paintRoute, type Guides } from './paintGuides';
import type { StagedArm, Staging } from './rig';
import { zoomAt, type Room } from './room';
import type { Scene } from './scene';
import { thingsOf, whereIs } from './things';

type Context = CanvasRenderingContext2D;

const PLATE = '#FFFDF8';
const RECESS = 'rgb(90 65 20 / 13%)';

/** Draws in CSS pixels. */
export function paintScene(context: Context, scene: Scene, room: Room, guides: Guides | null): void {
  const { staging, timeline } = scene;
  if (!staging) return;
  paintRecesses(context, staging);
  if (guides) paintOffers(context, staging, guides);
  if (guides?.pointed) paintRoute(context, staging, guides.pointed, room.width / 24);

  // Upper arms go over the cords that hang from them, and whatever is off the mobile goes over all of it.
  const attached = staging.arms.filter((arm) => arm.attached).reverse();
  for (const arm of [...attached, ...staging.arms.filter((one) => !one.attached)])
    paintArm(context, staging, arm, room);

  staging.pieces.forEach(({ place, attached: drawnWithArm }, i) => {
    const revealing = timeline.beat?.revealed === i;
    if (drawnWithArm && !revealing) return;
    const { color, weight } = staging.position.pieces[i];
    drawAt(context, place, place.scale * (revealing ? 1 + 0.5 * swell(timeline.progress) : 1), () =>
      drawPiece(context, { color, weight, hidden: weight === null }, ORIGIN),
    );
  });
  scene.confetti.paint(context, 1);
}

/** Each thing leaves its shape behind in the tray. */
function paintRecesses(context: Context, { position, slots }: Staging): void {
  for (const thing of thingsOf(position)) {
    const { place, box } = slots.get(thingNumber(thing))!;
    if ('piece' in thing) {
      const { color, weight } = position.pieces[thing.piece];
      trace(context, styleOf(color).shape, place, { fill: RECESS }, radiusOf(weight) * place.scale);
    } else {
      context.beginPath();
      context.roundRect(
        box.x + 0.03 * box.width,
        box.y + 0.1 * box.height,
        0.94 * box.width,
        0.8 * box.height,
        0.2 * box.height,
      );
      // A thin brass bar needs a pale ground.
      context.fillStyle = whereIs(position, thing) === 'tray' ? PLATE : RECESS;
      context.fill();
    }
  }
}

function paintArm(context: Context, staging: Staging, arm: StagedArm, { field }: Room): void {
  const { frame, pose, view, attached } = arm;
  // A short mobile hangs lower than its layout says, on a longer cord.
  const from = view.place === 'ceiling' ? { x: 0, y: (field.y - frame.y) / frame.scale } : pose.from;
  const zoom = zoomAt(frame.scale);
  drawAt(context, frame, frame.scale, () => {
    drawArm(context, { ...pose, from, arm: withoutAbsent(staging, arm) }, zoom);
    if (view.place === 'ceiling') drawCeilingRose(context, from);
    if (attached) paintDial(context, arm, staging.position.threshold, zoom);
    else disc(context, pose.from, 0.08, { fill: BRASS, stroke: INK, width: 0.025 });
    if (attached && view.clamp > 0) paintClamp(context, arm, zoom);
  });
}

/** A hook looks empty while what belongs on it is in the hand or in the air. */
function withoutAbsent({ pieces, arms }: Staging, { view, pose }: StagedArm): DrawnArm {
  const hooks = pose.arm.hooks.map((drawn, i) => {
    const hook = view.hooks[i];
    const absent =
      (hook.holds === 'piece' && !pieces[hook.piece].attached) ||
      (hook.holds === 'arm' && arms.some((one) => one.view.id === hook.arm && !one.attached));
    return absent ? { ...drawn, holds: null } : drawn;
  });
  return { ...pose.arm, hooks };
}
