import {
  Brush,
  CaretsToAxisDashedHorizontal,
  CaretsToAxisDashedVertical,
  Eraser,
  Grid3x3,
  Layers,
  Layers2,
  Minus,
  PaintBucket,
  Pipette,
  Plus,
  RectangleHorizontal,
  RotateCcwSquare,
  RotateCwSquare,
  Slash,
  SquareDashed,
  SquareSplitHorizontal,
} from 'lucide-react';
import type { Game } from '../../../shared/core/game';
import type { Edge } from '../../../shared/core/grid';
import {
  chooseSwatch,
  editGrid,
  gridStore,
  openGrid,
  paintedLayers,
  paletteOf,
  setTools,
  stepSwatch,
  type Swatch,
  type Tool,
} from './gridState';
import { applyAtCursor, arrow, extendSelection, pickAtCursor } from './keyboardTools';
import { mirrored, type Axis } from './regions';
import { canMoveEdge, edgeLabel, moveEdge } from './resizing';
import { clearSelection, flip, hasSelection, selectAll } from './selection';
import { SYMMETRIES } from './shapes';
import { turnSelection } from './turning';
import type { Action } from '../../session/actions/action';
import type { Session } from '../../session/session';

const onGrid = (session: Session): boolean => openGrid(session) !== undefined;
const applies = (game: Game): boolean => game.grid !== undefined;
const hasLayers = (game: Game): boolean => applies(game) && !game.grid!.legend;
const needGrid = (actions: readonly Action[]): Action[] =>
  actions.map((action) => ({ applies, enabled: onGrid, ...action }));

function tool(id: Tool, rest: Pick<Action, 'label' | 'icon' | 'keys' | 'detail'>): Action {
  return {
    id,
    ...rest,
    checked: (session) => gridStore(session).getState().tool === id,
    run: (session) => setTools(session, { tool: id, floating: null }),
  };
}

export const TOOL_ACTIONS = needGrid([
  tool('brush', {
    label: 'Brush',
    icon: Brush,
    keys: ['B'],
    detail: 'Right button erases. Shift-click draws a line, Shift-drag a rectangle, Alt-click picks.',
  }),
  tool('eraser', { label: 'Eraser', icon: Eraser, keys: ['E'], detail: 'Clears cells on the active layer.' }),
  tool('fill', {
    label: 'Fill',
    icon: PaintBucket,
    keys: ['F'],
    detail: 'Fills the equal cells that are joined by their sides.',
  }),
  tool('rectangle', { label: 'Rectangle', icon: RectangleHorizontal, keys: ['U'] }),
  tool('line', { label: 'Line', icon: Slash, keys: ['L'] }),
  tool('select', {
    label: 'Select',
    icon: SquareDashed,
    keys: ['M', 'R'],
    detail: 'Drag a rectangle, then drag inside it to move its content.',
  }),
  { id: 'pick', label: 'Pick the cell under the cursor', icon: Pipette, keys: ['I'], run: pickAtCursor },
]);

export const BRUSH_ACTIONS = needGrid([
  {
    id: 'previousSwatch',
    label: 'Previous palette entry',
    keys: ['['],
    run: (session) => stepSwatch(session, openGrid(session)!.spec, -1),
  },
  {
    id: 'nextSwatch',
    label: 'Next palette entry',
    keys: [']'],
    run: (session) => stepSwatch(session, openGrid(session)!.spec, 1),
  },
  {
    id: 'nextLayer',
    label: 'Next layer',
    icon: Layers,
    applies: hasLayers,
    keys: ['Shift+L'],
    run(session) {
      const layers = paintedLayers(openGrid(session)!.spec);
      const next = layers.find((layer) => layer > gridStore(session).getState().layer);
      setTools(session, { layer: next ?? layers.at(0) ?? 0, picked: null });
    },
  },
  {
    id: 'symmetry',
    name: 'Cycle symmetry',
    label: (session) => `Symmetry: ${gridStore(session).getState().symmetry}`,
    detail: 'Cycles through off, left-right, top-bottom and both.',
    icon: SquareSplitHorizontal,
    keys: ['S'],
    checked: (session) => gridStore(session).getState().symmetry !== 'off',
    run: (session) =>
      setTools(session, {
        symmetry:
          SYMMETRIES[(SYMMETRIES.indexOf(gridStore(session).getState().symmetry) + 1) % SYMMETRIES.length],
      }),
  },
]);

export const SWATCH_ACTIONS = Array.from({ length: 10 }, (_, index): Action => {
  const swatch = (session: Session): Swatch | undefined => {
    const open = openGrid(session);
    return open && paletteOf(open.spec).at(index);
  };
  return {
    id: `swatch${index + 1}`,
    label: (session) => `Paint with ${swatch(session)?.label ?? `entry ${index + 1}`}`,
    keys: [String((index + 1) % 10)],
    unlisted: true,
    applies: ({ grid }) => grid !== undefined && index < paletteOf(grid).length,
    enabled: (session) => swatch(session) !== undefined,
    run: (session) => chooseSwatch(session, swatch(session)!),
  };
});

export const SELECTION_ACTIONS = needGrid([
  {
    id: 'clear',
    label: 'Clear selection',
    keys: ['Delete', 'Backspace'],
    enabled: hasSelection,
    run: (session) => clearSelection(session),
  },
  { id: 'selectAll', label: 'Select all', keys: ['Mod+A'], fixedKeys: true, run: selectAll },
]);

function mirror(label: string, axis: Axis): Action {
  return {
    id: `mirror-${axis}`,
    label,
    run: (session) => editGrid(session, label, ({ spec, grid }) => mirrored(spec, grid, axis)),
  };
}

export const FLIP_ACTIONS = needGrid([
  {
    id: 'flipAcross',
    label: 'Flip left-right',
    icon: CaretsToAxisDashedVertical,
    keys: ['X', 'Shift+H'],
    run: (session) => flip(session, 'left-right'),
  },
  {
    id: 'flipDown',
    label: 'Flip top-bottom',
    icon: CaretsToAxisDashedHorizontal,
    keys: ['Y', 'Shift+V'],
    run: (session) => flip(session, 'top-bottom'),
  },
  {
    id: 'turnClockwise',
    label: 'Turn clockwise',
    icon: RotateCwSquare,
    keys: ['Z'],
    run: (session) => turnSelection(session, 1),
  },
  {
    id: 'turnAnticlockwise',
    label: 'Turn anticlockwise',
    icon: RotateCcwSquare,
    keys: ['Shift+Z'],
    run: (session) => turnSelection(session, 3),
  },
  mirror('Mirror left to right', 'left-right'),
  mirror('Mirror top to bottom', 'top-bottom'),
  {
    id: 'activeLayerOnly',
    label: 'Active layer only',
    detail: 'Move, copy, cut, flip, turn and clear leave the other layers alone.',
    icon: Layers2,
    applies: hasLayers,
    checked: (session) => gridStore(session).getState().activeLayerOnly,
    run: (session) => setTools(session, { activeLayerOnly: !gridStore(session).getState().activeLayerOnly }),
  },
]);

const DIRECTIONS = [
  ['Left', -1, 0],
  ['Right', 1, 0],
  ['Up', 0, -1],
  ['Down', 0, 1],
] as const;

function arrows(
  id: string,
  label: string,
  modifier: string,
  run: (session: Session, dx: number, dy: number) => void,
): Action[] {
  return DIRECTIONS.map(([name, dx, dy]) => ({
    id: id + name,
    label: `${label} ${name.toLowerCase()}`,
    keys: [`${modifier}Arrow${name}`],
    reach: 'canvas',
    repeats: true,
    applies,
    enabled: onGrid,
    run: (session) => run(session, dx, dy),
  }));
}

export const CURSOR_GROUPS: readonly Action[][] = [
  needGrid([
    {
      id: 'apply',
      label: 'Apply the tool at the cursor',
      keys: ['Enter'],
      reach: 'canvas',
      run: applyAtCursor,
    },
  ]),
  arrows('move', 'Move cursor or selection', '', arrow),
  arrows('extend', 'Extend selection', 'Shift+', extendSelection),
];

export const EDGE_ACTIONS = (['left', 'right', 'top', 'bottom'] satisfies Edge[]).flatMap((edge) =>
  [1, -1].map((count): Action => ({
    id: `${count > 0 ? 'grow' : 'shrink'}-${edge}`,
    label: edgeLabel(edge, count),
    icon: count > 0 ? Plus : Minus,
    applies: (game) => game.grid?.edges.includes(edge) ?? false,
    enabled: (session) => {
      const open = openGrid(session);
      return open !== undefined && canMoveEdge(open.spec, open.grid, edge, count);
    },
    run: (session) => moveEdge(session, edge, count),
  })),
);

export const GRID_LINES: Action = {
  id: 'gridLines',
  label: 'Grid lines',
  icon: Grid3x3,
  keys: ['G'],
  applies,
  enabled: onGrid,
  checked: (session) => gridStore(session).getState().lines,
  run: (session) => gridStore(session).setState(({ lines }) => ({ lines: !lines })),
};
