import type { JsonObject } from '../../../../shared/base/json';
import { clamp } from '../../../../shared/base/numbers';
import { ROOT } from '../../../../shared/games/balance/arms';
import { HOOKS, MAX_WIND } from '../../../../shared/games/balance/level';
import type { ArmId, Spot } from '../../../../shared/games/balance/types';
import { armIn, effectOf, hookAt, type Tool } from '../../../../shared/games/balance/tools';
import type { Point } from '../../../board/canvas/viewport';
import { beginGesture, edit, finishEditing, type Gesture } from '../../../session/documents/editing';
import { refuse } from '../../../session/notices';
import { openDraft, workspaceStore } from '../../../session/documents/workspace';
import type { DrawnArm } from '../../../../shared/games/balance/drawnMobile';
import {
  spotOf,
  withArmMoved,
  withUse,
  withWind,
  type Outcome,
} from '../../../../shared/games/balance/draftArms';
import { builtArmsOf } from '../../../../shared/games/balance/draft';
import { perSession, sessionStore, storeHook, type Session } from '../../../session/session';

/** What a drag is carrying: a tool from the toolbar, or one of the mobile's sub-arms. */
type Cargo = { readonly tool: Tool } | { readonly arm: ArmId };

/** The mobile's tools. A `Spot` with hook 0 is an arm's pivot. None of this is saved or undone. */
export interface ToolState {
  readonly tool: Tool;
  /** What the fixed-weight tool hangs. */
  readonly weight: number;
  /** The arm whose wind the toolbar shows. */
  readonly chosen: ArmId;
  readonly cursor: Spot | null;
  readonly byKeyboard: boolean;
  readonly carrying: { readonly cargo: Cargo; readonly at: Point } | null;
  /** The piece of the tray that has the focus, which the clipboard then acts on. */
  readonly piece: number | null;
  readonly arrangement: number;
  /** How many of the arrangement's steps are shown; null for all. */
  readonly step: number | null;
}

const PER_LEVEL = {
  chosen: ROOT,
  cursor: null,
  byKeyboard: false,
  carrying: null,
  piece: null,
  arrangement: 0,
  step: null,
};
export const toolsStore = sessionStore<ToolState>(
  () => ({ ...PER_LEVEL, tool: 'hook', weight: 1 }),
  followLevel,
);
export const useTools = storeHook(toolsStore);

function followLevel(session: Session): void {
  workspaceStore(session).subscribe(
    ({ openId }, earlier) => openId !== earlier.openId && toolsStore(session).setState(PER_LEVEL),
  );
}

/** The chosen arm, or the top one once that has been removed. */
export function chosenArm(
  session: Session,
  document: JsonObject,
  chosen = toolsStore(session).getState().chosen,
): DrawnArm {
  return armIn(document, chosen) ?? builtArmsOf(document)[0];
}

/** Makes a change as one undo step, or says why it cannot be made. */
export function attempt(session: Session, label: string, change: (draft: JsonObject) => Outcome): boolean {
  let made = false;
  edit(session, label, (draft) => {
    const outcome = change(draft);
    made = typeof outcome !== 'string';
    if (typeof outcome === 'string') refuse(session, outcome);
    return typeof outcome === 'string' ? draft : outcome;
  });
  return made;
}

export function applyTool(session: Session, spot: Spot, tool = toolsStore(session).getState().tool): void {
  finishEditing(session);
  const draft = openDraft(session)?.draft;
  if (!draft) return;
  toolsStore(session).setState({ chosen: spot.arm });
  // Erasing a sub-arm's pivot removes the arm.
  const target = spot.hook !== 0 ? spot : tool === 'eraser' ? spotOf(spot.arm) : undefined;
  const effect = target && effectOf(tool, toolsStore(session).getState().weight, hookAt(draft, target));
  if (effect) attempt(session, effect.label, (document) => withUse(document, target, effect.use));
}

export function setWind(session: Session, wind: number): void {
  edit(session, 'Change wind', (draft) =>
    withWind(draft, chosenArm(session, draft).id, clamp(wind, -MAX_WIND, MAX_WIND)),
  );
}

function moveArm(session: Session, id: ArmId, to: Spot): boolean {
  const moved = attempt(session, 'Move arm', (draft) => withArmMoved(draft, id, to));
  if (moved) toolsStore(session).setState({ chosen: `${to.arm}/${to.hook}` });
  return moved;
}

/** Moves the chosen sub-arm along its parent, to the next position that is not taken. */
export function slideArm(session: Session, direction: 1 | -1): void {
  const { draft } = openDraft(session)!;
  const { id } = chosenArm(session, draft);
  const from = spotOf(id);
  const ahead = HOOKS.filter(
    (hook) => from && (hook - from.hook) * direction > 0 && !hookAt(draft, { arm: from.arm, hook })?.holds,
  );
  const hook = ahead.at(direction > 0 ? 0 : -1);
  if (from && hook && moveArm(session, id, { arm: from.arm, hook })) {
    toolsStore(session).setState(({ chosen }) => ({ cursor: { arm: chosen, hook: 0 }, byKeyboard: true }));
  }
}

/** Left and right go along an arm, up and down from arm to arm. The first press only shows the cursor. */
export function moveCursor(session: Session, across: number, down: number): void {
  const { draft } = openDraft(session)!;
  const { cursor } = toolsStore(session).getState();
  const ids = builtArmsOf(draft).map(({ id }) => id);
  const from = cursor && ids.includes(cursor.arm) ? cursor : undefined;
  const arm = from ? (ids[ids.indexOf(from.arm) + down] ?? from.arm) : chosenArm(session, draft).id;
  const hook = from ? clamp(from.hook + across, HOOKS[0], HOOKS.at(-1)!) : 0;
  toolsStore(session).setState({ cursor: { arm, hook }, chosen: arm, byKeyboard: true });
}

interface Hand {
  drag?: Gesture;
}

const handOf = perSession((): Hand => ({}));

/** The level changes only on the drop, since a new layout under the pointer would move the target. */
export function pickUp(session: Session, cargo: Cargo, at: Point): void {
  handOf(session).drag = beginGesture(session, 'Drag', () => {
    handOf(session).drag = undefined;
    toolsStore(session).setState({ carrying: null });
  });
  if (handOf(session).drag) toolsStore(session).setState({ carrying: { cargo, at } });
}

export function pointAt(session: Session, at: Point, cursor: Spot | null): void {
  const { carrying, cursor: before, byKeyboard } = toolsStore(session).getState();
  if (!carrying && !byKeyboard && before?.arm === cursor?.arm && before?.hook === cursor?.hook) return;
  toolsStore(session).setState({ cursor, byKeyboard: false, carrying: carrying && { ...carrying, at } });
}

export function drop(session: Session): void {
  const { carrying, cursor } = toolsStore(session).getState();
  handOf(session).drag?.end();
  if (!carrying || !cursor || cursor.hook === 0) return;
  if ('tool' in carrying.cargo) applyTool(session, cursor, carrying.cargo.tool);
  else if (cursor.arm !== carrying.cargo.arm) moveArm(session, carrying.cargo.arm, cursor);
}
