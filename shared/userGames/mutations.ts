import { countBy } from 'es-toolkit';
import { clamp } from '../base/numbers';
import { mapValues } from '../base/records';
import type { Rng } from '../base/rng';
import type { Cell } from '../core/finding';
import { extentOf, freshId, isUpright, newObject, sizeFacing, type PlacedObject } from '../core/objects';
import type { Anatomy } from './anatomy';
import type { Description } from './description';
import type { GridLevel } from './level';
import { WAYS } from './objectEdits';
import { including, pieceOf, placedAt, shifted, sortOf, transposed, without, type Piece } from './pieces';

/** Undefined if this try came to nothing. */
type Mutation = (level: GridLevel, rng: Rng) => GridLevel | undefined;

const SPOTS_TRIED = 40;
/** Pieces may grow to this many, or to twice their number at the start. */
const MANY_PIECES = 16;

function anyOf<Item>(items: readonly Item[], rng: Rng): Item {
  return items[rng.int(items.length)];
}

/** Random changes that keep a level what it is: the same board, outer wall and sorts of piece. */
export class Mutations {
  /** The sorts whose number may change, each with a piece to copy. */
  private readonly plentiful: readonly Piece[];
  /** Long pieces that the rules ask for, such as the car to free. They keep to their line. */
  private readonly leading: ReadonlySet<string>;
  private readonly mostPieces: number;

  constructor(
    private readonly game: Description,
    private readonly anatomy: Anatomy,
    private readonly start: GridLevel,
  ) {
    const pieces = anatomy.piecesOf(start);
    const counts = countBy(pieces, sortOf);
    const isLong = ({ cells }: Piece): boolean => cells.length > 1;
    const leaders = anatomy.requiredAmong(pieces.filter((one) => isLong(one) && counts[sortOf(one)] === 1));
    this.leading = new Set(leaders.map(sortOf));
    // As many crates as goals, or keys as doors, must stay so.
    const isMatched = (sort: string): boolean =>
      pieces.some(
        (other) => sortOf(other) !== sort && !isLong(other) && counts[sortOf(other)] === counts[sort],
      );
    // Among long pieces, more and more single ones would only silt the board up.
    const hasLong = pieces.some(isLong);
    const walls = this.wallPieces();
    const plentiful = pieces.filter(
      (piece) =>
        !this.leading.has(sortOf(piece)) &&
        !this.hasLinks(piece) &&
        (isLong(piece) || (!hasLong && counts[sortOf(piece)] > 1 && !isMatched(sortOf(piece)))),
    );
    const hasOwn = plentiful.length > 0;
    const others = hasOwn ? [] : this.absentPieces(pieces);
    const isSliding = [...pieces, ...others].some(isLong);
    const extra = isSliding ? others.filter(isLong) : walls.length > 0 ? walls : others;
    this.plentiful = [...plentiful, ...extra];
    this.mostPieces = Math.max(MANY_PIECES, 2 * pieces.length);
  }

  /** `excess` is above 0 if the level should be harder. `budget` is the field that may then be turned. */
  any(level: GridLevel, rng: Rng, excess: number, budget: string | undefined): GridLevel | undefined {
    const [more, fewer] = excess > 0 ? [4, 1] : excess < 0 ? [1, 3] : [2, 2];
    const onBoard: [Mutation, number][] = this.game.stacks
      ? [[this.restack, 12]]
      : [
          [this.relocate, 5],
          [this.nudge, 2],
          [this.swap, 1],
          [this.add, more],
          [this.remove, fewer],
        ];
    const weighted: [Mutation, number][] = [
      ...onBoard,
      [this.reorder, 3 * Object.keys(level.lists).length],
      [() => this.rebudget(level, rng, excess, budget!), budget === undefined || excess === 0 ? 0 : 5],
    ];
    const choices = weighted.flatMap(([mutation, weight]) => Array<Mutation>(weight).fill(mutation));
    return anyOf(choices, rng)(level, rng);
  }

  private readonly relocate: Mutation = (level, rng) => {
    const piece = this.anyPiece(level, rng);
    if (!piece || this.leading.has(sortOf(piece))) return undefined;
    return this.putAnywhere(level, piece, piece, rng);
  };

  private readonly nudge: Mutation = (level, rng) => {
    const piece = this.anyPiece(level, rng);
    if (!piece) return undefined;
    const [, right, down] = anyOf(WAYS, rng);
    const [first, last] = [piece.cells[0], piece.cells.at(-1)!];
    const leavesLine = down === 0 ? first[0] === last[0] : first[1] === last[1];
    if (leavesLine && this.leading.has(sortOf(piece))) return undefined;
    return this.put(level, piece, shifted(piece, right, down));
  };

  /** On a full board nothing else can move. */
  private readonly swap: Mutation = (level, rng) => {
    const singles = this.anatomy
      .piecesOf(level)
      .filter(({ layer, cells }) => layer !== null && cells.length === 1);
    if (singles.length === 0) return undefined;
    const [one, other] = [anyOf(singles, rng), anyOf(singles, rng)];
    if (one.layer !== other.layer || one.name === other.name) return undefined;
    const swapped = including(including(level, { ...one, name: other.name }), { ...other, name: one.name });
    return this.anatomy.isSupported(swapped, [...one.cells, ...other.cells]) ? swapped : undefined;
  };

  private readonly add: Mutation = (level, rng) => {
    if (this.plentiful.length === 0 || this.anatomy.piecesOf(level).length >= this.mostPieces)
      return undefined;
    const model = anyOf(this.plentiful, rng);
    if (model.object) {
      const id = freshId(model.name, new Set(level.objects.map((object) => object.id)));
      return this.putAnywhere(level, undefined, pieceOf(this.recoloured({ ...model.object, id }, rng)), rng);
    }
    const name = model.cells.length > 1 ? this.anatomy.letterForAnother(model, level) : model.name;
    return name === undefined ? undefined : this.putAnywhere(level, undefined, { ...model, name }, rng);
  };

  private readonly remove: Mutation = (level, rng) => {
    const piece = this.anyPiece(level, rng);
    const isLike = (model: Piece): boolean =>
      sortOf(model) === sortOf(piece!) ||
      (model.layer !== null && model.layer === piece!.layer && piece!.cells.length > 1);
    if (!piece || this.leading.has(sortOf(piece)) || !this.plentiful.some(isLike)) return undefined;
    const rest = without(level, piece);
    return this.anatomy.isSupported(rest, piece.cells) ? rest : undefined;
  };

  /** Two pieces trade places, so every stack keeps its height and every colour its number. */
  private readonly restack: Mutation = (level, rng) => {
    const places = level.stacks.flatMap((stack, i) => [...stack].map((_, height): Cell => [i, height]));
    if (places.length === 0) return undefined;
    const [[a, low], [b, high]] = [anyOf(places, rng), anyOf(places, rng)];
    const stacks = level.stacks.map((stack) => [...stack]);
    if (stacks[a][low] === stacks[b][high]) return undefined;
    [stacks[a][low], stacks[b][high]] = [stacks[b][high], stacks[a][low]];
    return { ...level, stacks: stacks.map((stack) => stack.join('')) };
  };

  private readonly reorder: Mutation = (level, rng) => {
    const [name, items] = anyOf(Object.entries(level.lists), rng);
    const [i, j] = [rng.int(items.length), rng.int(items.length)];
    if (i === j) return undefined;
    return { ...level, lists: { ...level.lists, [name]: items.with(i, items[j]).with(j, items[i]) } };
  };

  private rebudget(level: GridLevel, rng: Rng, excess: number, budget: string): GridLevel | undefined {
    const { min, max, step } = this.game.fields[budget];
    const value = level.fields[budget] as number;
    const stride = step * (1 + rng.int(Math.ceil((value / step) * Math.min(0.5, Math.abs(excess)))));
    const next = clamp(value - Math.sign(excess) * stride, min!, max!);
    return next === value ? undefined : { ...level, fields: { ...level.fields, [budget]: next } };
  }

  /** Each sort is as likely as any other, so that fifty walls do not drown out three crates. */
  private anyPiece(level: GridLevel, rng: Rng): Piece | undefined {
    const pieces = this.anatomy.piecesOf(level);
    if (pieces.length === 0) return undefined;
    if (rng.int(2) === 0) return anyOf(pieces, rng);
    const sort = anyOf([...new Set(pieces.map(sortOf))], rng);
    return anyOf(
      pieces.filter((piece) => sortOf(piece) === sort),
      rng,
    );
  }

  private put(level: GridLevel, old: Piece | undefined, piece: Piece): GridLevel | undefined {
    const rest = old?.layer ? without(level, old) : level;
    if (!this.anatomy.hasRoomFor(rest, piece)) return undefined;
    const changed = including(rest, piece);
    return this.anatomy.isSupported(changed, [...piece.cells, ...(old?.cells ?? [])]) ? changed : undefined;
  }

  private putAnywhere(
    level: GridLevel,
    old: Piece | undefined,
    piece: Piece,
    rng: Rng,
  ): GridLevel | undefined {
    for (let tried = 0; tried < SPOTS_TRIED; tried++) {
      const cell: Cell = [rng.int(level.width), rng.int(level.height)];
      const changed = this.put(level, old, placedAt(this.reshaped(piece, rng), cell));
      if (changed) return changed;
    }
    return undefined;
  }

  /** Facing any way that it may, and now and then of another length. */
  private reshaped(piece: Piece, rng: Rng): Piece {
    const { object } = piece;
    if (!object) return rng.int(2) === 0 ? piece : transposed(piece);
    const { directions, size, maxSize } = this.game.objects![object.type];
    const direction = anyOf(directions, rng);
    const [length, breadth] = extentOf(object);
    const other = clamp(length + (rng.int(2) === 0 ? -1 : 1), size[0], maxSize[0]);
    const keepsLength = rng.int(4) > 0 || isUpright(direction) !== isUpright(object.direction);
    return pieceOf({
      ...object,
      direction,
      ...sizeFacing([keepsLength ? length : other, breadth], direction),
    });
  }

  private recoloured(object: PlacedObject, rng: Rng): PlacedObject {
    const fields = this.game.objects![object.type].properties;
    const properties = mapValues(object.properties, (value, name) =>
      fields[name].colors && fields[name].options ? anyOf(fields[name].options, rng) : value,
    );
    return { ...object, properties };
  }

  private hasLinks({ object }: Piece): boolean {
    const isEnd = Object.values(this.game.objects ?? {}).some(({ links }) =>
      Object.values(links).some(({ to }) => object && to.includes(object.type)),
    );
    return isEnd || Object.keys(object?.links ?? {}).length > 0;
  }

  /** A cell of the letter that most of the outer wall is made of, if there is one. */
  private wallPieces(): Piece[] {
    const cells = Object.entries(this.start.layers).flatMap(([layer, rows]) =>
      rows.flatMap((row, y) =>
        [...row].flatMap((name, x): Piece[] =>
          name in this.game.layers[layer].palette && this.anatomy.isWall([x, y])
            ? [{ layer, name, cells: [[x, y]] }]
            : [],
        ),
      ),
    );
    const counts = countBy(cells, sortOf);
    return cells.filter((cell) => 2 * counts[sortOf(cell)] > cells.length).slice(0, 1);
  }

  /** For a level that has only what it cannot do without: the sorts that it lacks, and more of its long pieces. */
  private absentPieces(pieces: readonly Piece[]): Piece[] {
    const { layers, objects = {} } = this.game;
    const has = new Set(pieces.map(sortOf));
    const letters = Object.entries(layers).flatMap(([layer, { palette }]) =>
      Object.keys(palette)
        .filter((name) => palette[name].paint && !this.anatomy.isWhole(layer, name))
        .map((name): Piece => ({ layer, name, cells: [[0, 0]] })),
    );
    const types = Object.keys(objects)
      .filter((type) => objects[type].paint)
      .map((type) => pieceOf(newObject(objects, type, type, [0, 0])));
    return [
      ...[...letters, ...types].filter((piece) => !has.has(sortOf(piece)) && !this.hasLinks(piece)),
      ...pieces.filter(({ layer, cells }) => layer !== null && cells.length > 1),
    ];
  }
}
