import type { BalanceResults } from '../../../../shared/games/balance/bots';
import { sameJson, type JsonObject, type JsonPath } from '../../../../shared/base/json';
import { percent } from '../../../../shared/base/text';
import { HOOKS } from '../../../../shared/games/balance/level';
import type { BalancePosition, Spot } from '../../../../shared/games/balance/types';
import { signed } from '../../../../shared/games/balance/wording';
import { heatColor, heatInk } from '../../../board/canvas/heatScale';
import type { Point } from '../../../board/canvas/viewport';
import {
  ALARM,
  BRASS,
  disc,
  drawArm,
  drawHanging,
  FAINT_INK,
  INK,
  PAPER,
  segment,
  trace,
  write,
} from '../art';
import { pointOn, type Pose } from '../layout';
import { armPath } from '../../../../shared/games/balance/draft';
import { effectOf, hookAt } from '../../../../shared/games/balance/tools';
import { type ToolState } from './tools';

/** What the editor draws around the mobile, in slots. */
type Context = CanvasRenderingContext2D;

const GUIDE = '#4353D9';
const LEVEL = '#14743C';

function locate(poses: readonly Pose[], spot: Spot | null | undefined): Point | undefined {
  const pose = poses.find(({ arm }) => arm.id === spot?.arm);
  return spot && pose ? pointOn(pose, spot.hook) : undefined;
}

export function glow(context: Context, pose: Pose, stroke: string, width: number): void {
  segment(context, pointOn(pose, pose.ends[0]), pointOn(pose, pose.ends[1]), { stroke, width });
}

/** Under the mobile: the chosen arm, and the arms that a finding points at. */
export function drawGlows(
  context: Context,
  poses: readonly Pose[],
  document: JsonObject,
  chosen: string,
  lit: readonly JsonPath[],
): void {
  for (const pose of poses) {
    const path = armPath(document, pose.arm.id);
    const isLit =
      path &&
      lit.some((field) => sameJson(field.slice(0, path.length), path) && field[path.length] !== 'arms');
    if (isLit) glow(context, pose, 'rgb(233 160 20 / 55%)', 0.62);
    else if (pose.arm.id === chosen && poses.length > 1) glow(context, pose, 'rgb(67 83 217 / 16%)', 0.34);
  }
}

/** The positions that have no hook yet. */
export function drawVacancies(context: Context, poses: readonly Pose[]): void {
  for (const pose of poses.filter(({ arm }) => !arm.loose)) {
    for (const hook of HOOKS.filter((position) => !pose.arm.hooks.some((one) => one.hook === position))) {
      const { x, y } = pointOn(pose, hook);
      disc(context, { x, y: y + 0.3 }, 0.115, { stroke: '#B9AF9C', width: 0.025, dash: [0.045, 0.06] });
    }
  }
}

/** What a click, or a drop, would do at the cursor. */
export function drawCursor(
  context: Context,
  poses: readonly Pose[],
  document: JsonObject,
  state: ToolState,
): void {
  const { cursor, carrying, weight, byKeyboard } = state;
  const at = locate(poses, cursor);
  const tool = !carrying ? state.tool : 'tool' in carrying.cargo ? carrying.cargo.tool : 'arm';
  const use = cursor?.hook ? effectOf(tool, weight, hookAt(document, cursor))?.use : undefined;
  if (at && cursor) {
    const outline = cursor.hook === 0 ? 'M-.3 -.3H.3V.3H-.3Z' : 'M-.44 -.44H.44V1.2H-.44Z';
    trace(context, outline, at, {
      fill: 'rgb(67 83 217 / 7%)',
      stroke: GUIDE,
      width: byKeyboard ? 0.05 : 0.022,
    });
  }
  const ghostAt = at && cursor?.hook ? at : carrying?.at;
  if (!ghostAt) return;
  const frees =
    use && cursor && !carrying && hookAt(document, cursor) && (use.kind === 'open' || use.kind === 'none');
  if (frees)
    return trace(
      context,
      'M-.1 -.1L.1 .1M.1 -.1L-.1 .1',
      { x: ghostAt.x + 0.27, y: ghostAt.y + 1.03 },
      { stroke: ALARM, width: 0.05 },
    );
  if (!use && !carrying) return;
  context.globalAlpha = 0.5;
  if (tool === 'lock') drawHanging(context, { kind: 'locked' }, ghostAt);
  if (tool === 'fixed') drawHanging(context, { kind: 'fixed', weight }, ghostAt);
  if (tool === 'hook')
    disc(context, { x: ghostAt.x, y: ghostAt.y + 0.3 }, 0.115, { stroke: BRASS, width: 0.07 });
  if (tool === 'arm') {
    const pivot = { x: ghostAt.x, y: ghostAt.y + 0.9 };
    drawArm(context, {
      arm: { id: '', wind: 0, hooks: [] },
      from: ghostAt,
      pivot,
      angle: 0,
      unit: 0.5,
      drop: 0,
      ends: [-2, 2],
    });
  }
  context.globalAlpha = 1;
}

function badge(
  context: Context,
  text: string,
  at: Point,
  fill: string,
  ink: string,
  half = 0.075 * text.length,
): void {
  segment(context, { x: at.x - half, y: at.y }, { x: at.x + half, y: at.y }, { stroke: fill, width: 0.38 });
  write(context, text, at, 0.24, ink);
}

/** Each hook's share of all slips. A loose arm is not on the mobile, so its hooks are in the panel only. */
export function drawSlips(context: Context, poses: readonly Pose[], counts: BalanceResults['heatmap']): void {
  const total = counts.reduce((sum, { slips }) => sum + slips, 0);
  for (const count of counts) {
    const at = locate(poses, count);
    if (!at) continue;
    const share = total === 0 ? 0 : count.slips / total;
    disc(context, { x: at.x, y: at.y + 0.88 }, 0.38, {
      fill: heatColor(share),
      stroke: FAINT_INK,
      width: 0.02,
    });
    write(context, percent(share), { x: at.x, y: at.y + 0.88 }, 0.25, heatInk(share));
  }
}

/** Each arm's torque under its pivot, and a ring around what was hung last. */
export function drawTorques(
  context: Context,
  poses: readonly Pose[],
  { arms, threshold }: BalancePosition,
  last: Spot | undefined,
): void {
  for (const { arm, pivot } of poses) {
    const { torque } = arms.find(({ id }) => id === arm.id)!;
    const fill = torque === 0 ? LEVEL : threshold > 0 && Math.abs(torque) > threshold ? ALARM : INK;
    badge(context, torque === 0 ? '0' : signed(torque), { x: pivot.x, y: pivot.y + 0.42 }, fill, PAPER, 0.1);
  }
  const at = locate(poses, last);
  if (at) disc(context, at, 0.17, { stroke: GUIDE, width: 0.06 });
}
