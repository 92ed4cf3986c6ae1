import { useEffect, type ReactNode } from 'react';
import { Shape } from 'react-konva';
import type { JsonObject } from '../../../shared/base/json';
import { plural } from '../../../shared/base/text';
import type { Place } from '../../../shared/core/finding';
import { STACKS, type StackSpec } from '../../../shared/core/stacks';
import { ActionIcon } from '../../session/actions/ActionButton';
import { useHeatmap } from '../../session/live/heatmap';
import { perSession, useSession } from '../../session/session';
import { useView, viewStore } from '../../session/view';
import { CanvasFrame } from '../canvas/CanvasFrame';
import { Undrawable } from '../canvas/Undrawable';
import { modifiersOf, type PointerTool } from '../canvas/useFrameInput';
import type { View } from '../canvas/viewport';
import type { Heat } from '../grid/drawGrid';
import { GUIDE, outlineBox } from '../grid/marks';
import {
  drawFaults,
  drawStack,
  drawStackHeat,
  drawTag,
  fillBox,
  frameOf,
  type StackArt,
  type StackSurface,
} from './drawStacks';
import { GRIP, layoutOf, placesOf, slotBox } from './layout';
import { letterAt, readBoard, type Board } from './model';
import { layoutFor, useStacks, type StackState } from './stackState';
import {
  afterClick,
  describeSlot,
  leaveStacks,
  moveOverStacks,
  pressStack,
  releaseStack,
} from './stackTools';

interface StackCanvasProps {
  readonly spec: StackSpec;
  readonly art: StackArt;
  readonly document: JsonObject;
}

const BUTTON_GAP = 19;

const tool = perSession((session): PointerTool => ({
  press: (at, event) => pressStack(session, at, modifiersOf(event)),
  move: (at) => moveOverStacks(session, at),
  release: () => releaseStack(session),
  leave: () => leaveStacks(session),
}));

export function StackCanvas({ spec, art, document }: StackCanvasProps): ReactNode {
  const board = readBoard(spec, document);
  return board ? <Surface art={art} board={board} /> : <Undrawable what="This board" />;
}

function Surface({ art, board }: { readonly art: StackArt; readonly board: Board }): ReactNode {
  const session = useSession();
  const state = useStacks((all) => all);
  const lit = useView((view) => view.highlight);
  const peek = useView((view) => view.peek?.document);
  const heat = useHeatmap();
  const peeked = peek && readBoard(board.spec, { ...board.document, ...peek });
  const layout = peeked
    ? layoutOf(peeked.stacks.length, Math.max(placesOf(board), placesOf(peeked)))
    : layoutFor(board, state);
  const { bounds } = layout;
  const pointed = describeSlot(board, state);
  useEffect(() => viewStore(session).setState({ pointed }), [session, pointed]);

  const draw = (context: CanvasRenderingContext2D, view: View, ratio: number): void => {
    const surface = {
      context,
      art,
      layout,
      size: Math.round(view.scale * ratio),
      hair: Math.round(ratio) || 1,
    };
    context.setTransform(1, 0, 0, 1, Math.round(view.x * ratio), Math.round(view.y * ratio));
    fillBox(surface, bounds, art.ground, 0.3);
    for (let stack = 0; stack < layout.count; stack++) {
      const isChosen = !peeked && stack === state.chosen;
      drawTag(
        surface,
        stack,
        String(stack + 1),
        isChosen ? art.ink : `${art.ink}1F`,
        isChosen ? art.ground : art.ink,
      );
    }
    if (peeked) return peeked.stacks.forEach((letters, stack) => drawStack(surface, letters, stack));
    drawWithPreview(surface, board, state);
    drawFaults(surface, board);
    const shares = (heat?.results.heatmap as Heat | undefined)?.at(0);
    context.globalAlpha = heat?.outdated ? 0.4 : 1;
    if (shares?.length === layout.count) drawStackHeat(surface, shares);
    context.globalAlpha = 1;
    if (lit) drawLit(surface, lit);
    drawCursor(surface, state);
  };

  return (
    <CanvasFrame
      label={`Level, ${plural(layout.count, 'stack')}. Arrow keys move the cursor and Enter applies the tool.`}
      bounds={bounds}
      tool={tool(session)}
      cursor={pointerShape(board, state)}
      scene={(view, ratio) => <Shape sceneFunc={(konva) => draw(konva._context, view, ratio)} />}
      controls={({ x, y, scale }) =>
        board.spec.count.min < board.spec.count.max && (
          <div
            className="edge-buttons"
            style={{
              left: x + (bounds.x + bounds.width) * scale + BUTTON_GAP,
              top: y + (bounds.y + bounds.height / 2) * scale,
            }}
          >
            <ActionIcon id="addStack" />
            <ActionIcon id="removeStack" />
          </div>
        )
      }
    />
  );
}

/** A stack that the brush would change is shown half way there. */
function drawWithPreview(surface: StackSurface, board: Board, state: StackState): void {
  const { cursor, drag, tool } = state;
  const previews = cursor && cursor[0] < board.stacks.length && !drag && tool === 'brush';
  const preview = previews ? afterClick(board, state, cursor) : board.stacks;
  board.stacks.forEach((letters, stack) => {
    drawStack(surface, letters, stack);
    if (preview[stack] === letters) return;
    surface.context.globalAlpha = 0.75;
    drawStack(surface, preview[stack], stack);
    surface.context.globalAlpha = 1;
  });
}

function drawLit(surface: StackSurface, { cells = [], fields = [] }: Place): void {
  const { layout, hair } = surface;
  const stacks = fields.flatMap(([field, stack]) =>
    field === STACKS && typeof stack === 'number' ? stack : [],
  );
  const boxes =
    cells.length > 0
      ? cells.filter(([stack]) => stack < layout.count).map((slot) => slotBox(layout, slot))
      : stacks.filter((stack) => stack < layout.count).map((stack) => frameOf(surface, stack));
  for (const box of boxes) outlineBox(surface, box, '#FFFFFF', 3 * hair);
}

function drawCursor(surface: StackSurface, { cursor, byKeyboard, drag }: StackState): void {
  const { layout, hair } = surface;
  if (!cursor || cursor[0] >= layout.count || cursor[1] >= layout.places) return;
  const isBold = byKeyboard || (drag !== null && drag.kind !== 'stroke');
  const box = cursor[1] === GRIP ? frameOf(surface, cursor[0]) : slotBox(layout, cursor);
  outlineBox(surface, box, isBold ? GUIDE : '#FFFFFF', (isBold ? 3 : 1.5) * hair);
}

function pointerShape({ stacks }: Board, { cursor, tool, drag }: StackState): string {
  if (drag && drag.kind !== 'stroke') return 'grabbing';
  if (!cursor) return 'default';
  if (cursor[1] === GRIP) return 'grab';
  return tool !== 'move' ? 'crosshair' : letterAt(stacks, cursor) ? 'grab' : 'default';
}
