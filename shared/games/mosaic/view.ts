// The board as plain data for a screen. Bots never come here, so it may allocate.
import type { Board } from './board';
import { Group, toolMadeBy } from './group';
import { COLORS, TOOL_KINDS } from './level';
import { bitOf, cellOf, type Mask, type Spot } from './masks';
import { BRUSH, BUCKET, TILE, type Strip } from './strip';
import { Tool } from './tool';
import type { CellIndex, Color, Obstacle, Preview, Square, ToolKind } from './types';

function spotsOf(board: Board): Spot[] {
  return Array.from({ length: board.width * board.height }, (_, index) => board.spotOf(index));
}

function has(mask: Mask, spot: Spot): boolean {
  return (mask & cellOf(spot)) !== 0;
}

/** The cells of a set that is given strip by strip, in reading order. */
function listCells(board: Board, maskOf: (strip: Strip) => Mask): CellIndex[] {
  const masks = board.strips.map(maskOf);
  const cells: CellIndex[] = [];
  for (let index = 0; index < board.width * board.height; index++) {
    const spot = board.spotOf(index);
    if (has(masks[board.stripAt(spot).index], spot)) cells.push(index);
  }
  return cells;
}

function toolName(kind: number): ToolKind | null {
  return kind === TILE ? null : TOOL_KINDS[kind - BRUSH];
}

function obstacleAt({ blocked, doubleClay, cages, moss }: Strip, spot: Spot): Obstacle | null {
  if (!has(blocked, spot)) return null;
  if (has(cages, spot)) return 'cage';
  if (has(moss, spot)) return 'moss';
  return has(doubleClay, spot) ? 'doubleClay' : 'clay';
}

export function squaresOf(board: Board): Square[] {
  return spotsOf(board).map((spot) => {
    const strip = board.stripAt(spot);
    const color = strip.colorAt(bitOf(spot));
    const target = has(strip.targets, spot) ? (strip.targetAt(bitOf(spot)) as Color) : null;
    return {
      piece: color < 0 ? null : { color: color as Color, tool: toolName(strip.kindAt(bitOf(spot))) },
      obstacle: obstacleAt(strip, spot),
      target,
      painted: target !== null && !has(strip.unpainted, spot),
    };
  });
}

/** What a legal tap would do. It draws no random number. */
export function previewAt(board: Board, spot: Spot): Preview {
  return board.hasToolAt(spot) ? toolPreview(board, spot) : groupPreview(board, spot);
}

function groupPreview(board: Board, spot: Spot): Preview {
  const group = new Group(board);
  group.find(spot);
  const paints = listCells(board, (strip) => group.paints(strip));
  return {
    tool: null,
    color: board.stripAt(spot).colorAt(bitOf(spot)) as Color,
    cells: listCells(board, (strip) => strip.group),
    paints,
    mayPaint: [],
    paintCount: paints.length,
    unpaints: listCells(board, (strip) => group.unpaints(strip)),
    hits: listCells(board, (strip) => group.hits(strip) | (strip.group & strip.cages)),
    makes: toolName(toolMadeBy(group.size(), board.rules)),
    reach: [],
  };
}

function toolPreview(board: Board, spot: Spot): Preview {
  const tool = new Tool(board);
  tool.find(spot);
  return {
    tool: toolName(tool.kind),
    color: tool.color as Color,
    cells: listCells(board, (strip) => tool.spent(strip)),
    paintCount: tool.paintCount(),
    unpaints: [],
    hits: [],
    makes: null,
    ...(tool.kind === BUCKET ? bucketAim(board, tool) : fixedAim(board, tool)),
  };
}

type Aim = Pick<Preview, 'paints' | 'mayPaint' | 'reach'>;

function fixedAim(board: Board, tool: Tool): Aim {
  const paints =
    tool.kind === BRUSH ? [] : listCells(board, (strip) => tool.reach(strip) & strip.openTargets());
  return { paints, mayPaint: [], reach: listCells(board, (strip) => tool.reach(strip)) };
}

function bucketAim(board: Board, tool: Tool): Aim {
  const colors = COLORS.filter((color) => tool.bucketColors() & (1 << color));
  const reach = colors
    .flatMap((color) => {
      tool.aimBucket(color);
      return listCells(board, (strip) => tool.sure(strip) | tool.tied(strip));
    })
    .sort((a, b) => a - b);
  // While chance may pick the colour, no target is sure.
  const paints = colors.length === 1 ? listCells(board, (strip) => tool.sure(strip)) : [];
  return { paints, mayPaint: reach.filter((cell) => !paints.includes(cell)), reach };
}
