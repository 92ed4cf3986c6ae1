import { EMPTY, KEEP } from '../../core/grid';
import { firstFree, spareCharacters } from '../../core/legend';
import type { Grid, Program } from '../../puzzlescript';

export type Layers = Readonly<Record<string, readonly string[]>>;

/**
 * Each collision layer is a layer of the grid, and each object has a letter there. No file holds these letters, so
 * they may change with the rules. The usual background has none: it is what an empty place on its layer means.
 */
export class Lettering {
  /** By object. */
  readonly letters: readonly string[];
  readonly fields: readonly string[];
  private readonly objects: ReadonlyMap<string, number>;

  constructor(private readonly program: Program) {
    const { objects, layers, glyphs, background } = program;
    const own = new Map([[background.object, EMPTY]]);
    for (const { typed, objects: held } of glyphs) {
      const others = held.filter((object) => object !== background.object);
      const isLetter = typed.length === 1 && ![EMPTY, KEEP, '?'].includes(typed);
      if (isLetter && others.length === 1 && !own.has(others[0])) own.set(others[0], typed);
    }
    const taken = new Set(glyphs.map(({ glyph }) => glyph));
    const spare = spareCharacters();
    // Leaving a loop would close the generator.
    const rest = { [Symbol.iterator]: () => ({ next: () => spare.next() }) };
    this.letters = objects.map(
      (_, object) => own.get(object) ?? firstFree(rest, (letter) => taken.has(letter)),
    );
    this.objects = new Map(this.letters.map((letter, object) => [letter, object]));
    this.fields = layers.map((_, layer) => `layer${layer + 1}`);
  }

  /** A letter for each layer. */
  cellOf(objects: readonly number[]): string {
    const cell = this.fields.map(() => EMPTY);
    for (const object of objects) cell[this.program.objects[object].layer] = this.letters[object];
    return cell.join('');
  }

  /** Layers with nothing on them share their rows, which keeps a position small when it is sent to the page. */
  layersOf({ width, height, cells }: Grid): Layers {
    const blank = EMPTY.repeat(width);
    const empty = Array<string>(height).fill(blank);
    const layers = this.fields.map(() => empty);
    for (let y = 0; y < height; y++) {
      const rows = new Map<number, string[]>();
      for (let x = 0; x < width; x++) {
        for (const object of cells[y * width + x]) {
          if (this.letters[object] === EMPTY) continue;
          const { layer } = this.program.objects[object];
          if (!rows.has(layer)) rows.set(layer, [...blank]);
          rows.get(layer)![x] = this.letters[object];
        }
      }
      for (const [layer, row] of rows) {
        if (layers[layer] === empty) layers[layer] = [...empty];
        layers[layer][y] = row.join('');
      }
    }
    return Object.fromEntries(this.fields.map((field, layer) => [field, layers[layer]]));
  }

  gridOf({ width, height, layers }: Readonly<{ width: number; height: number; layers: Layers }>): Grid {
    const cells = Array.from({ length: width * height }, (): number[] => []);
    this.fields.forEach((field, layer) => {
      const isGround = layer === this.program.background.layer;
      layers[field].forEach((row, y) => {
        for (let x = 0; x < width; x++)
          if (isGround || row[x] !== EMPTY) cells[y * width + x].push(this.objects.get(row[x])!);
      });
    });
    return { width, height, cells };
  }
}
