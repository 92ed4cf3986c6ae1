import type { PointerEvent as ReactPointerEvent } from 'react';
import { ROOT } from '../../../../shared/games/balance/arms';
import type { Spot } from '../../../../shared/games/balance/types';
import { CANVAS_ID } from '../../../ui/focus';
import type { PointerTool } from '../../../board/canvas/useFrameInput';
import { toLevel, type Point } from '../../../board/canvas/viewport';
import { cancelGesture } from '../../../session/documents/editing';
import { openDraft } from '../../../session/documents/workspace';
import { pointOn, type Pose } from '../layout';
import { hookAt, type Tool } from '../../../../shared/games/balance/tools';
import { applyTool, drop, pickUp, pointAt, toolsStore } from './tools';
import { perSession, sessionStore, type Session } from '../../../session/session';

const RIGHT_BUTTON = 2;
/** A position answers to the pointer from its label down to the foot of what hangs from it. */
const [ABOVE, BELOW, BESIDE] = [0.5, 1.25, 0.6];
const DRAG_PIXELS = 5;

export const posesStore = sessionStore<{ readonly shown: readonly Pose[] }>(() => ({ shown: [] }));

/** The canvas says where it has drawn the arms, so that the pointer can find them. */
export function showPoses(session: Session, poses: readonly Pose[]): void {
  posesStore(session).setState({ shown: poses.filter(({ arm }) => !arm.loose) });
}

function spotAt(session: Session, at: Point): Spot | null {
  const near = posesStore(session)
    .getState()
    .shown.flatMap((pose) => {
      const hook = Math.max(-3, Math.min(3, Math.round((at.x - pose.pivot.x) / pose.unit))) || 0;
      const { x, y } = pointOn(pose, hook);
      const within =
        Math.abs(at.x - x) <= BESIDE && at.y >= y - ABOVE && at.y <= y + (hook === 0 ? ABOVE : BELOW);
      return within ? [{ spot: { arm: pose.arm.id, hook }, distance: Math.hypot(at.x - x, at.y - y) }] : [];
    });
  return near.sort((a, b) => a.distance - b.distance).at(0)?.spot ?? null;
}

export const mobileTool = perSession((session): PointerTool => ({
  press(at, event) {
    const spot = spotAt(session, at);
    pointAt(session, at, spot);
    if (!spot) return;
    const tool = event.button === RIGHT_BUTTON ? 'eraser' : toolsStore(session).getState().tool;
    const holds = hookAt(openDraft(session)!.draft, spot)?.holds;
    // A sub-arm is held by its pivot, or by the hook that it hangs from.
    const arm = spot.hook === 0 ? spot.arm : holds?.kind === 'arm' ? holds.arm.id : ROOT;
    if (tool === 'eraser' || arm === ROOT) return applyTool(session, spot, tool);
    toolsStore(session).setState({ chosen: arm });
    pickUp(session, { arm }, at);
  },
  move: (at) => pointAt(session, at, spotAt(session, at)),
  release: () => drop(session),
  leave() {
    const { byKeyboard, carrying } = toolsStore(session).getState();
    if (!byKeyboard && !carrying) toolsStore(session).setState({ cursor: null });
  },
}));

/** Lets a toolbar button be dragged onto the mobile. A press that stays put is left to be a click. */
export function dragFromToolbar(session: Session, tool: Tool, down: ReactPointerEvent): void {
  if (down.button !== 0) return;
  const stop = new AbortController();
  let started = false;
  const follow = ({ clientX, clientY }: PointerEvent): void => {
    const frame = document.getElementById(CANVAS_ID)?.getBoundingClientRect();
    if (!frame || (!started && Math.hypot(clientX - down.clientX, clientY - down.clientY) < DRAG_PIXELS))
      return;
    const at = toLevel(session, { x: clientX - frame.left, y: clientY - frame.top });
    if (!started) pickUp(session, { tool }, at);
    started = true;
    mobileTool(session).move(at, down.nativeEvent);
  };
  addEventListener('pointermove', follow, { signal: stop.signal });
  for (const type of ['pointerup', 'pointercancel', 'blur']) {
    const end = (): void => {
      stop.abort();
      if (started && type === 'pointerup') drop(session);
      else if (started) cancelGesture(session);
    };
    addEventListener(type, end, { signal: stop.signal });
  }
}
