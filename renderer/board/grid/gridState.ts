import type { Cell } from '../../../shared/core/finding';
import { EMPTY, type GridSpec, type PaletteEntry } from '../../../shared/core/grid';
import { newObject, type PlacedObject } from '../../../shared/core/objects';
import { mapValues } from '../../../shared/base/records';
import { sameJson, type JsonObject } from '../../../shared/base/json';
import { edit, finishEditing } from '../../session/documents/editing';
import { openDraft, workspaceStore } from '../../session/documents/workspace';
import {
  cellAt,
  emptyCell,
  KEEP,
  layerStamp,
  readGrid,
  writeGrid,
  type Grid,
  type Rect,
  type Stamp,
} from './model';
import type { Handle } from './handles';
import { objectsAt } from './objectShapes';
import type { Clip } from './regions';
import type { Symmetry } from './shapes';
import { sessionStore, storeHook, type Session } from '../../session/session';

export type Tool = 'brush' | 'eraser' | 'fill' | 'rectangle' | 'line' | 'select';

/** The painting tools' state. None of it is saved in a level or undone. */
export interface GridState {
  readonly tool: Tool;
  /** The objects count as the layer after the last. */
  readonly layer: number;
  /** The letter last chosen on each layer, and then the type of object. */
  readonly letters: readonly (string | undefined)[];
  /** A picked piece with its marks, which paints as one. */
  readonly picked: Stamp | null;
  /** A picked or turned object, which the brush places with its size, direction and properties. */
  readonly model: PlacedObject | null;
  /** The selected object. There is then no `selection`. */
  readonly objectId: string | null;
  /** Its handle that the pointer is on. */
  readonly handle: Handle | null;
  /** A wire that is being drawn from it, to `end` or else to the cursor. */
  readonly wiring: { readonly link: string; readonly end?: Handle['at'] } | null;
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

const NO_OBJECT = { objectId: null, handle: null, wiring: null };
const PER_GRID = { ...NO_OBJECT, selection: null, anchor: null, lastPainted: null };
const PER_GAME = { ...NO_OBJECT, layer: 0, letters: [], picked: null, model: null };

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
    const { getState, setState } = gridStore(session);
    const { objectId } = getState();
    if (objectId !== null && !openGrid(session)?.grid.objects?.some(({ id }) => id === objectId))
      setState(NO_OBJECT);
    if (seen.spec !== before.spec && !sameJson(seen.spec, before.spec)) setState(PER_GAME);
    if (seen.id !== before.id) setState({ floating: null });
    if (seen.id !== before.id || seen.size !== before.size) setState({ ...PER_GRID, byKeyboard: false });
  });
}

export type Swatch = PaletteEntry & { readonly layer: number };

/**
 * Every layer's entries in one list, which the number keys count along. An object's letter is its type. A game with a
 * legend shows no layers, and a letter there is a whole stamp.
 */
export function paletteOf({ layers, objects = {}, legend }: GridSpec): Swatch[] {
  if (legend) {
    return legend.brushes.map(({ label, glyph, stamp }) => ({
      ...{ label, letter: stamp, layer: 0 },
      description: glyph && `In the legend: ${glyph}`,
    }));
  }
  return [
    ...layers.flatMap(({ palette }, layer) => palette.map((entry) => ({ ...entry, layer }))),
    ...Object.entries(objects)
      .filter(([, { paint }]) => paint)
      .map(([letter, { label, description }]) => ({ letter, label, description, layer: layers.length })),
  ];
}

/** The layers that have something to paint with. */
export function paintedLayers(spec: GridSpec): number[] {
  return [...new Set(paletteOf(spec).map(({ layer }) => layer))];
}

export function layerLabel({ layers }: GridSpec, layer: number): string {
  return layers.at(layer)?.label ?? 'Objects';
}

type Brush = Pick<GridState, 'picked' | 'layer' | 'letters' | 'model'>;

/** On the active layer. One that has nothing to paint with erases. */
export function brushLetter(spec: GridSpec, { layer, letters }: Brush): string {
  return letters[layer] ?? paletteOf(spec).find((swatch) => swatch.layer === layer)?.letter ?? EMPTY;
}

export function brushStamp(spec: GridSpec, brush: Brush): Stamp {
  if (spec.legend) return brushLetter(spec, brush);
  return brush.picked ?? layerStamp(spec, brush.layer, brushLetter(spec, brush));
}

/** What the brush places, while the objects are the active layer. */
export function brushObject(spec: GridSpec, brush: Brush): PlacedObject | undefined {
  if (!spec.objects || brush.layer < spec.layers.length) return undefined;
  return brush.model ?? newObject(spec.objects, brushLetter(spec, brush), '', [0, 0]);
}

export function toolStamp(spec: GridSpec, state: GridState, erase: boolean): Stamp {
  if (!erase && state.tool !== 'eraser') return brushStamp(spec, state);
  return spec.legend ? emptyCell(spec) : layerStamp(spec, state.layer, EMPTY);
}

/** An eraser that starts on an object erases objects, unless the active layer has something in that cell. */
export function erasesObjects({ spec, grid }: OpenGrid, { layer }: GridState, start: Cell): boolean {
  if (layer === spec.layers.length) return true;
  return cellAt(grid, start)?.[layer] === EMPTY && objectsAt(spec.objects ?? {}, grid, start).length > 0;
}

const SHAPE_TOOLS: readonly Tool[] = ['fill', 'rectangle', 'line'];

/** Any change of tool, brush or option ends the stroke first. */
export function setTools(session: Session, change: Partial<GridState>): void {
  finishEditing(session);
  const { tool, layer } = { ...gridStore(session).getState(), ...change };
  // Shapes are made of letters, so of a shape tool and the objects, the one that was not just chosen gives way.
  const clashes = SHAPE_TOOLS.includes(tool) && layer === openGrid(session)?.spec.layers.length;
  gridStore(session).setState({
    anchor: null,
    wiring: null,
    ...((change.selection ?? change.floating ?? change.layer ?? change.tool) !== undefined && NO_OBJECT),
    ...change,
    ...(clashes && (change.layer === undefined ? { layer: 0 } : { tool: 'brush' })),
  });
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
    model: null,
    letters: Object.assign([...letters], { [layer]: letter }),
    tool: tool === 'eraser' || tool === 'select' ? 'brush' : tool,
  });
}

export function stepSwatch(session: Session, spec: GridSpec, offset: number): void {
  const state = gridStore(session).getState();
  const palette = paletteOf(spec);
  const letter = brushLetter(spec, state);
  const index = palette.findIndex((swatch) => swatch.layer === state.layer && swatch.letter === letter);
  chooseSwatch(session, palette.at((index + offset) % palette.length)!);
}

/** Takes what a cell holds as the brush: its top object, or else a piece together with its marks, the active layer first. */
export function pick(session: Session, { spec, grid }: OpenGrid, at: Cell): void {
  const [cell, object] = [cellAt(grid, at), objectsAt(spec.objects ?? {}, grid, at).at(0)];
  if (object) {
    chooseSwatch(session, { layer: spec.layers.length, letter: object.type });
    return setTools(session, { model: { ...object, links: mapValues(object.links, () => []) } });
  }
  if (cell === undefined) return;
  if (spec.legend && cell !== emptyCell(spec))
    return chooseSwatch(session, { layer: 0, letter: cell.replaceAll(EMPTY, KEEP) });
  const held = paletteOf(spec).filter(
    ({ layer, letter }) => cell[layer] === letter && !spec.layers[layer].marks,
  );
  const swatch = held.find(({ layer }) => layer === gridStore(session).getState().layer) ?? held.at(0);
  if (!swatch) return setTools(session, { tool: 'eraser' });
  const carried = (i: number): boolean =>
    i === swatch.layer || (swatch.layer === 0 && Boolean(spec.layers[i].marks));
  chooseSwatch(session, swatch, spec.layers.map((_, i) => (carried(i) ? cell[i] : KEEP)).join(''));
}
