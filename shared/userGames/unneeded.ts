import type { Job } from '../base/job';
import { mapValues } from '../base/records';
import type { Cell } from '../core/finding';
import { cellsOf } from '../core/objects';
import { Anatomy } from './anatomy';
import type { Description } from './description';
import { GameFault } from './gameFile';
import { LevelFormat, type GridLevel } from './level';
import { without } from './pieces';
import { publicLevel, type Rules } from './rules';
import { GridSim } from './sim';
import { search } from './solver';

export interface PlacedPiece {
  readonly label: string;
  /** On a board of stacks, `[stack, place from the bottom]`. */
  readonly cells: readonly Cell[];
  /** The layer that it is painted on, or else its id as an object. */
  readonly layer?: string;
  readonly object?: string;
}

/** Setting up a search costs about as much as this many positions, for each cell of the level. */
const POSITIONS_PER_CELL = 2;

/**
 * The pieces without any one of which the shortest win is just as long. The outer wall is no piece. Null if the
 * searches, one for each piece, need more than `budget` positions between them.
 */
export function* unneededPieces(
  game: Description,
  rules: Rules,
  level: GridLevel,
  shortest: number,
  budget = 2 * game.solverBudget,
): Job<PlacedPiece[] | null> {
  const format = new LevelFormat(game);
  const unneeded: PlacedPiece[] = [];
  let left = budget;
  for (const [piece, rest] of removals(game, rules, level)) {
    left -= POSITIONS_PER_CELL * level.width * level.height;
    if (left <= 0) return null;
    yield { tried: budget - left, total: budget };
    // Reading it again finds a link that has lost its end.
    const { level: reread } = format.parse(format.playFields(rest));
    try {
      if (!reread || rules.findings?.(publicLevel(game, reread)).some(({ severity }) => severity === 'error'))
        continue;
      const { line, atLeast, states } = yield* search(new GridSim(game, rules, reread), shortest, left);
      if (!line && atLeast <= shortest) return null;
      if (line?.length === shortest) unneeded.push(piece);
      left -= states;
    } catch (error) {
      // Rules that trip without a piece need it.
      if (!(error instanceof GameFault)) throw error;
    }
  }
  return unneeded;
}

function* removals(game: Description, rules: Rules, level: GridLevel): Generator<[PlacedPiece, GridLevel]> {
  const { objects, stacks } = level;
  for (const piece of new Anatomy(game, rules, level).piecesOf(level)) {
    const { layer, name, cells } = piece;
    if (layer !== null)
      yield [{ label: game.layers[layer].palette[name].label, cells, layer }, without(level, piece)];
  }
  for (const object of objects) {
    const others = objects
      .filter((other) => other !== object)
      .map((other) => ({
        ...other,
        links: mapValues(other.links, (ids) => ids.filter((id) => id !== object.id)),
      }));
    const { label } = game.objects![object.type];
    yield [
      { label, cells: cellsOf(object), object: object.id },
      { ...level, objects: others },
    ];
  }
  for (const [i, stack] of stacks.entries()) {
    // An empty stack is a piece too: a spare tube may be one too many.
    if (stack === '')
      yield [
        { label: 'Empty stack', cells: [[i, 0]] },
        { ...level, stacks: stacks.toSpliced(i, 1) },
      ];
    for (const [place, letter] of [...stack].entries()) {
      const shorter = stacks.with(i, stack.slice(0, place) + stack.slice(place + 1));
      yield [
        { label: game.stacks!.palette[letter].label, cells: [[i, place]] },
        { ...level, stacks: shorter },
      ];
    }
  }
}
