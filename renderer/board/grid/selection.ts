import type { Cell } from '../../../shared/core/finding';
import type { JsonObject } from '../../../shared/base/json';
import { finishEditing } from '../../session/documents/editing';
import { refuse, dismiss } from '../../session/notices';
import { clipToText, textToClip } from './clipboardText';
import { noteOverhang } from './dropped';
import { editGrid, openGrid, setTools, useGrid, type OpenGrid } from './gridState';
import { wholeOf, type Grid, type Rect } from './model';
import { clearRegion, copyRegion, flipped, placeClip, type Axis, type Clip } from './regions';
import { overlap } from './shapes';

function onlyLayer(): number | null {
  const { activeLayerOnly, layer } = useGrid.getState();
  return activeLayerOnly ? layer : null;
}

export function selectAll(): void {
  const open = openGrid();
  if (open) setTools({ selection: wholeOf(open.grid), floating: null });
}

export function clearSelection(label = 'Clear selection'): void {
  const { selection } = useGrid.getState();
  if (selection) editGrid(label, ({ spec, grid }) => clearRegion(spec, grid, selection, onlyLayer()));
}

/** A selection's content, and the grid that is left without it. */
interface Lifted {
  readonly clip: Clip;
  readonly beneath: Grid;
}

/** Kept from one move to the next, so that content nudged across other cells does not wipe a trail. */
let lastMove:
  | (Lifted & { readonly document: JsonObject; readonly selection: Rect; readonly layer: number | null })
  | undefined;

export function liftSelection({ spec, grid, document }: OpenGrid, selection: Rect): Lifted {
  const layer = onlyLayer();
  if (lastMove?.document === document && lastMove.selection === selection && lastMove.layer === layer)
    return lastMove;
  return {
    clip: copyRegion(spec, grid, selection, layer),
    beneath: clearRegion(spec, grid, selection, layer),
  };
}

export function rememberMove({ clip, beneath }: Lifted): void {
  const [open, { selection }] = [openGrid(), useGrid.getState()];
  lastMove =
    open && selection ? { clip, beneath, document: open.document, selection, layer: onlyLayer() } : undefined;
}

export function nudgeSelection(dx: number, dy: number): void {
  finishEditing();
  const [open, { selection }] = [openGrid(), useGrid.getState()];
  if (!open || !selection) return;
  const moved = { ...selection, x: selection.x + dx, y: selection.y + dy };
  if (!overlap(moved, wholeOf(open.grid))) return;
  const lifted = liftSelection(open, selection);
  editGrid('Move selection', ({ spec }) => placeClip(spec, lifted.beneath, lifted.clip, [moved.x, moved.y]));
  useGrid.setState({ selection: moved });
  rememberMove(lifted);
  noteOverhang(open, lifted.clip, moved, 'Moving');
}

/** Acts on the floating paste, else the selection, else the whole grid. */
export function flip(axis: Axis): void {
  const { floating, selection } = useGrid.getState();
  if (floating) return useGrid.setState({ floating: flipped(floating, axis) });
  finishEditing();
  const open = openGrid();
  if (!open) return;
  const rect = selection ?? wholeOf(open.grid);
  const clip = flipped(copyRegion(open.spec, open.grid, rect, onlyLayer()), axis);
  editGrid(`Flip ${axis}`, ({ spec, grid }) => placeClip(spec, grid, clip, [rect.x, rect.y]));
  noteOverhang(open, clip, rect, 'Flipping');
}

export function selectionText(): string | undefined {
  const [open, { selection }] = [openGrid(), useGrid.getState()];
  const rect = open && selection && overlap(selection, wholeOf(open.grid));
  return rect ? clipToText(open.spec, copyRegion(open.spec, open.grid, rect, onlyLayer())) : undefined;
}

let lastRefusal = 0;

export function floatText(text: string): void {
  const open = openGrid();
  if (!open) return;
  const { layer, cursor } = useGrid.getState();
  const clip = textToClip(open.spec, text, layer);
  dismiss(lastRefusal);
  if (typeof clip === 'string') {
    lastRefusal = refuse(`Nothing was pasted. ${clip}`);
    return;
  }
  const middle: Cell = [(open.grid.width - 1) >> 1, (open.grid.height - 1) >> 1];
  setTools({ floating: clip, selection: null, ...(cursor ? {} : { cursor: middle, byKeyboard: true }) });
}

/** A paste floats with its middle on the cursor. */
export function floatingRect({ width, height }: Clip, [x, y]: Cell): Rect {
  return { x: x - ((width - 1) >> 1), y: y - ((height - 1) >> 1), width, height };
}

export function placeFloating(cursor: Cell): void {
  const [open, { floating }] = [openGrid(), useGrid.getState()];
  if (!open || !floating) return;
  const at = floatingRect(floating, cursor);
  editGrid('Paste', ({ spec, grid }) => placeClip(spec, grid, floating, [at.x, at.y]));
  useGrid.setState({ floating: null });
  noteOverhang(open, floating, at, 'Pasting');
}
