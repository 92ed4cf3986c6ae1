import { Grid2x2X } from 'lucide-react';
import type Konva from 'konva';
import { useContext, useEffect, useRef, type ReactNode } from 'react';
import { Shape } from 'react-konva';
import type { Cell } from '../../../shared/core/finding';
import { EMPTY, type GridSpec } from '../../../shared/core/grid';
import type { JsonObject } from '../../../shared/base/json';
import { listWords } from '../../../shared/base/text';
import { useHeatmap } from '../../session/live/heatmap';
import { useView, viewStore } from '../../session/view';
import { CanvasFrame } from '../canvas/CanvasFrame';
import type { PointerTool } from '../canvas/useFrameInput';
import type { Point, View } from '../canvas/viewport';
import type { GridArt } from './art';
import { drawCells, drawHeat, drawLines, drawSpotlight, type Heat } from './drawGrid';
import { drawGuides, drawWithPreview, previewOf } from './drawTools';
import { EdgeButtons } from './EdgeButtons';
import { gridStore, useGrid, type GridState, type OpenGrid } from './gridState';
import { cellAt, contains, describeCell, emptyCell, letterName, readGrid } from './model';
import { leave, move, press, release } from './pointerTools';
import { perSession, useSession } from '../../session/session';
import { GridOverlaysContext } from './overlays';

interface GridCanvasProps {
  readonly spec: GridSpec;
  readonly art: GridArt;
  readonly document: JsonObject;
}

const cellOf = ({ x, y }: Point): Cell => [Math.floor(x), Math.floor(y)];
const RIGHT_BUTTON = 2;

const tool = perSession((session): PointerTool => ({
  press: (at, event) =>
    press(session, cellOf(at), {
      secondary: event.button === RIGHT_BUTTON,
      shift: event.shiftKey,
      alt: event.altKey,
    }),
  move: (at, event) => move(session, cellOf(at), event.shiftKey),
  release: () => release(session),
  leave: () => leave(session),
}));

export function GridCanvas({ spec, art, document }: GridCanvasProps): ReactNode {
  const grid = readGrid(spec, document);
  if (grid) return <Surface art={art} open={{ spec, grid, document }} />;
  return (
    <div className="empty">
      <Grid2x2X />
      <h2>This grid cannot be drawn</h2>
      <p>
        The live check says what is wrong with it. Mend the file in a text editor, and it will reload here.
      </p>
    </div>
  );
}

function Surface({ art, open }: { readonly art: GridArt; readonly open: OpenGrid }): ReactNode {
  const session = useSession();
  const { spec, grid, document } = open;
  const shape = useRef<Konva.Shape>(null);
  const cursor = useGrid(pointerShape);
  const lit = useView((view) => view.highlight?.cells);
  const peek = useView((view) => view.peek?.document);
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
    viewStore(session).setState({ pointed: describeCursor(open, state) });
    const size = Math.round(view.scale * ratio);
    const surface = { context, spec, art, size, hair: Math.round(ratio) || 1 };
    context.setTransform(1, 0, 0, 1, Math.round(view.x * ratio), Math.round(view.y * ratio));
    art.backdrop(context, grid.width, grid.height, size);
    if (state.lines) drawLines(surface, grid);
    const peeked = peek && readGrid(spec, peek);
    if (peeked) return drawCells(surface, peeked);
    const preview = previewOf(open, state);
    drawWithPreview(surface, grid, preview.grid);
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
      controls={(view) => <EdgeButtons edges={spec.edges} bounds={bounds} view={view} />}
    />
  );
}

function pointerShape({ floating, tool, selection, cursor }: GridState): string {
  if (floating) return 'copy';
  return tool === 'select' && selection && cursor && contains(selection, cursor) ? 'move' : 'crosshair';
}

/** Rows count from the top, as they do in the file and in messages. */
function describeCursor(
  { spec, grid }: OpenGrid,
  { cursor, selection, floating, layer, tool }: GridState,
): string {
  const letters = cursor && cellAt(grid, cursor);
  const { marks, label } = spec.layers[layer];
  const parts = [
    letters && `Row ${cursor[1] + 1}, column ${cursor[0] + 1}: ${describeCell(spec, letters)}`,
    letters &&
      marks?.includes(letters[0]) === false &&
      `${label} go on ${listWords(
        [...marks].map((letter) => letterName(spec.layers[0], letter).toLowerCase()),
        'or',
      )} only`,
    letters &&
      tool === 'eraser' &&
      letters[layer] === EMPTY &&
      letters !== emptyCell(spec) &&
      `Erasing ${label} only; Shift+L changes layer`,
    selection && `${selection.width} × ${selection.height} selected`,
    floating && 'Click or press Enter to place the paste',
  ];
  return parts.filter(Boolean).join(' · ');
}
