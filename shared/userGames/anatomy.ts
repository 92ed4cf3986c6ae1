import { sameJson } from '../base/json';
import { mapValues } from '../base/records';
import { Rng } from '../base/rng';
import type { Cell } from '../core/finding';
import { EMPTY } from '../core/grid';
import { cellsOf, collides, covers } from '../core/objects';
import type { Description } from './description';
import type { GridLevel } from './level';
import { groupsOf, including, neighboursOf, pieceOf, placedAt, without, type Piece } from './pieces';
import type { Rules } from './rules';
import { sceneOf } from './scene';
import { shellOf } from './shell';
import { solutionShape, withSim } from './twinPlay';

type Board = Pick<GridLevel, 'layers' | 'objects'>;

const WATCHED_MOVES = 80;
const LARGEST_WHOLE = 12;
/** So many letters that each make one small group are taken for pieces, even if none can move. */
const TELLING_LETTERS = 3;
const TRIALS = 3;
const POSITIONS = 2000;

function lettersIn(rows: readonly string[]): string[] {
  return [...new Set(rows.join(''))].filter((letter) => letter !== EMPTY);
}

/**
 * What a level is made of, which no game file says: its outer wall, the letters that draw whole pieces, and what a
 * piece may stand on. It is learnt by watching random play.
 */
export class Anatomy {
  private readonly wall: ReadonlySet<number>;
  private readonly seen: readonly Board[];
  /** By layer. */
  private readonly whole: Readonly<Record<string, readonly string[]>>;
  private readonly spare = new Map<string, readonly string[]>();
  /** For each layer, and last for objects: the letters of the layers below that they were seen on. */
  private readonly grounds: readonly ReadonlySet<string>[];
  private readonly order: readonly string[];

  constructor(
    private readonly game: Description,
    private readonly rules: Rules,
    private readonly level: GridLevel,
  ) {
    this.order = Object.keys(game.layers);
    this.wall = shellOf(game, level);
    this.seen = this.watch(level);
    this.whole = mapValues(game.layers, (_, layer) => this.wholeLetters(layer));
    this.grounds = [...this.order, null].map((layer, depth) => this.groundsOf(layer, depth));
  }

  /** It is in the outer wall or one of its exits, or beyond it. */
  isWall([x, y]: Cell): boolean {
    return this.wall.has(y * this.level.width + x);
  }

  /** Each group of this letter is one piece. */
  isWhole(layer: string, letter: string): boolean {
    return this.whole[layer].includes(letter) || this.spareLetters(layer).includes(letter);
  }

  /** All but those in the outer wall, of the level or of another that was made from it. */
  piecesOf({ layers, objects }: Board): Piece[] {
    const lettered = Object.entries(layers).flatMap(([layer, rows]) =>
      lettersIn(rows).flatMap((name) => {
        const groups = groupsOf(rows, name);
        const parts = this.isWhole(layer, name) ? groups : groups.flat().map((cell) => [cell]);
        return parts.map((cells): Piece => ({ layer, name, cells }));
      }),
    );
    return [...lettered, ...objects.map(pieceOf)].filter(
      ({ cells }) => !cells.some((one) => this.isWall(one)),
    );
  }

  /** The letter for one more piece like this whole one, if there is any. */
  letterForAnother({ layer, name }: Piece, board: Board): string | undefined {
    if (groupsOf(this.level.layers[layer!], name).length > 1) return name;
    const used = lettersIn(board.layers[layer!]);
    const letters = [...this.spareLetters(layer!), ...this.whole[layer!]];
    return letters.find((letter) => !used.includes(letter));
  }

  /** Those that the level is about: without one the rules refuse it, or it is further from a win, or it has none. */
  requiredAmong(pieces: readonly Piece[]): Piece[] {
    const { game, rules, level } = this;
    const progressOf = (of: GridLevel): number =>
      withSim(game, rules, of, (sim) => (sim.status === 'won' ? -1 : sim.progress)) ?? -1;
    const plain = pieces.filter(
      (piece) => progressOf(without(level, piece)) < Math.max(0, progressOf(level)),
    );
    if (plain.length > 0 || game.chance) return plain;
    const unwon = pieces.filter(
      (piece) => !solutionShape(game, rules, without(level, piece), POSITIONS)?.solutions,
    );
    // Several would only show that the search was too short.
    return unwon.length === 1 ? unwon : [];
  }

  /** It is on the grid, off the outer wall, and on nothing of its own layer. */
  hasRoomFor(level: GridLevel, { layer, name, cells, object }: Piece): boolean {
    const isInside = ([x, y]: Cell): boolean => x >= 0 && y >= 0 && x < level.width && y < level.height;
    if (!cells.every((cell) => isInside(cell) && !this.isWall(cell))) return false;
    if (layer === null) return !collides(this.game.objects!, level.objects, object!);
    const at = ([x, y]: Cell): string | undefined => level.layers[layer][y]?.[x];
    // Two groups of one letter would run together.
    const joins = cells.length > 1 && cells.flatMap(neighboursOf).some((cell) => at(cell) === name);
    return !joins && cells.every((cell) => at(cell) === EMPTY);
  }

  /** Whatever is in these cells stands on something that its like was seen on, and so not in a wall. */
  isSupported(board: Board, cells: readonly Cell[]): boolean {
    return cells.every((cell) =>
      [...this.order, null].every((layer, depth) => {
        const isThere =
          layer === null
            ? board.objects.some((object) => covers(object, cell))
            : board.layers[layer][cell[1]][cell[0]] !== EMPTY;
        const known = this.grounds[depth];
        const ground = this.groundAt(board, cell, depth);
        return !isThere || known.has(ground) || (this.isGuessing(known) && ground === EMPTY.repeat(depth));
      }),
    );
  }

  private isGuessing(grounds: ReadonlySet<string>): boolean {
    return grounds.size === 0 || this.seen.length === 1;
  }

  private groundAt({ layers }: Board, [x, y]: Cell, depth: number): string {
    let ground = '';
    for (let below = 0; below < depth; below++) ground += layers[this.order[below]][y]?.[x] ?? EMPTY;
    return ground;
  }

  private groundsOf(layer: string | null, depth: number): Set<string> {
    const grounds = new Set<string>();
    for (const board of depth === 0 ? [] : this.seen) {
      const cells =
        layer === null
          ? board.objects.flatMap(cellsOf)
          : lettersIn(board.layers[layer]).flatMap((letter) => groupsOf(board.layers[layer], letter).flat());
      for (const cell of cells) grounds.add(this.groundAt(board, cell, depth));
    }
    return grounds;
  }

  /** The level, then what it looks like after each move. */
  private watch(level: GridLevel): Board[] {
    const { game, rules } = this;
    const played = withSim(game, rules, level, (sim) => {
      const rng = new Rng(1);
      const scenes: Board[] = [];
      while (scenes.length < WATCHED_MOVES && sim.legal.length > 0) {
        sim.play(rng.int(sim.legal.length));
        scenes.push(sceneOf(game, rules, sim.state, sim.level, level.objects));
        if (sim.status !== 'playing') sim.reset(scenes.length);
      }
      return scenes;
    });
    return [level, ...(played ?? [])];
  }

  private wholeLetters(layer: string): string[] {
    const rows = this.level.layers[layer];
    const groups = (letter: string): Cell[][] => groupsOf(rows, letter);
    const letters = lettersIn(rows).filter(
      (letter) =>
        groups(letter).every(
          (group) => group.length <= LARGEST_WHOLE && !group.some((one) => this.isWall(one)),
        ) && staysWhole(this.seen, layer, letter),
    );
    const isTelling =
      letters.some((letter) => moves(this.seen, layer, letter)) ||
      letters.filter((letter) => groups(letter).length === 1).length >= TELLING_LETTERS;
    return isTelling ? letters : [];
  }

  /** The letters that the level lacks, and that the rules move whole when a piece is drawn in them. */
  private spareLetters(layer: string): readonly string[] {
    const known = this.spare.get(layer);
    if (known) return known;
    const { level } = this;
    const used = lettersIn(level.layers[layer]);
    const trials = this.trials(layer);
    const isCarried = (name: string): boolean =>
      trials.some(([board, piece]) => {
        const seen = this.watch(including(board, { ...piece, name }));
        return moves(seen, layer, name) && staysWhole(seen, layer, name);
      });
    const spare = Object.entries(this.game.layers[layer].palette)
      .filter(([letter, { paint }]) => paint && !used.includes(letter) && isCarried(letter))
      .map(([letter]) => letter);
    this.spare.set(layer, spare);
    return spare;
  }

  /** Where a letter can be tried out: in place of a piece that moves, or as a copy of one in a free place. */
  private trials(layer: string): [GridLevel, Piece][] {
    const { level } = this;
    const pieces = this.whole[layer]
      .filter((name) => moves(this.seen, layer, name))
      .map((name): Piece => ({ layer, name, cells: groupsOf(level.layers[layer], name)[0] }));
    if (pieces.length === 0) return [];
    const copies = cellsOf({ x: 0, y: 0, width: level.width, height: level.height })
      .map((cell) => placedAt(pieces[0], cell))
      .filter((copy) => this.hasRoomFor(level, copy));
    return [
      ...pieces.slice(-TRIALS).map((piece): [GridLevel, Piece] => [without(level, piece), piece]),
      ...copies.slice(0, TRIALS).map((copy): [GridLevel, Piece] => [level, copy]),
    ];
  }
}

function staysWhole(seen: readonly Board[], layer: string, letter: string): boolean {
  return seen.every(({ layers }) => groupsOf(layers[layer], letter).every(({ length }) => length > 1));
}

/** It is seen elsewhere, with as many cells. Pieces that vanish or grow do not count. */
function moves([first, ...later]: readonly Board[], layer: string, letter: string): boolean {
  const start = groupsOf(first.layers[layer], letter).flat();
  return later.some(({ layers }) => {
    const cells = groupsOf(layers[layer], letter).flat();
    return cells.length === start.length && !sameJson(cells, start);
  });
}
