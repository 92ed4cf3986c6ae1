import type { Cell } from '../../../../shared/core/finding';
import type { Picture } from '../../../../shared/games/collapse/types';
import { cellSprite } from '../../../board/grid/art';
import { gridArt } from '../gridArt';
import { GRAVITY, struckCells, type Beat } from './beats';
import { occupiedCells, type Layout } from './layout';
import type { Scene } from './scene';
import { paintGrass, paintHills, paintMoon } from './scenery';

type Context = CanvasRenderingContext2D;

/** The strongest shake, as a share of the width. */
const SHAKE_REACH = 0.028;
/** Lit targets stand out, yet the other blocks keep their colours: the player is still planning. */
const SHADE = 0.26;
const LIGHTING_SECONDS = 0.12;

export function paintScene(context: Context, scene: Scene, layout: Layout): void {
  const reach = scene.shake ** 1.5 * SHAKE_REACH * layout.width;
  paintMoon(context, layout);
  context.translate(
    Math.round(Math.sin(scene.clock * 71) * reach * 0.6),
    Math.round(Math.cos(scene.clock * 53) * reach),
  );
  paintHills(context, layout);
  paintGrass(context, layout);
  context.translate(layout.left, layout.top);
  const { beat, elapsed } = scene.timeline;
  if (beat) paintBeat(context, beat, elapsed, layout.size);
  else paintStill(context, scene, layout.size);
  scene.pool.paint(context, layout.size);
}

function spriteAt({ rows, kinds }: Picture, [x, y]: Cell, size: number): HTMLCanvasElement {
  return cellSprite(gridArt, rows[y][x] + kinds[y][x], size);
}

function paintBlocks(
  context: Context,
  picture: Picture,
  cells: readonly Cell[],
  size: number,
  drop = 0,
): void {
  for (const cell of cells) {
    context.drawImage(spriteAt(picture, cell, size), cell[0] * size, Math.round((cell[1] + drop) * size));
  }
}

function paintAllBut(context: Context, picture: Picture, skipped: readonly Cell[], size: number): void {
  const skip = new Set(skipped.map(String));
  const cells = occupiedCells(picture).filter((cell) => !skip.has(String(cell)));
  paintBlocks(context, picture, cells, size);
}

/** The blocks' own rounded outlines, each grown by a share of a cell. */
function outlines(cells: readonly Cell[], size: number, grow: number): Path2D {
  const path = new Path2D();
  const side = size * (1 + 2 * grow);
  for (const [x, y] of cells) path.roundRect((x - grow) * size, (y - grow) * size, side, side, side * 0.13);
  return path;
}

function paintStill(context: Context, { picture, targets, litFor, lost }: Scene, size: number): void {
  const lighting = litFor === null ? 1 : Math.min(1, litFor / LIGHTING_SECONDS);
  const marked = targets ?? (lost ? occupiedCells(picture) : []);
  paintAllBut(context, picture, marked, size);
  if (marked.length === 0) return;

  context.fillStyle = `rgb(6 14 34 / ${SHADE * lighting})`;
  context.fill(outlines(occupiedCells(picture), size, -0.01));

  const pulse = (1 + Math.cos((litFor ?? 0) * 6)) / 2;
  context.save();
  context.fillStyle = '#FFFFFF';
  context.shadowColor = `rgb(255 255 255 / ${0.45 + 0.45 * pulse})`;
  context.shadowBlur = size * (0.2 + 0.3 * pulse);
  context.fill(outlines(marked, size, 0.05));
  context.restore();
  paintBlocks(context, picture, marked, size);
}

function paintBeat(context: Context, beat: Beat, elapsed: number, size: number): void {
  const { picture } = beat;
  const progress = Math.min(1, elapsed / beat.seconds);
  if (beat.type === 'drop') {
    const falling = beat.pieces.flatMap(({ cells }) => cells);
    paintAllBut(context, picture, falling, size);
    const fallen = (GRAVITY * elapsed ** 2) / 2;
    for (const { cells, fall } of beat.pieces)
      paintBlocks(context, picture, cells, size, Math.min(fall, fallen));
  } else if (beat.type === 'recolor') {
    paintAllBut(context, picture, beat.cells, size);
    // A chameleon turns like a card, and shows its new colour once it has been edge on.
    const side = progress < 0.5 ? picture : beat.after;
    const width = Math.abs(Math.cos(progress * Math.PI)) * size;
    for (const cell of beat.cells) {
      context.drawImage(
        spriteAt(side, cell, size),
        (cell[0] + 0.5) * size - width / 2,
        cell[1] * size,
        width,
        size,
      );
    }
  } else {
    paintAllBut(context, picture, [], size);
    context.fillStyle = `rgb(255 255 255 / ${0.25 + 0.6 * progress})`;
    context.fill(outlines(struckCells(beat), size, 0.08 * progress - 0.02));
  }
}
