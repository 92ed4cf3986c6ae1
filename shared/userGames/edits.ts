import type { Edit } from '../core/edits';
import { cellName, type Cell } from '../core/finding';
import type { JsonObject } from '../base/json';
import { readObjects } from '../core/objects';
import { mapValues } from '../base/records';
import { Anatomy } from './anatomy';
import type { Description } from './description';
import { stacksOf, type GridLevel } from './level';
import { ObjectEdits, WAYS } from './objectEdits';
import { including, placedAt, shifted, transposed, without, type Piece } from './pieces';
import type { Rules } from './rules';
import { fieldEdits, listEdits } from './settingEdits';
import { stackEdits } from './stackEdits';

/** Settings first, then taking a piece away, moving or changing one, and adding one. */
export function* gridEdits(
  game: Description,
  rules: Rules,
  document: JsonObject,
  level: GridLevel,
): Generator<Edit> {
  const stacks = stacksOf(game);
  for (const [name, field] of Object.entries(game.fields)) {
    // A stack's capacity cannot go below what it holds.
    const held = name === stacks?.capacity?.field ? level.stacks.map((stack) => stack.length) : undefined;
    const range = held ? { ...field, min: Math.max(field.min!, ...held) } : field;
    yield* fieldEdits(document, name, range, level.fields[name]);
  }
  for (const [name, list] of Object.entries(game.lists))
    yield* listEdits(document, name, list, level.lists[name]);
  if (stacks) {
    yield* stackEdits(stacks, document);
    return;
  }
  const anatomy = new Anatomy(game, rules, level);
  for (const edit of boardEdits(game, anatomy, document, level)) {
    const { cells = [] } = edit.touches;
    const board = {
      layers: mapValues(level.layers, (rows, name) => (edit.document[name] as string[] | undefined) ?? rows),
      objects: game.objects ? readObjects(game.objects, edit.document) : [],
    };
    // Taking a piece out of a wall may take several edits, so only what an edit spoils counts against it.
    const sound = cells.filter((cell) => anatomy.isSupported(level, [cell]));
    if (!cells.some((cell) => anatomy.isWall(cell)) && anatomy.isSupported(board, sound)) yield edit;
  }
}

function* boardEdits(
  game: Description,
  anatomy: Anatomy,
  document: JsonObject,
  level: GridLevel,
): Generator<Edit> {
  const layers = Object.keys(game.layers).map((name) => new LayerEdits(game, anatomy, document, level, name));
  const objects = new ObjectEdits(game.objects ?? {}, document, level);
  yield* objects.removals();
  yield* objects.changes();
  for (const layer of layers) yield* layer.removals();
  for (const layer of layers) yield* layer.shifts();
  yield* objects.additions();
  for (const layer of layers) yield* layer.additions();
  for (const layer of layers) yield* layer.paintings();
}

/** Edits of one layer's pieces. A piece that is drawn in several cells is moved, added and removed whole. */
class LayerEdits {
  private readonly palette: Description['layers'][string]['palette'];
  private readonly rows: readonly string[];
  private readonly cells: readonly Cell[];
  private readonly pieces: readonly Piece[];
  private readonly onLayer: string;

  constructor(
    game: Description,
    private readonly anatomy: Anatomy,
    private readonly document: JsonObject,
    private readonly level: GridLevel,
    private readonly name: string,
  ) {
    this.palette = game.layers[name].palette;
    this.rows = level.layers[name];
    this.cells = this.rows.flatMap((row, y) => [...row].map((_, x): Cell => [x, y]));
    this.pieces = anatomy.piecesOf(level).filter(({ layer }) => layer === name);
    const labels = Object.values(game.layers).flatMap(({ palette }) =>
      Object.values(palette).map(({ label }) => label),
    );
    this.onLayer = new Set(labels).size < labels.length ? ` (${game.layers[name].label})` : '';
  }

  *removals(): Generator<Edit> {
    for (const piece of this.pieces)
      yield this.edit(
        'remove',
        `Remove the ${this.nameOf(piece)}`,
        1,
        without(this.level, piece),
        piece.cells,
      );
  }

  *shifts(): Generator<Edit> {
    for (const piece of this.pieces) {
      const rest = without(this.level, piece);
      for (const [way, right, down] of WAYS) {
        const moved = shifted(piece, right, down);
        if (!this.anatomy.hasRoomFor(rest, moved)) continue;
        const cells = [...piece.cells, ...moved.cells];
        yield this.edit('move', `Move the ${this.nameOf(piece)} ${way}`, 1.5, including(rest, moved), cells);
      }
    }
  }

  /** One more whole piece, of each shape that the level has, lying either way. */
  *additions(): Generator<Edit> {
    const shapes = new Map<string, Piece>();
    for (const piece of this.pieces.filter(({ cells }) => cells.length > 1)) {
      const name = this.anatomy.letterForAnother(piece, this.level);
      if (name === undefined) continue;
      for (const shape of [piece, transposed(piece)]) shapes.set(sizeOf(shape), { ...shape, name });
    }
    for (const [size, shape] of shapes) {
      for (const piece of this.cells.map((cell) => placedAt(shape, cell))) {
        if (!this.anatomy.hasRoomFor(this.level, piece)) continue;
        yield this.edit(
          'add',
          `Add ${this.nameOf(piece)}, ${size}`,
          1.5,
          including(this.level, piece),
          piece.cells,
        );
      }
    }
  }

  /** One piece stands for all of its kind. */
  *paintings(): Generator<Edit> {
    const kindOf = (letter: string): string =>
      this.palette[letter]?.kind ? `kind ${this.palette[letter].kind}` : letter;
    const isSingle = (letter: string): boolean => !this.anatomy.isWhole(this.name, letter);
    const letters = Object.keys(this.palette).filter(
      (letter) => this.palette[letter].paint && isSingle(letter),
    );
    for (const letter of letters.filter(
      (one) => letters.find((other) => kindOf(other) === kindOf(one)) === one,
    )) {
      for (const [x, y] of this.cells) {
        const old = this.rows[y][x];
        if (kindOf(old) === kindOf(letter) || !isSingle(old)) continue;
        const piece: Piece = { layer: this.name, name: letter, cells: [[x, y]] };
        yield this.edit('paint', `Paint ${this.nameOf(piece)}`, 1, including(this.level, piece), piece.cells);
      }
    }
  }

  private nameOf({ name, cells }: Piece): string {
    const { label } = this.palette[name];
    // "Car B" keeps its letter.
    const words = label.replace(/\p{L}{2,}/gu, (word) => word.toLowerCase());
    return `${words} at ${cellName(cells[0])}`;
  }

  private edit(
    kind: string,
    words: string,
    size: number,
    { layers }: GridLevel,
    cells: readonly Cell[],
  ): Edit {
    const document = { ...this.document, [this.name]: layers[this.name] };
    return { description: words + this.onLayer, kind, size, document, touches: { cells } };
  }
}

function sizeOf({ cells }: Piece): string {
  const [width, height] = [0, 1].map((axis) => new Set(cells.map((cell) => cell[axis])).size);
  return `${width} wide and ${height} high`;
}
