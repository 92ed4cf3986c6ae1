// The board as plain data for a screen. Bots never come here, so it may allocate.
import { BRUSH, BUCKET, TILE, type Board } from './board';
import { rowOf, xOf, type Spot } from './columns';
import { Group } from './group';
import { COLORS, TOOL_KINDS } from './level';
import { Tool } from './tool';
import type { CellIndex, Color, Obstacle, Preview, Square, ToolKind } from './types';

function spotsOf(board: Board): Spot[] {
  return Array.from({ length: board.width * board.height }, (_, index) => board.spotOf(index));
}

function has(mask: number, spot: Spot): boolean {
  return (mask & (1 << rowOf(spot))) !== 0;
}

/** The cells of a set that is given column by column, in reading order. */
function listCells(board: Board, maskAt: (x: number) => number): CellIndex[] {
  const masks = Array.from({ length: board.width }, (_, i) => maskAt(i + 1));
  const cells: CellIndex[] = [];
  for (let index = 0; index < board.width * board.height; index++) {
    if (has(masks[index % board.width], board.spotOf(index))) cells.push(index);
  }
  return cells;
}

function toolName(kind: number): ToolKind | null {
  return kind === TILE ? null : TOOL_KINDS[kind - BRUSH];
}

function obstacleAt({ blocked, doubleClay, cages, moss }: Board, spot: Spot): Obstacle | null {
  const x = xOf(spot);
  if (!has(blocked[x], spot)) return null;
  if (has(cages[x], spot)) return 'cage';
  if (has(moss[x], spot)) return 'moss';
  return has(doubleClay[x], spot) ? 'doubleClay' : 'clay';
}

export function squaresOf(board: Board): Square[] {
  return spotsOf(board).map((spot) => {
    const color = board.colorAt(spot);
    const target = COLORS.find((one) => has(board.targetsOf[one][xOf(spot)], spot)) ?? null;
    return {
      piece: color < 0 ? null : { color: color as Color, tool: toolName(board.kindAt(spot)) },
      obstacle: obstacleAt(board, spot),
      target,
      painted: target !== null && !has(board.unpainted[xOf(spot)], spot),
    };
  });
}

/** What a legal tap would do. It draws no random number. */
export function previewAt(board: Board, spot: Spot): Preview {
  return board.kindAt(spot) === TILE ? groupPreview(board, spot) : toolPreview(board, spot);
}

function groupPreview(board: Board, spot: Spot): Preview {
  const group = new Group(board);
  group.find(spot);
  const paints = listCells(board, (x) => group.paints(x));
  return {
    tool: null,
    color: group.color as Color,
    cells: listCells(board, (x) => group.cells[x]),
    paints,
    mayPaint: [],
    paintCount: paints.length,
    unpaints: listCells(board, (x) => group.unpaints(x)),
    hits: listCells(board, (x) => group.hits(x) | (group.cells[x] & board.cages[x])),
    makes: toolName(group.makes()),
    reach: [],
  };
}

function toolPreview(board: Board, spot: Spot): Preview {
  const tool = new Tool(board);
  tool.find(spot);
  return {
    tool: toolName(tool.kind),
    color: tool.color as Color,
    cells: listCells(board, (x) => tool.spent[x]),
    paintCount: tool.paintCount(),
    unpaints: [],
    hits: [],
    makes: null,
    ...(tool.kind === BUCKET ? bucketAim(board, tool) : fixedAim(board, tool)),
  };
}

type Aim = Pick<Preview, 'paints' | 'mayPaint' | 'reach'>;

function fixedAim(board: Board, tool: Tool): Aim {
  const paints = tool.kind === BRUSH ? [] : listCells(board, (x) => tool.reach(x) & board.openTargets(x));
  return { paints, mayPaint: [], reach: listCells(board, (x) => tool.reach(x)) };
}

function bucketAim(board: Board, tool: Tool): Aim {
  const colors = COLORS.filter((color) => tool.bucketColors() & (1 << color));
  const reach = colors
    .flatMap((color) => {
      tool.aimBucket(color);
      return listCells(board, (x) => tool.sure[x] | tool.tied[x]);
    })
    .sort((a, b) => a - b);
  // While chance may pick the colour, no target is sure.
  const paints = colors.length === 1 ? listCells(board, (x) => tool.sure[x]) : [];
  return { paints, mayPaint: reach.filter((cell) => !paints.includes(cell)), reach };
}
