import {
  Brush,
  CaretsToAxisDashedHorizontal,
  CaretsToAxisDashedVertical,
  ClipboardPaste,
  Copy,
  Eraser,
  Grid3x3,
  Layers,
  Layers2,
  Minus,
  PaintBucket,
  Pipette,
  Plus,
  RectangleHorizontal,
  Scissors,
  Slash,
  SquareDashed,
  SquareSplitHorizontal,
} from 'lucide-react';
import type { Game } from '../../../shared/core/game';
import type { Edge } from '../../../shared/core/grid';
import {
  chooseSwatch,
  editGrid,
  openGrid,
  paletteOf,
  setTools,
  stepSwatch,
  useGrid,
  type Swatch,
  type Tool,
} from './gridState';
import { applyAtCursor, arrow, extendSelection, pickAtCursor } from './keyboardTools';
import { mirrored, type Axis } from './regions';
import { canMoveEdge, edgeLabel, moveEdge } from './resizing';
import { clearSelection, flip, floatText, selectAll, selectionText } from './selection';
import { SYMMETRIES } from './shapes';
import { refuse } from '../../session/notices';
import type { Action } from '../../session/actions/action';

const onGrid = (): boolean => openGrid() !== undefined;
const applies = (game: Game): boolean => game.grid !== undefined;
const hasSelection = (): boolean => onGrid() && useGrid.getState().selection !== null;
const needGrid = (actions: readonly Action[]): Action[] =>
  actions.map((action) => ({ applies, enabled: onGrid, ...action }));

function tool(id: Tool, rest: Pick<Action, 'label' | 'icon' | 'keys' | 'detail'>): Action {
  return {
    id,
    ...rest,
    checked: () => useGrid.getState().tool === id,
    run: () => setTools({ tool: id, floating: null }),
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
    run: () => stepSwatch(openGrid()!.spec, -1),
  },
  { id: 'nextSwatch', label: 'Next palette entry', keys: [']'], run: () => stepSwatch(openGrid()!.spec, 1) },
  {
    id: 'nextLayer',
    label: 'Next layer',
    icon: Layers,
    keys: ['Shift+L'],
    run: () =>
      setTools({ layer: (useGrid.getState().layer + 1) % openGrid()!.spec.layers.length, picked: null }),
  },
  {
    id: 'symmetry',
    name: 'Cycle symmetry',
    label: () => `Symmetry: ${useGrid.getState().symmetry}`,
    detail: 'Cycles through off, left-right, top-bottom and both.',
    icon: SquareSplitHorizontal,
    keys: ['S'],
    checked: () => useGrid.getState().symmetry !== 'off',
    run: () =>
      setTools({
        symmetry: SYMMETRIES[(SYMMETRIES.indexOf(useGrid.getState().symmetry) + 1) % SYMMETRIES.length],
      }),
  },
]);

export const SWATCH_ACTIONS = Array.from({ length: 10 }, (_, index): Action => {
  const swatch = (): Swatch | undefined => {
    const open = openGrid();
    return open && paletteOf(open.spec).at(index);
  };
  return {
    id: `swatch${index + 1}`,
    label: () => `Paint with ${swatch()?.label ?? `entry ${index + 1}`}`,
    keys: [String((index + 1) % 10)],
    unlisted: true,
    applies: ({ grid }) => grid !== undefined && index < paletteOf(grid).length,
    enabled: () => swatch() !== undefined,
    run: () => chooseSwatch(swatch()!),
  };
});

async function copy(thenClear: boolean): Promise<void> {
  const written = navigator.clipboard.writeText(selectionText() ?? '');
  if (thenClear) clearSelection('Cut');
  await written.catch(() => refuse('The browser did not allow copying to the clipboard.'));
}

function paste(): Promise<unknown> {
  const refused = 'The browser did not allow reading the clipboard. Paste with the keyboard instead.';
  return navigator.clipboard.readText().then(floatText, () => refuse(refused));
}

export const CLIPBOARD_ACTIONS = needGrid([
  { id: 'cut', label: 'Cut', icon: Scissors, keys: ['Mod+X'], enabled: hasSelection, run: () => copy(true) },
  { id: 'copy', label: 'Copy', icon: Copy, keys: ['Mod+C'], enabled: hasSelection, run: () => copy(false) },
  { id: 'paste', label: 'Paste', icon: ClipboardPaste, keys: ['Mod+V'], reach: 'browser', run: paste },
  {
    id: 'clear',
    label: 'Clear selection',
    keys: ['Delete', 'Backspace'],
    enabled: hasSelection,
    run: () => clearSelection(),
  },
  { id: 'selectAll', label: 'Select all', keys: ['Mod+A'], run: selectAll },
]);

function mirror(label: string, axis: Axis): Action {
  return { id: `mirror-${axis}`, label, run: () => editGrid(label, ({ grid }) => mirrored(grid, axis)) };
}

export const FLIP_ACTIONS = needGrid([
  {
    id: 'flipAcross',
    label: 'Flip left-right',
    icon: CaretsToAxisDashedVertical,
    keys: ['X', 'Shift+H'],
    run: () => flip('left-right'),
  },
  {
    id: 'flipDown',
    label: 'Flip top-bottom',
    icon: CaretsToAxisDashedHorizontal,
    keys: ['Y', 'Shift+V'],
    run: () => flip('top-bottom'),
  },
  mirror('Mirror left to right', 'left-right'),
  mirror('Mirror top to bottom', 'top-bottom'),
  {
    id: 'activeLayerOnly',
    label: 'Active layer only',
    detail: 'Move, copy, cut, flip and clear leave the other layers alone.',
    icon: Layers2,
    checked: () => useGrid.getState().activeLayerOnly,
    run: () => setTools({ activeLayerOnly: !useGrid.getState().activeLayerOnly }),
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
  run: (dx: number, dy: number) => void,
): Action[] {
  return DIRECTIONS.map(([name, dx, dy]) => ({
    id: id + name,
    label: `${label} ${name.toLowerCase()}`,
    keys: [`${modifier}Arrow${name}`],
    reach: 'canvas',
    repeats: true,
    applies,
    enabled: onGrid,
    run: () => run(dx, dy),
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
    enabled: () => {
      const open = openGrid();
      return open !== undefined && canMoveEdge(open.spec, open.grid, edge, count);
    },
    run: () => moveEdge(edge, count),
  })),
);

export const GRID_LINES: Action = {
  id: 'gridLines',
  label: 'Grid lines',
  icon: Grid3x3,
  keys: ['G'],
  applies,
  enabled: onGrid,
  checked: () => useGrid.getState().lines,
  run: () => useGrid.setState(({ lines }) => ({ lines: !lines })),
};
