import { ArrowLeft, ArrowRight, Brush, Eraser, Hand, Minus, Pipette, Plus } from 'lucide-react';
import { stackName, type StackSpec } from '../../../shared/core/stacks';
import type { Action } from '../../session/actions/action';
import type { Session } from '../../session/session';
import {
  brushLetter,
  chooseLetter,
  openBoard,
  setStackTools,
  stackStore,
  type StackTool,
} from './stackState';
import {
  addStack,
  applyAtSlot,
  erasePiece,
  pickPiece,
  removeStack,
  shiftStack,
  stackToRemove,
  stepCursor,
} from './stackTools';

const ARROWS = [
  ['Left', -1, 0],
  ['Right', 1, 0],
  ['Up', 0, 1],
  ['Down', 0, -1],
] as const;

const countOf = (session: Session): number => openBoard(session)?.stacks.length ?? NaN;

function tool(id: StackTool, rest: Pick<Action, 'label' | 'icon' | 'keys' | 'detail'>): Action {
  return {
    id: `stack-${id}`,
    ...rest,
    checked: (session) => stackStore(session).getState().tool === id,
    run: (session) => setStackTools(session, { tool: id }),
  };
}

function shift(way: 'Left' | 'Right', by: number): Action {
  return {
    id: `shiftStack${way}`,
    label: `Move the stack ${way.toLowerCase()}`,
    detail: 'Or drag a stack by its number.',
    icon: by < 0 ? ArrowLeft : ArrowRight,
    keys: [`Shift+Arrow${way}`],
    reach: 'canvas',
    enabled(session) {
      const { chosen } = stackStore(session).getState();
      return chosen !== null && chosen + by >= 0 && chosen + by < countOf(session);
    },
    run: (session) => shiftStack(session, by),
  };
}

/** The commands of a board of stacks, in the groups of its menu. */
export function stackActions(spec: StackSpec): Action[][] {
  const { palette, count } = spec;
  const step = (by: number) => (session: Session) => {
    const now = brushLetter(spec, stackStore(session).getState());
    chooseLetter(
      session,
      palette.at((palette.findIndex(({ letter }) => letter === now) + by) % palette.length)!.letter,
    );
  };
  const groups: Action[][] = [
    [
      tool('brush', {
        label: 'Brush',
        icon: Brush,
        keys: ['B'],
        detail: 'Right button erases. Shift-drag moves a piece, and Alt-click picks.',
      }),
      tool('eraser', { label: 'Eraser', icon: Eraser, keys: ['E'], detail: 'The pieces above sink.' }),
      tool('move', {
        label: 'Move',
        icon: Hand,
        keys: ['M'],
        detail: 'Drag a piece to another place. In a full stack it swaps with the piece there.',
      }),
      {
        id: 'pickPiece',
        label: 'Pick the piece under the cursor',
        icon: Pipette,
        keys: ['I'],
        run: pickPiece,
      },
      { id: 'previousPiece', label: 'Previous palette entry', keys: ['['], run: step(-1) },
      { id: 'nextPiece', label: 'Next palette entry', keys: [']'], run: step(1) },
      ...palette.slice(0, 10).map(({ letter, label }, i): Action => ({
        id: `piece${i + 1}`,
        label: `Paint with ${label}`,
        keys: [String((i + 1) % 10)],
        unlisted: true,
        run: (session) => chooseLetter(session, letter),
      })),
    ],
    [
      {
        id: 'addStack',
        label: 'Add a stack',
        icon: Plus,
        keys: ['+', '='],
        enabled: (session) => countOf(session) < count.max,
        run: addStack,
      },
      {
        id: 'removeStack',
        name: 'Remove the stack',
        label: (session) => `Remove ${countOf(session) > 0 ? stackName(stackToRemove(session)) : 'a stack'}`,
        icon: Minus,
        keys: ['-'],
        enabled: (session) => countOf(session) > count.min,
        run: removeStack,
      },
      shift('Left', -1),
      shift('Right', 1),
    ],
    [
      {
        id: 'applyAtSlot',
        label: 'Apply the tool at the cursor',
        keys: ['Enter'],
        reach: 'canvas',
        run: applyAtSlot,
      },
      {
        id: 'erasePiece',
        label: 'Erase the piece at the cursor',
        keys: ['Delete', 'Backspace'],
        reach: 'canvas',
        run: erasePiece,
      },
      ...ARROWS.map(([way, right, up]): Action => ({
        id: `slot${way}`,
        label: `Move the cursor ${way.toLowerCase()}`,
        keys: [`Arrow${way}`],
        reach: 'canvas',
        repeats: true,
        run: (session) => stepCursor(session, right, up),
      })),
    ],
  ];
  const enabled = (session: Session): boolean => openBoard(session) !== undefined;
  return groups.map((group) => group.map((action) => ({ enabled, ...action })));
}
