import type { Cell } from '../../../shared/core/finding';
import { OBJECTS, movedBy } from '../../../shared/core/objects';
import { isList, type JsonObject } from '../../../shared/base/json';
import { edit, finishEditing } from '../../session/documents/editing';
import { refuse, dismiss } from '../../session/notices';
import { openDraft } from '../../session/documents/workspace';
import { clipToText } from './clipboardText';
import { copiedText, pastedClip, roomFor } from './levelClip';
import { noteOverhang } from './dropped';
import { editGrid, gridStore, openGrid, setTools, type OpenGrid } from './gridState';
import { wholeOf, writeGrid, type Grid, type Rect } from './model';
import { deleteObject, flipObject, selectedObject, selectObject } from './objectEditing';
import {
  asCopyFor,
  clearRegion,
  clipOfObjects,
  copyRegion,
  flipped,
  FLIPPED_SIDE,
  placeClip,
  type Axis,
  type Clip,
} from './regions';
import { overlap } from './shapes';
import { perSession, type Session } from '../../session/session';

export function onlyLayer(session: Session): number | null {
  const { activeLayerOnly, layer } = gridStore(session).getState();
  return activeLayerOnly && !openGrid(session)?.spec.legend ? layer : null;
}

export function hasSelection(session: Session): boolean {
  const { selection, objectId } = gridStore(session).getState();
  return openGrid(session) !== undefined && (selection ?? objectId) !== null;
}

export function selectAll(session: Session): void {
  const open = openGrid(session);
  if (open) setTools(session, { selection: wholeOf(open.grid), floating: null });
}

export function clearSelection(session: Session, label?: string): void {
  const { selection } = gridStore(session).getState();
  if (!selection) return deleteObject(session, label);
  editGrid(session, label ?? 'Clear selection', ({ spec, grid }) =>
    clearRegion(spec, grid, selection, onlyLayer(session)),
  );
}

/** A selection's content, and the grid that is left without it. */
interface Lifted {
  readonly clip: Clip;
  readonly beneath: Grid;
}

interface SelectionMemory {
  /** Kept from one move to the next, so that content nudged across other cells does not wipe a trail. */
  lastMove?: Lifted & {
    readonly document: JsonObject;
    readonly selection: Rect;
    readonly layer: number | null;
  };
  lastRefusal: number;
}

const memoryOf = perSession((): SelectionMemory => ({ lastRefusal: 0 }));

export function liftSelection(session: Session, { spec, grid, document }: OpenGrid, selection: Rect): Lifted {
  const memory = memoryOf(session);
  const layer = onlyLayer(session);
  if (
    memory.lastMove?.document === document &&
    memory.lastMove.selection === selection &&
    memory.lastMove.layer === layer
  )
    return memory.lastMove;
  return {
    clip: copyRegion(spec, grid, selection, layer),
    beneath: clearRegion(spec, grid, selection, layer),
  };
}

export function rememberMove(session: Session, { clip, beneath }: Lifted): void {
  const memory = memoryOf(session);
  const [open, { selection }] = [openGrid(session), gridStore(session).getState()];
  memory.lastMove =
    open && selection
      ? { clip, beneath, document: open.document, selection, layer: onlyLayer(session) }
      : undefined;
}

export function nudgeSelection(session: Session, dx: number, dy: number): void {
  finishEditing(session);
  const [open, { selection }] = [openGrid(session), gridStore(session).getState()];
  if (!open || !selection) return;
  const moved = { ...selection, x: selection.x + dx, y: selection.y + dy };
  if (!overlap(moved, wholeOf(open.grid))) return;
  const lifted = liftSelection(session, open, selection);
  editGrid(session, 'Move selection', ({ spec }) =>
    placeClip(spec, lifted.beneath, lifted.clip, [moved.x, moved.y]),
  );
  gridStore(session).setState({ selection: moved });
  rememberMove(session, lifted);
  noteOverhang(session, open, lifted.clip, moved, 'Moving');
}

/** Acts on the floating paste, else the selected object or cells, else the whole grid. */
export function flip(session: Session, axis: Axis): void {
  finishEditing(session);
  const [open, { floating, selection, objectId }] = [openGrid(session), gridStore(session).getState()];
  if (!open) return;
  if (floating) return gridStore(session).setState({ floating: flipped(open.spec, floating, axis) });
  if (objectId) return flipObject(session, FLIPPED_SIDE[axis]);
  const rect = selection ?? wholeOf(open.grid);
  const clip = flipped(open.spec, copyRegion(open.spec, open.grid, rect, onlyLayer(session)), axis);
  editGrid(session, `Flip ${axis}`, ({ spec, grid }) => placeClip(spec, grid, clip, [rect.x, rect.y]));
  noteOverhang(session, open, clip, rect, 'Flipping');
}

export function selectionText(session: Session): string | undefined {
  const selected = selectedObject(session);
  if (selected) {
    const { spec, object, document } = selected;
    const alone = clipOfObjects(spec, object.width, object.height, [movedBy(object, -object.x, -object.y)]);
    return clipToText(spec, alone, document);
  }
  const [open, { selection }] = [openGrid(session), gridStore(session).getState()];
  const rect = open && selection && overlap(selection, wholeOf(open.grid));
  return rect
    ? copiedText(
        openDraft(session)!.game,
        copyRegion(open.spec, open.grid, rect, onlyLayer(session)),
        open.document,
      )
    : undefined;
}

export function floatText(session: Session, text: string): void {
  const memory = memoryOf(session);
  const open = openGrid(session);
  if (!open) return;
  const { layer, cursor } = gridStore(session).getState();
  const clip = pastedClip(openDraft(session)!.game, text, layer);
  dismiss(session, memory.lastRefusal);
  if (typeof clip === 'string') {
    memory.lastRefusal = refuse(session, `Nothing was pasted. ${clip}`);
    return;
  }
  const middle: Cell = [(open.grid.width - 1) >> 1, (open.grid.height - 1) >> 1];
  setTools(session, {
    floating: clip,
    selection: null,
    ...(cursor ? {} : { cursor: middle, byKeyboard: true }),
  });
}

/** A paste floats with its middle on the cursor. */
export function floatingRect({ width, height }: Clip, [x, y]: Cell): Rect {
  return { x: x - ((width - 1) >> 1), y: y - ((height - 1) >> 1), width, height };
}

export function placeFloating(session: Session, cursor: Cell): void {
  const [open, { floating }] = [openGrid(session), gridStore(session).getState()];
  if (!open || !floating) return;
  const { spec, document } = open;
  const aimed = floatingRect(floating, cursor);
  const isTooLarge = aimed.width > open.grid.width || aimed.height > open.grid.height;
  const room = floating.isLevel && isTooLarge ? roomFor(open.grid, aimed, spec.maxSize) : undefined;
  const [grid, at] = room ? [copyRegion(spec, open.grid, room.bounds, null), room.at] : [open.grid, aimed];
  const clip = asCopyFor(grid, floating);
  const placed = placeClip(spec, grid, clip, [at.x, at.y]);
  edit(session, 'Paste', () =>
    writeGrid(spec, withEntries(document, Object.values(clip.written ?? {})), placed),
  );
  gridStore(session).setState({ floating: null });
  const lone = clip.objects?.length === 1 && clip.cells[0].trim() === '' && placed.objects?.at(-1);
  if (lone && lone.id === clip.objects[0].id) selectObject(session, lone.id);
  noteOverhang(session, { ...open, grid }, floating, at, 'Pasting');
}

/** With the pasted objects' entries in the level, writing it corrects them and keeps the keys that are not ours. */
function withEntries(document: JsonObject, entries: readonly JsonObject[]): JsonObject {
  const listed = document[OBJECTS];
  return entries.length === 0
    ? document
    : { ...document, [OBJECTS]: [...(isList(listed) ? listed : []), ...entries] };
}
