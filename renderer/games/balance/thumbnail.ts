import { sameJson, type JsonObject } from '../../../shared/base/json';
import type { Drawing } from '../../board/canvas/Picture';
import type { Point } from '../../board/canvas/viewport';
import { drawMobile, fitContext, INK, PAPER, segment, styleOf, trace } from './art';
import { builtArmsOf, draftMobile, listAt, piecesOf } from '../../../shared/games/balance/draft';
import { glow } from './edit/drawEditing';
import { layOut, pointOn, poseMobile, type Pose } from './layout';
import type { DrawnArm } from '../../../shared/games/balance/drawnMobile';

/** Under this width in pixels, hooks and figures are only noise. */
const DETAIL_WIDTH = 120;
/** The share of the height that the tray's pieces take. */
const TRAY_SHARE = 0.3;
const HOOK_INK = '#8A6A26';
/** A cord, a bar and two hooks, as large as a piece. */
const LOOSE_ARM = 'M0 -.9V0M-.8 .8V0H.8V.8';

function ownFields(arm: DrawnArm | undefined): unknown {
  return arm && [arm.wind, arm.hooks.map(({ hook, holds }) => [hook, holds?.kind === 'arm' ? 'arm' : holds])];
}

function drawBars(context: CanvasRenderingContext2D, poses: readonly Pose[], width: number): void {
  for (const pose of poses) {
    segment(context, pose.from, pose.pivot, { stroke: INK, width: width / 2 });
    glow(context, pose, INK, width);
    for (const { hook } of pose.arm.hooks) {
      const at = pointOn(pose, hook);
      segment(context, at, { x: at.x, y: at.y + 0.7 }, { stroke: HOOK_INK, width: width * 0.7 });
    }
  }
}

/** The mobile over its tray. Arms that differ in `against` are marked. */
export function mobilePicture(document: JsonObject, against: JsonObject): Drawing {
  return (context, width, height) => {
    context.fillStyle = PAPER;
    context.fillRect(0, 0, width, height);
    const pieces = piecesOf(document);
    const looseArms = listAt(document, 'looseArms');
    const count = pieces.length + looseArms.length;
    const radius = Math.min(height * 0.1, (width * 0.42) / Math.max(1, count));
    const inTray = (i: number): Point => ({
      x: width / 2 + (i - (count - 1) / 2) * radius * 2.2,
      y: height * (1 - TRAY_SHARE / 2 - 0.03),
    });
    looseArms.forEach((_, i) =>
      trace(context, LOOSE_ARM, inTray(pieces.length + i), { stroke: HOOK_INK, width: radius / 2.5 }, radius),
    );
    pieces.forEach(({ color }, i) => {
      trace(
        context,
        styleOf(color).shape,
        inTray(i),
        { fill: styleOf(color).fill, stroke: color === 'white' ? INK : undefined, width: radius / 5 },
        radius,
      );
    });

    const mobile = draftMobile(document);
    if (!mobile) return;
    const room = height * (1 - TRAY_SHARE);
    const layout = layOut(mobile, { aspect: width / room });
    const poses = poseMobile(mobile, layout);
    fitContext(context, layout, width, room);
    const others = builtArmsOf(against);
    for (const pose of poses) {
      if (!sameJson(ownFields(pose.arm), ownFields(others.find(({ id }) => id === pose.arm.id))))
        glow(context, pose, 'rgb(233 160 20 / 55%)', 0.6);
    }
    if (width >= DETAIL_WIDTH) drawMobile(context, poses);
    else drawBars(context, poses, width / 26 / context.getTransform().a);
  };
}
