import { cellPatch, type Edit } from '../core/edits';
import { cellName, type Cell } from '../core/finding';
import { EMPTY } from '../core/grid';
import type { JsonObject } from '../base/json';
import type { Description } from './description';
import { stacksOf, type GridLevel } from './level';
import { ObjectEdits, WAYS } from './objectEdits';
import { fieldEdits, listEdits } from './settingEdits';
import { stackEdits } from './stackEdits';

/** Settings first, then taking a piece away, moving or changing one, and adding one. */
export function* gridEdits(game: Description, document: JsonObject, level: GridLevel): Generator<Edit> {
  const stacks = stacksOf(game);
  for (const [name, field] of Object.entries(game.fields)) {
    // A stack's capacity cannot go below what it holds.
    const held = name === stacks?.capacity?.field ? level.stacks.map((stack) => stack.length) : undefined;
    const range = held ? { ...field, min: Math.max(field.min!, ...held) } : field;
    yield* fieldEdits(document, name, range, level.fields[name]);
  }
  for (const [name, list] of Object.entries(game.lists))
    yield* listEdits(document, name, list, level.lists[name]);
  if (stacks) yield* stackEdits(stacks, document);
  const layers = Object.keys(game.layers).map(
    (name) => new LayerEdits(game, document, name, level.layers[name]),
  );
  const objects = new ObjectEdits(game.objects ?? {}, document, level);
  yield* objects.removals();
  yield* objects.changes();
  for (const layer of layers) yield* layer.removals();
  for (const layer of layers) yield* layer.shifts();
  yield* objects.additions();
  for (const layer of layers) yield* layer.paintings();
}

class LayerEdits {
  private readonly palette: Description['layers'][string]['palette'];
  private readonly cells: readonly Cell[];
  private readonly onLayer: string;

  constructor(
    game: Description,
    private readonly document: JsonObject,
    private readonly name: string,
    private readonly rows: readonly string[],
  ) {
    this.palette = game.layers[name].palette;
    this.cells = rows.flatMap((row, y) => [...row].map((_, x): Cell => [x, y]));
    const labels = Object.values(game.layers).flatMap(({ palette }) =>
      Object.values(palette).map(({ label }) => label),
    );
    this.onLayer = new Set(labels).size < labels.length ? ` (${game.layers[name].label})` : '';
  }

  *removals(): Generator<Edit> {
    for (const cell of this.cells.filter((one) => this.at(one) !== EMPTY)) {
      yield this.paint('remove', `Remove the ${this.pieceAt(cell)}`, cell, EMPTY);
    }
  }

  *shifts(): Generator<Edit> {
    for (const cell of this.cells.filter((one) => this.at(one) !== EMPTY)) {
      for (const [way, dx, dy] of WAYS) {
        const to: Cell = [cell[0] + dx, cell[1] + dy];
        if (this.at(to) !== EMPTY) continue;
        const lifted = cellPatch(this.document, this.name, this.rows, cell, EMPTY).document;
        const { document } = cellPatch(lifted, this.name, lifted[this.name] as string[], to, this.at(cell)!);
        const description = `Move the ${this.pieceAt(cell)} ${way}${this.onLayer}`;
        yield { description, kind: 'move', size: 1.5, document, touches: { cells: [cell, to] } };
      }
    }
  }

  /** One piece stands for all of its kind. */
  *paintings(): Generator<Edit> {
    const kindOf = (letter: string): string =>
      this.palette[letter]?.kind ? `kind ${this.palette[letter].kind}` : letter;
    const letters = Object.keys(this.palette).filter((letter) => this.palette[letter].paint);
    for (const letter of letters.filter(
      (one) => letters.find((other) => kindOf(other) === kindOf(one)) === one,
    )) {
      for (const cell of this.cells.filter((one) => kindOf(this.at(one)!) !== kindOf(letter))) {
        yield this.paint('paint', `Paint ${this.labelOf(letter)} at ${cellName(cell)}`, cell, letter);
      }
    }
  }

  private at([x, y]: Cell): string | undefined {
    return this.rows[y]?.[x];
  }

  private labelOf(letter: string): string {
    return this.palette[letter].label.toLowerCase();
  }

  private pieceAt(cell: Cell): string {
    return `${this.labelOf(this.at(cell)!)} at ${cellName(cell)}`;
  }

  private paint(kind: string, description: string, cell: Cell, letter: string): Edit {
    const patch = cellPatch(this.document, this.name, this.rows, cell, letter);
    return { description: description + this.onLayer, kind, size: 1, ...patch };
  }
}
