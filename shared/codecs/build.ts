import type { JsonObject } from '../base/json';
import { cellName } from '../core/finding';
import type { Game } from '../core/game';
import { EMPTY } from '../core/grid';
import { gatherLayers } from '../core/legend';
import { cellsOf, isOnGrid } from '../core/objects';
import type { Piece } from '../core/pieces';
import { STACKS, stackName } from '../core/stacks';
import { FORMAT } from '../level/format';
import { settingsFrom } from './buildFields';
import { drawnSize, objectsFrom, type TypedObject } from './buildObjects';
import { Refusal, type Notes, type SourceLevel } from './codec';
import type { Matcher } from './match';

type Board = NonNullable<SourceLevel['board']>;

/** A source's board in the game's own letters. */
export interface Painted {
  /** The rows of each layer. */
  readonly layers: readonly (readonly string[])[];
  readonly objects: readonly TypedObject[];
}

/** Every tile must have a match. */
export function paintBoard(board: Board, matcher: Matcher, notes: Notes): Painted {
  const { width, height } = board;
  const { pieces, game } = matcher;
  const painted = pieces.layers.map(() => Array<Piece | undefined>(width * height).fill(undefined));
  const objects: TypedObject[] = [];
  const put = (piece: Piece, at: number): void => {
    const under = painted[piece.layer!][at];
    if (under && under !== piece)
      notes.warn(`${piece.label} and ${under.label} cannot share a cell, so ${piece.label} was kept there.`);
    painted[piece.layer!][at] = piece;
  };
  for (const { name, cells } of board.layers) {
    const covered = new Set<string>();
    cells.forEach((tile, at) => {
      for (const piece of tile ? matcher.match(tile, name)! : []) {
        if (piece.layer !== undefined) {
          put(piece, at);
          if (Object.keys(tile!.properties ?? {}).length > 0) warnOfProperties(piece, notes);
          continue;
        }
        const [x, y] = [at % width, Math.floor(at / width)];
        const isIts = (right: number, down: number): boolean =>
          x + right < width &&
          cells[at + down * width + right] === tile &&
          !covered.has(`${piece.key} ${x + right} ${y + down}`);
        if (!isIts(0, 0)) continue;
        const size = drawnSize(game.grid!.objects![piece.key], isIts);
        for (const cell of cellsOf({ x, y, width: 1, height: 1, ...size }))
          covered.add(`${piece.key} ${cell.join(' ')}`);
        objects.push({ tile: tile!, type: piece.key, x, y, ...size });
      }
    });
  }
  for (const object of board.objects ?? []) {
    for (const piece of matcher.match(object.tile)!) {
      const box = { x: object.x, y: object.y, width: object.width ?? 1, height: object.height ?? 1 };
      if (piece.layer === undefined) objects.push({ ...object, type: piece.key });
      else if (!isOnGrid(box, width, height))
        notes.warn(`${piece.label} at ${cellName([box.x, box.y])} is off the grid, and was left out.`);
      else for (const [x, y] of cellsOf(box)) put(piece, y * width + x);
      const extras = Object.keys({ ...object.tile.properties, ...object.properties, ...object.links });
      if (piece.layer !== undefined && extras.length > 0) warnOfProperties(piece, notes);
    }
  }
  const layers = painted.map((cells) => {
    const letters = cells.map((piece) => piece?.key ?? EMPTY).join('');
    return Array.from({ length: height }, (_, y) => letters.slice(y * width, (y + 1) * width));
  });
  return { layers, objects };
}

function warnOfProperties({ label }: Piece, notes: Notes): void {
  notes.warn(`${label} has no properties or links, so those were left out.`);
}

function stacksFrom(rows: readonly string[]): string[] {
  return Array.from(rows[0], (_, x) => {
    const column = rows.map((row) => row[x]).reverse();
    const stack = column.slice(0, column.findLastIndex((letter) => letter !== EMPTY) + 1);
    if (stack.includes(EMPTY))
      throw new Refusal(`There is a gap under a piece of ${stackName(x)}. A stack stands on the last row.`);
    return stack.join('');
  });
}

function checkSize({ title, grid, stacks }: Game, { width, height }: Board): void {
  if (stacks && (width < stacks.count.min || width > stacks.count.max))
    throw new Refusal(`It has ${width} stacks; ${title} takes ${stacks.count.min} to ${stacks.count.max}.`);
  if (!grid && !stacks) throw new Refusal(`${title} has no grid to put it on.`);
  if (grid && (Math.min(width, height) < grid.minSize || Math.max(width, height) > grid.maxSize))
    throw new Refusal(
      `It is ${width} wide and ${height} high; in ${title}, each must be from ${grid.minSize} to ${grid.maxSize}.`,
    );
}

function boardFrom(board: Board, matcher: Matcher, notes: Notes): JsonObject {
  const { grid } = matcher.game;
  checkSize(matcher.game, board);
  const { layers, objects } = paintBoard(board, matcher, notes);
  if (!grid) return { [STACKS]: stacksFrom(layers[0]) };
  const blank = EMPTY.repeat(board.width);
  const used = grid.layers.flatMap(({ field, optional }, i) =>
    optional && layers[i].every((row) => row === blank) ? [] : [[field, layers[i]] as const],
  );
  return {
    ...gatherLayers(grid, Object.fromEntries(used)),
    ...(grid.objects && objectsFrom(grid.objects, objects, notes)),
  };
}

/** A level's file. Throws a `Refusal` if the board cannot be one of this game's. */
export function buildLevel(
  { board, fields = {} }: SourceLevel,
  title: string,
  matcher: Matcher,
  notes: Notes,
): JsonObject {
  const { game } = matcher;
  return {
    ...{ format: FORMAT, game: game.id, name: title },
    ...settingsFrom(game, fields, board !== undefined, notes),
    ...(board && boardFrom(board, matcher, notes)),
  };
}
