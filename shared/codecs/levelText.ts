import type { Game } from '../core/game';
import type { Cells } from '../core/legend';
import { Refusal } from './codec';
import { LARGEST_SIDE } from './limits';
import { Matcher, textLegendOf } from './match';
import { linesOf, scan } from './sokoban/scan';
import { charactersOf } from './sokoban/tiles';

const FLOORS = ['-', '_'];

/** By character, the cell that the game's `text` legend gives it. */
function legendCells(game: Game): Map<string, string> {
  const { pieces } = new Matcher(game);
  return new Map(
    Object.entries(textLegendOf(game) ?? {}).flatMap(([character, names]) => {
      const cell = pieces.cellOf(pieces.allNamed(names)!);
      return cell === undefined ? [] : [[character, cell] as const];
    }),
  );
}

function cellsIn(rows: readonly string[], known: ReadonlyMap<string, string>, empty: string): Cells {
  const width = Math.max(...rows.map(({ length }) => length));
  const cells = rows.flatMap((row) =>
    Array.from({ length: width }, (_, x) => known.get(row[x] ?? ' ') ?? empty),
  );
  return { width, height: rows.length, cells };
}

/** A forum or a mail indents what it quotes. */
function unindented(rows: readonly string[]): string[] {
  const indent = Math.min(...rows.map((row) => row.search(/[^ ]/)).filter((at) => at >= 0));
  return rows.map((row) => row.slice(indent));
}

/**
 * A level in the game's `text` legend, or a Sokoban board with whatever was copied around it. Undefined if it is
 * neither. Throws a `Refusal` for a board with a fault.
 */
export function readLevelText(game: Game, text: string): Cells | undefined {
  const lines = linesOf(text).map((line) => line.trimEnd());
  const rows = lines.slice(Math.max(0, lines.findIndex(Boolean)), lines.findLastIndex(Boolean) + 1);
  const known = legendCells(game);
  const empty = new Matcher(game).pieces.cellOf([])!;
  for (const dash of known.has(' ') ? FLOORS : []) if (!known.has(dash)) known.set(dash, known.get(' ')!);
  const isSpelt = (row: string): boolean =>
    row !== '' && row.length <= 2 * LARGEST_SIDE && [...row].every((one) => known.has(one));
  if (rows.length > 0 && rows.length <= LARGEST_SIDE) {
    const bare = unindented(rows);
    if (bare.every(isSpelt)) return cellsIn(bare, known, empty);
  }
  const characters = charactersOf(game);
  const boards = characters ? scan(text.replace(/^(?:> ?)+|\[\/?(?:code|pre)\]|^```\w*/gim, '')).boards : [];
  if (boards.length > 1)
    throw new Refusal(`The text has ${boards.length} levels. Copy one, or save it as a file and add that.`);
  if (boards.length === 0) return undefined;
  return cellsIn(
    unindented(boards[0].rows),
    new Map([...characters!].map(([cell, one]) => [one, cell])),
    empty,
  );
}

/** Undefined if the game's `text` legend lacks a character for one of the cells. */
export function writeLevelText(game: Game, { width, height, cells }: Cells): string | undefined {
  const known = legendCells(game);
  const characters = new Map([...known].toReversed().map(([character, cell]) => [cell, character]));
  if (!cells.every((cell) => characters.has(cell))) return undefined;
  const rows = Array.from({ length: height }, (_, y) =>
    cells.slice(y * width, (y + 1) * width).map((cell) => characters.get(cell)!),
  );
  // Spaces at an edge would be lost, so a dash holds an empty row or column.
  for (const x of [0, width - 1]) if (rows.every((row) => row[x] === ' ')) rows[0][x] = FLOORS[0];
  return rows.map((row) => row.join('').trimEnd() || FLOORS[0]).join('\n');
}
