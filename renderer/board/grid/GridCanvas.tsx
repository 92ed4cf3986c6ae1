import type Konva from 'konva';
import { useContext, useEffect, useRef, useState, type ReactNode } from 'react';
import { Shape } from 'react-konva';
import type { GridSpec } from '../../../shared/core/grid';
import type { JsonObject } from '../../../shared/base/json';
import { useHeatmap } from '../../session/live/heatmap';
import { useView, viewStore } from '../../session/view';
import { CanvasFrame } from '../canvas/CanvasFrame';
import { modifiersOf, type PointerTool } from '../canvas/useFrameInput';
import { Undrawable } from '../canvas/Undrawable';
import type { View } from '../canvas/viewport';
import type { GridArt } from './art';
import { CellSheet } from './cellSheet';
import { drawHeat, drawLines, drawSpotlight, type Heat } from './drawGrid';
import { drawSelected } from './drawObjects';
import { drawGuides, drawObjectsWithPreview, grabbedAt, previewOf } from './drawTools';
import { EdgeButtons } from './EdgeButtons';
import { gridStore, useGrid, type GridState, type OpenGrid } from './gridState';
import { Inspector } from './Inspector';
import { contains, readGrid, wholeOf } from './model';
import { selectedIn } from './objectEditing';
import { useShownKey } from '../../session/actions/actionState';
import { describeCursor } from './pointed';
import { overlap, rectBetween } from './shapes';
import { cellOf } from './drag';
import { leave, move, press, release } from './pointerTools';
import { perSession, useSession } from '../../session/session';
import { GridOverlaysContext } from './overlays';

interface GridCanvasProps {
  readonly spec: GridSpec;
  readonly art: GridArt;
  readonly document: JsonObject;
}

const tool = perSession((session): PointerTool => ({
  press: ({ x, y }, event) => press(session, [x, y], modifiersOf(event)),
  move: ({ x, y }, event) => move(session, [x, y], event.shiftKey),
  release: () => release(session),
  leave: () => leave(session),
}));

export function GridCanvas({ spec, art, document }: GridCanvasProps): ReactNode {
  const grid = readGrid(spec, document);
  return grid ? <Surface art={art} open={{ spec, grid, document }} /> : <Undrawable what="This grid" />;
}

function Surface({ art, open }: { readonly art: GridArt; readonly open: OpenGrid }): ReactNode {
  const session = useSession();
  const layerKey = useShownKey('nextLayer');
  const { spec, grid, document } = open;
  const shape = useRef<Konva.Shape>(null);
  const cursor = useGrid((state) => pointerShape(open, state));
  const [sheet] = useState(() => new CellSheet());
  const lit = useView((view) => view.highlight?.cells);
  const peek = useView((view) => view.peek?.document);
  const previewing = useView((view) => view.preview !== null);
  const overlay = useView((view) => view.overlay);
  const overlays = useContext(GridOverlaysContext);
  const heat = useHeatmap();

  // The cursor moves far more often than anything else, so it redraws the canvas without a React render.
  useEffect(() => {
    const redraw = (): void => void shape.current?.getLayer()?.batchDraw();
    const stops = [
      gridStore(session).subscribe(redraw),
      ...overlays.map(({ watch }) => watch(session, redraw)),
    ];
    return () => stops.forEach((stop) => stop());
  }, [session, overlays]);

  const draw = (context: CanvasRenderingContext2D, view: View, ratio: number): void => {
    const state = gridStore(session).getState();
    const pointed = describeCursor(open, state, layerKey);
    if (pointed !== viewStore(session).getState().pointed) viewStore(session).setState({ pointed });
    const size = Math.round(view.scale * ratio);
    const [left, top] = [Math.round(view.x * ratio), Math.round(view.y * ratio)];
    const peeked = peek && readGrid(spec, peek);
    const { width, height } = context.canvas;
    const frame = rectBetween(
      cellOf([-left / size, -top / size]),
      cellOf([(width - left) / size, (height - top) / size]),
    );
    const seen = overlap(frame, wholeOf(peeked ?? grid));
    context.setTransform(1, 0, 0, 1, left, top);
    art.backdrop(context, grid.width, grid.height, size);
    if (!seen) return;
    const surface = { context, spec, art, size, seen, hair: Math.round(ratio) || 1 };
    if (state.lines) drawLines(surface, grid);
    const preview = peeked ? { grid: peeked, cells: [] } : previewOf(open, state);
    sheet.draw(surface, peeked ?? grid, preview.grid);
    drawObjectsWithPreview(surface, peeked ?? grid, preview.grid, state.objectId);
    art.badges?.(context, peeked ?? grid, size, seen);
    if (peeked) return;
    if (heat) {
      context.globalAlpha = heat.outdated ? 0.4 : 1;
      const cells = heat.results.heatmap as Heat;
      if (cells.length === grid.height && cells[0].length === grid.width) drawHeat(surface, grid, cells);
      context.globalAlpha = 1;
    }
    for (const one of overlays) one.draw(session, surface);
    if (lit?.length) drawSpotlight(surface, grid, lit);
    art.overlay?.(context, document, size, { overlay, cursor: state.cursor });
    drawGuides(surface, grid, state, preview.cells);
    const selected = selectedIn(open, state.objectId);
    if (selected) drawSelected(surface, selected, state);
  };

  const { top, right, bottom, left } = art.border;
  const bounds = { x: -left, y: -top, width: grid.width + left + right, height: grid.height + top + bottom };
  return (
    <CanvasFrame
      label={`Level grid, ${grid.width} by ${grid.height}. Arrow keys move the cursor and Enter applies the tool.`}
      bounds={bounds}
      tool={tool(session)}
      cursor={cursor}
      scene={(view, ratio) => <Shape ref={shape} sceneFunc={(konva) => draw(konva._context, view, ratio)} />}
      controls={(view) => (
        <>
          {!previewing && <Inspector open={open} art={art} view={view} />}
          <EdgeButtons edges={spec.edges} bounds={bounds} view={view} />
        </>
      )}
    />
  );
}

function pointerShape(open: OpenGrid, state: GridState): string {
  const { floating, tool, selection, cursor, handle, wiring } = state;
  if (floating) return 'copy';
  if (wiring) return 'crosshair';
  if (handle?.kind === 'resize')
    return handle.side === 'left' || handle.side === 'right' ? 'ew-resize' : 'ns-resize';
  if (handle) return 'pointer';
  const isInSelection = tool === 'select' && selection && cursor && contains(selection, cursor);
  return isInSelection || grabbedAt(open, state) ? 'move' : 'crosshair';
}
