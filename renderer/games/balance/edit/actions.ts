import {
  CaretsToAxisDashedVertical,
  Eraser,
  Lock,
  Network,
  Scale,
  Trash2,
  Webhook,
  Weight,
} from 'lucide-react';
import { ROOT } from '../../../../shared/games/balance/arms';
import { MAX_WEIGHT } from '../../../../shared/games/balance/level';
import { overlayAction, type Action } from '../../../session/actions/action';
import { edit, finishEditing } from '../../../session/documents/editing';
import { openDraft } from '../../../session/documents/workspace';
import { mirroredLevel } from '../../../../shared/games/balance/draftArms';
import { type Tool } from '../../../../shared/games/balance/tools';
import { applyTool, chosenArm, moveCursor, setWind, slideArm, toolsStore, type ToolState } from './tools';
import type { Session } from '../../../session/session';

const hasDraft = (session: Session): boolean => openDraft(session) !== undefined;
const onSubArm = (session: Session): boolean =>
  hasDraft(session) && chosenArm(session, openDraft(session)!.draft).id !== ROOT;

function choose(session: Session, change: Partial<ToolState>): void {
  finishEditing(session);
  toolsStore(session).setState(change);
}

function tool(id: Tool, rest: Pick<Action, 'label' | 'icon' | 'keys' | 'detail'>): Action {
  return {
    id,
    ...rest,
    checked: (session) => toolsStore(session).getState().tool === id,
    run: (session) => choose(session, { tool: id }),
  };
}

function atCursor(session: Session, using?: Tool): void {
  const { cursor } = toolsStore(session).getState();
  if (cursor) applyTool(session, cursor, using);
  else moveCursor(session, 0, 0);
}

export const TOOLS: readonly Action[] = [
  tool('hook', {
    label: 'Hook',
    icon: Webhook,
    keys: ['B'],
    detail: 'Click a position on an arm to add or remove a hook.',
  }),
  tool('lock', { label: 'Lock', icon: Lock, keys: ['L'], detail: 'A locked hook takes nothing.' }),
  tool('fixed', {
    label: 'Fixed weight',
    icon: Weight,
    keys: ['F'],
    detail: 'It never moves or falls. The keys 1 to 9 set its weight.',
  }),
  tool('arm', {
    label: 'Sub-arm',
    icon: Network,
    keys: ['A'],
    detail: 'Drag it onto a position, or click one. Drag a sub-arm by its pivot to move it.',
  }),
  tool('eraser', {
    label: 'Eraser',
    icon: Eraser,
    keys: ['E'],
    detail: 'Frees a hook, then removes it. The right button does the same.',
  }),
];

export const ARRANGEMENTS = overlayAction({
  id: 'arrangements',
  label: 'Arrangements',
  detail: 'Shows each way to balance the mobile, and a safe order in which to hang it.',
  icon: Scale,
  keys: ['S'],
});

const CURSOR = [
  ['Left', -1, 0],
  ['Right', 1, 0],
  ['Up', 0, -1],
  ['Down', 0, 1],
] as const;

const ARM_ACTIONS: readonly Action[] = [
  {
    id: 'moreWind',
    label: 'More wind to the right',
    keys: ['+', '='],
    repeats: true,
    run: (session) => setWind(session, chosenArm(session, openDraft(session)!.draft).wind + 1),
  },
  {
    id: 'lessWind',
    label: 'More wind to the left',
    keys: ['-'],
    repeats: true,
    run: (session) => setWind(session, chosenArm(session, openDraft(session)!.draft).wind - 1),
  },
  {
    id: 'armLeft',
    label: 'Move the sub-arm left',
    keys: ['Shift+ArrowLeft'],
    reach: 'canvas',
    enabled: onSubArm,
    run: (session) => slideArm(session, -1),
  },
  {
    id: 'armRight',
    label: 'Move the sub-arm right',
    keys: ['Shift+ArrowRight'],
    reach: 'canvas',
    enabled: onSubArm,
    run: (session) => slideArm(session, 1),
  },
  {
    id: 'removeArm',
    label: 'Remove the sub-arm',
    icon: Trash2,
    enabled: onSubArm,
    run: (session) =>
      applyTool(session, { arm: chosenArm(session, openDraft(session)!.draft).id, hook: 0 }, 'eraser'),
  },
  {
    id: 'flipAcross',
    label: 'Flip left-right',
    detail: 'Mirrors the whole puzzle, with its wind, cards and lessons.',
    icon: CaretsToAxisDashedVertical,
    keys: ['X', 'Shift+H'],
    run: (session) => edit(session, 'Flip left-right', mirroredLevel),
  },
  ARRANGEMENTS,
];

const CURSOR_ACTIONS: readonly Action[] = [
  {
    id: 'apply',
    label: 'Apply the tool at the cursor',
    keys: ['Enter'],
    reach: 'canvas',
    run: (session) => atCursor(session),
  },
  {
    id: 'clear',
    label: 'Erase at the cursor',
    keys: ['Delete', 'Backspace'],
    reach: 'canvas',
    run: (session) => atCursor(session, 'eraser'),
  },
  ...CURSOR.map(([name, across, down]): Action => ({
    id: `move${name}`,
    label: `Move cursor ${name.toLowerCase()}`,
    keys: [`Arrow${name}`],
    reach: 'canvas',
    repeats: true,
    run: (session) => moveCursor(session, across, down),
  })),
];

const WEIGHT_ACTIONS = Array.from({ length: MAX_WEIGHT }, (_, i): Action => ({
  id: `weight${i + 1}`,
  label: `Hang fixed weights of ${i + 1}`,
  keys: [String(i + 1)],
  unlisted: true,
  run: (session) => choose(session, { tool: 'fixed', weight: i + 1 }),
}));

export const MOBILE_ACTIONS = [TOOLS, ARM_ACTIONS, [...CURSOR_ACTIONS, ...WEIGHT_ACTIONS]].map((group) =>
  group.map((action) => ({ enabled: hasDraft, ...action })),
);
