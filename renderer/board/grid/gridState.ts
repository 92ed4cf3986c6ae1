import type { Cell } from '../../../shared/core/finding';
import { EMPTY, type GridSpec, type PaletteEntry } from '../../../shared/core/grid';
import { sameJson, type JsonObject } from '../../../shared/base/json';
import { edit, finishEditing } from '../../session/documents/editing';
import { openDraft, workspaceStore } from '../../session/documents/workspace';
import { KEEP, layerStamp, readGrid, writeGrid, type Grid, type Rect, type Stamp } from './model';
import type { Clip } from './regions';
import type { Symmetry } from './shapes';
import { sessionStore, storeHook, type Session } from '../../session/session';

export type Tool = 'brush' | 'eraser' | 'fill' | 'rectangle' | 'line' | 'select';

/** The painting tools' state. None of it is saved in a level or undone. */
export interface GridState {
  readonly tool: Tool;
  readonly layer: number;
  /** The letter last chosen on each layer. */
  readonly letters: readonly (string | undefined)[];
  /** A picked piece with its marks, which paints as one. */
  readonly picked: Stamp | null;
  readonly symmetry: Symmetry;
  readonly lines: boolean;
  readonly activeLayerOnly: boolean;
  readonly selection: Rect | null;
  readonly floating: Clip | null;
  /** The cell under the pointer, or the keyboard's cursor, whichever moved last. */
  readonly cursor: Cell | null;
  readonly byKeyboard: boolean;
  readonly shift: boolean;
  /** The first end of a line or rectangle drawn from the keyboard. */
  readonly anchor: Cell | null;
  readonly lastPainted: Cell | null;
  readonly dragging: boolean;
}

const PER_GRID = { selection: null, anchor: null, lastPainted: null };
const PER_GAME = { layer: 0, letters: [], picked: null };

export const gridStore = sessionStore<GridState>(
  () => ({
    ...PER_GRID,
    ...PER_GAME,
    tool: 'brush',
    symmetry: 'off',
    lines: true,
    activeLayerOnly: false,
    floating: null,
    cursor: null,
    byKeyboard: false,
    shift: false,
    dragging: false,
  }),
  followGrid,
);
export const useGrid = storeHook(gridStore);

export interface OpenGrid {
  readonly spec: GridSpec;
  readonly grid: Grid;
  readonly document: JsonObject;
}

export function openGrid(session: Session): OpenGrid | undefined {
  const entry = openDraft(session);
  const spec = entry?.game.grid;
  const grid = spec && readGrid(spec, entry.draft);
  return grid ? { spec, grid, document: entry.draft } : undefined;
}

export function editGrid(session: Session, label: string, change: (open: OpenGrid) => Grid): void {
  edit(session, label, (draft) => {
    const open = openGrid(session);
    return open ? writeGrid(open.spec, draft, change(open)) : draft;
  });
}

/** Places on one grid mean nothing on another, or on the same one at another size. */
function followGrid(session: Session): void {
  const look = (earlier?: GridSpec): { id?: number; spec?: GridSpec; size: string } => {
    const open = openGrid(session);
    return {
      id: openDraft(session)?.id,
      spec: open?.spec ?? earlier,
      size: `${open?.grid.width} ${open?.grid.height}`,
    };
  };
  let seen = look();
  workspaceStore(session).subscribe(() => {
    const before = seen;
    seen = look(before.spec);
    const { setState } = gridStore(session);
    if (seen.spec !== before.spec && !sameJson(seen.spec, before.spec)) setState(PER_GAME);
    if (seen.id !== before.id) setState({ floating: null });
    if (seen.id !== before.id || seen.size !== before.size) setState({ ...PER_GRID, byKeyboard: false });
  });
}

export type Swatch = PaletteEntry & { readonly layer: number };

/** Every layer's entries in one list, which the number keys count along. */
export function paletteOf(spec: GridSpec): Swatch[] {
  return spec.layers.flatMap(({ palette }, layer) => palette.map((entry) => ({ ...entry, layer })));
}

export function brushStamp(
  spec: GridSpec,
  { picked, layer, letters }: Pick<GridState, 'picked' | 'layer' | 'letters'>,
): Stamp {
  return picked ?? layerStamp(spec, layer, letters[layer] ?? spec.layers[layer].palette[0].letter);
}

export function toolStamp(spec: GridSpec, state: GridState, erase: boolean): Stamp {
  return erase || state.tool === 'eraser' ? layerStamp(spec, state.layer, EMPTY) : brushStamp(spec, state);
}

/** Any change of tool, brush or option ends the stroke first. */
export function setTools(session: Session, change: Partial<GridState>): void {
  finishEditing(session);
  gridStore(session).setState({ anchor: null, ...change });
}

export function chooseSwatch(
  session: Session,
  { layer, letter }: Pick<Swatch, 'layer' | 'letter'>,
  picked: Stamp | null = null,
): void {
  const { tool, letters } = gridStore(session).getState();
  setTools(session, {
    layer,
    picked,
    letters: Object.assign([...letters], { [layer]: letter }),
    tool: tool === 'eraser' || tool === 'select' ? 'brush' : tool,
  });
}

export function stepSwatch(session: Session, spec: GridSpec, offset: number): void {
  const state = gridStore(session).getState();
  const palette = paletteOf(spec);
  const letter = brushStamp(spec, state)[state.layer];
  const index = palette.findIndex((swatch) => swatch.layer === state.layer && swatch.letter === letter);
  chooseSwatch(session, palette.at((index + offset) % palette.length)!);
}

/** Takes what a cell holds as the brush: a piece together with its marks, the active layer first. */
export function pick(session: Session, spec: GridSpec, cell: string): void {
  const held = paletteOf(spec).filter(
    ({ layer, letter }) => cell[layer] === letter && !spec.layers[layer].marks,
  );
  const swatch = held.find(({ layer }) => layer === gridStore(session).getState().layer) ?? held.at(0);
  if (!swatch) return setTools(session, { tool: 'eraser' });
  const carried = (i: number): boolean =>
    i === swatch.layer || (swatch.layer === 0 && Boolean(spec.layers[i].marks));
  chooseSwatch(session, swatch, spec.layers.map((_, i) => (carried(i) ? cell[i] : KEEP)).join(''));
}
