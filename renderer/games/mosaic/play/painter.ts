import type { Cell } from '../../../../shared/core/finding';
import { OBSTACLE_LETTERS } from '../../../../shared/games/mosaic/level';
import type {
  CellIndex,
  Cells,
  Obstacle,
  Piece,
  Square,
  Squares,
} from '../../../../shared/games/mosaic/types';
import { outlineCells } from '../../../board/grid/marks';
import { drawObstacle, drawTarget, drawTile, drawTool } from '../art';
import { drawBoard } from '../artBoard';
import { INK, type Context } from '../artKit';
import { placeOf, type Layout } from './layout';

/** How a thing departs from sitting still on its cell. Offsets are in cells, and `turn` is in radians. */
export type Pose = Readonly<Partial<Record<'dx' | 'dy' | 'scale' | 'turn' | 'alpha', number>>>;

/** The share of a cell left bare on each side, where the target under a thing shows. */
const MARGINS = { tile: 0.15, tool: 0.08, obstacle: 0.14, cage: 0.09 };

/** Pictures drawn once and then copied. They last as long as the board keeps its size. */
const sprites = { layout: '', byName: new Map<string, HTMLCanvasElement>() };

/** Puts things on cells. The context's origin is the top left corner of the first cell. */
export class Painter {
  constructor(
    readonly context: Context,
    readonly layout: Layout,
  ) {
    const key = [layout.columns, layout.rows, layout.size, layout.rim].join();
    if (sprites.layout !== key) sprites.byName.clear();
    sprites.layout = key;
  }

  place(cell: CellIndex): Cell {
    return placeOf(cell, this.layout.columns);
  }

  /** From one cell to another, in cells. */
  offset(from: CellIndex, to: CellIndex): Cell {
    const [[x0, y0], [x1, y1]] = [this.place(from), this.place(to)];
    return [x1 - x0, y1 - y0];
  }

  board(): void {
    const { columns, rows, size, rim } = this.layout;
    const reach = 3 * rim;
    const [width, height] = [columns * size, rows * size];
    const picture = sprite('board', width + 2 * reach, height + 2 * reach, (context) => {
      context.translate(reach, reach);
      context.save();
      Object.assign(context, {
        shadowColor: 'rgb(6 50 70 / 50%)',
        shadowBlur: rim * 1.2,
        shadowOffsetY: rim / 2,
      });
      context.roundRect(-rim, -rim, width + 2 * rim, height + 2.35 * rim, rim);
      context.fillStyle = '#1B3F8F';
      context.fill();
      context.restore();
      drawBoard(context, columns, rows, size, rim);
    });
    this.context.drawImage(picture, -reach, -reach);
  }

  target({ target, painted }: Square, cell: CellIndex, pose?: Pose): void {
    if (target === null) return;
    this.put(`target${target}${painted}`, 0, cell, pose, (context, side) =>
      drawTarget(context, target, side, painted),
    );
  }

  piece(piece: Piece | null, cell: CellIndex, pose?: Pose): void {
    if (!piece) return;
    const { tool, color } = piece;
    this.put(`${tool ?? 'tile'}${color}`, tool ? MARGINS.tool : MARGINS.tile, cell, pose, (context, side) =>
      tool ? drawTool(context, tool, color, side) : drawTile(context, color, side),
    );
  }

  obstacle(obstacle: Obstacle | null, cell: CellIndex, pose?: Pose): void {
    if (!obstacle) return;
    this.put(obstacle, obstacle === 'cage' ? MARGINS.cage : MARGINS.obstacle, cell, pose, (context, side) =>
      drawObstacle(context, OBSTACLE_LETTERS[obstacle], side),
    );
  }

  targets(squares: Squares): void {
    squares.forEach((square, cell) => this.target(square, cell));
  }

  /** All that stands on a cell, apart from its target. */
  contents({ piece, obstacle }: Square, cell: CellIndex, pose?: Pose): void {
    this.piece(piece, cell, pose);
    this.obstacle(obstacle, cell, pose);
  }

  contentsExcept(squares: Squares, skipped: Cells): void {
    squares.forEach((square, cell) => skipped.includes(cell) || this.contents(square, cell));
  }

  wash(cells: Cells, color: string, alpha: number): void {
    const { context, layout } = this;
    context.save();
    context.globalAlpha = alpha;
    context.fillStyle = color;
    for (const [x, y] of cells.map((cell) => this.place(cell))) {
      context.fillRect(x * layout.size, y * layout.size, layout.size, layout.size);
    }
    context.restore();
  }

  /** The dark edge keeps the line visible on pale beds. */
  outline(cells: Cells, color: string): void {
    const { size, rim } = this.layout;
    const places = cells.map((cell) => this.place(cell));
    outlineCells(this.context, places, size, { color: INK, width: rim * 0.62 });
    outlineCells(this.context, places, size, { color, width: rim * 0.3 });
  }

  private put(
    name: string,
    margin: number,
    cell: CellIndex,
    { dx = 0, dy = 0, scale = 1, turn = 0, alpha = 1 }: Pose = {},
    draw: (context: Context, side: number) => void,
  ): void {
    const { context } = this;
    const { size } = this.layout;
    const side = Math.max(1, size - 2 * Math.round(size * margin));
    const [x, y] = this.place(cell);
    context.save();
    context.globalAlpha = alpha;
    context.translate(Math.round((x + dx) * size) + size / 2, Math.round((y + dy) * size) + size / 2);
    context.rotate(turn);
    context.scale(scale, scale);
    context.drawImage(
      sprite(name, side, side, (blank) => draw(blank, side)),
      -side / 2,
      -side / 2,
    );
    context.restore();
  }
}

function sprite(
  name: string,
  width: number,
  height: number,
  draw: (context: Context) => void,
): HTMLCanvasElement {
  let canvas = sprites.byName.get(name);
  if (!canvas) {
    canvas = Object.assign(document.createElement('canvas'), { width, height });
    draw(canvas.getContext('2d')!);
    sprites.byName.set(name, canvas);
  }
  return canvas;
}
