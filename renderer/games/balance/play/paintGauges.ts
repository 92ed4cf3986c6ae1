import { ALARM, BRASS, disc, drawAt, FAINT_INK, INK, ORIGIN, PAPER, segment, trace, write } from '../art';
import type { StagedArm } from './rig';

type Context = CanvasRenderingContext2D;

export const LEVEL = '#1C7A45';
const NEAR = '#E07B00';
const FACE = '#FFFDF8';
const TRACK = '#E2D8C4';
const STEEL = '#39424E';
const RADIUS = 0.25;
/** From this share of the threshold on, the ring warns. */
const NEAR_SHARE = 2 / 3;

/** A dial under the pivot shows the torque. Its ring fills towards the heavy side, and is full at the threshold. */
export function paintDial(
  context: Context,
  { view, pose, torque }: StagedArm,
  threshold: number,
  zoom: number,
): void {
  const size = Math.min(zoom, 1.6);
  const at = { x: pose.pivot.x, y: pose.pivot.y + 0.2 + (RADIUS + 0.04) * size };
  const share = threshold > 0 ? Math.abs(torque) / threshold : 0;
  segment(context, { x: at.x, y: pose.pivot.y + 0.12 }, at, { stroke: BRASS, width: 0.04 });
  drawAt(context, at, size, () => {
    if (torque === 0 && view.load > 0) {
      disc(context, ORIGIN, RADIUS, { fill: LEVEL, stroke: PAPER });
      return trace(context, 'M-.1 0L-.03 .08L.11 -.08', ORIGIN, { stroke: FACE, width: 0.055 });
    }
    const over = pose.arm.alarmed && share > 1;
    const fill = over ? ALARM : FACE;
    disc(context, ORIGIN, RADIUS, { fill, stroke: TRACK, width: 0.075 });
    if (share > 0) {
      const [top, sweep] = [-Math.PI / 2, Math.sign(torque) * Math.min(1, share) * 2 * Math.PI];
      context.beginPath();
      context.arc(0, 0, RADIUS, top, top + sweep, torque < 0);
      context.strokeStyle = share > 1 ? ALARM : share >= NEAR_SHARE ? NEAR : BRASS;
      context.stroke();
    }
    const ink = over ? FACE : torque === 0 ? FAINT_INK : INK;
    write(context, String(Math.abs(torque)), ORIGIN, Math.abs(torque) > 9 ? 0.25 : 0.29, ink, 750);
  });
}

/** Jaws on the pivot, and a tag with the turns left. The tag keeps to the side that the wind leaves free. */
export function paintClamp(context: Context, { view, pose }: StagedArm, zoom: number): void {
  const side = view.wind > 0 ? -1 : 1;
  drawAt(context, pose.pivot, Math.min(zoom, 1.4), () => {
    const tag = { x: side * 0.36, y: -0.5 };
    segment(context, { x: side * 0.14, y: -0.16 }, tag, { stroke: STEEL, width: 0.06 });
    const jaws = 'M-.08 -.17H-.19V.17H-.08M.08 -.17H.19V.17H.08';
    trace(context, jaws, ORIGIN, { stroke: STEEL, width: 0.08 });
    disc(context, tag, 0.2, { fill: STEEL });
    write(context, String(view.clamp), tag, 0.28, FACE, 750);
  });
}
