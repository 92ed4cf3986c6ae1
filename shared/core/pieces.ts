import { fold } from '../base/text';
import { EMPTY, type GridSpec } from './grid';
import { STACKS, type StackSpec } from './stacks';

/** What a board may hold: a letter of a layer, or with no `layer`, a type of object. Stacks are one layer. */
export interface Piece {
  readonly key: string;
  readonly label: string;
  readonly layer?: number;
}

/** What each character of a level as text stands for: the names of the pieces in its cell. */
export type TextLegend = Readonly<Record<string, readonly string[]>>;

type Board = Readonly<{ grid?: GridSpec; stacks?: StackSpec }>;
type Layer = Readonly<{ field: string; label: string }>;

/** Without case, accents, spaces, hyphens and underscores. */
export function plainName(name: string): string {
  return fold(name).replace(/[\s_-]+/g, '') || name;
}

/** Finds a game's pieces by what people call them. */
export class Pieces {
  readonly all: readonly Piece[];
  readonly layers: readonly Layer[];
  /** From the closest spelling to the loosest. */
  private readonly indexes: readonly ReadonlyMap<string, readonly Piece[]>[];
  /** The names of a game's own legend, which may stand for several pieces or for none. */
  private readonly groups = new Map<string, readonly Piece[]>();

  constructor({ grid, stacks }: Board) {
    const layers = grid?.layers ?? (stacks ? [{ ...stacks, field: STACKS }] : []);
    this.layers = layers;
    this.all = [
      ...layers.flatMap(({ palette }, layer) =>
        palette.map(({ letter, label }) => ({ key: letter, label, layer })),
      ),
      ...Object.entries(grid?.objects ?? {}).flatMap(([key, { label, paint }]) =>
        paint ? { key, label } : [],
      ),
    ];
    const spellings: ((piece: Piece) => string)[] = [
      // The letters of a game with a legend are made up, and nobody sees them.
      (piece) => (grid?.legend ? piece.label : piece.key),
      (piece) => piece.label,
      (piece) => this.fullName(piece),
      (piece) => plainName(piece.label),
      (piece) => plainName(grid?.legend ? piece.label : piece.key),
    ];
    this.indexes = spellings.map((spell) => {
      const index = new Map<string, Piece[]>();
      for (const piece of this.all) index.set(spell(piece), [...(index.get(spell(piece)) ?? []), piece]);
      return index;
    });
    if (!grid?.legend) return;
    this.groups.set(plainName(grid.legend.ground.label), []);
    for (const [name, cell] of grid.legend.names) this.groups.set(plainName(name), this.inCell(cell));
  }

  /** Undefined if nothing has the name, or if several pieces have and `layerName` does not settle which. */
  named(name: string, layerName = ''): readonly Piece[] | undefined {
    for (const [i, index] of this.indexes.entries()) {
      const found = index.get(i < 3 ? name : plainName(name));
      if (!found) continue;
      const settled = found.length > 1 ? found.filter((piece) => this.isOn(piece, layerName)) : found;
      return settled.length === 1 ? settled : undefined;
    }
    return this.groups.get(plainName(name));
  }

  allNamed(names: readonly string[]): readonly Piece[] | undefined {
    const found = names.map((name) => this.named(name));
    return found.every((pieces) => pieces !== undefined) ? found.flat() : undefined;
  }

  /** A name that finds this piece and no other. */
  nameOf(piece: Piece): string {
    return [piece.label, piece.key].find((name) => this.named(name)?.[0] === piece) ?? this.fullName(piece);
  }

  /** `cell` has a letter for each layer. */
  inCell(cell: string): Piece[] {
    return this.all.filter(({ key, layer }) => layer !== undefined && cell[layer] === key);
  }

  /** Undefined if one of them is an object, or two are on one layer. */
  cellOf(pieces: readonly Piece[]): string | undefined {
    const letters = this.layers.map(() => EMPTY);
    for (const { key, layer } of pieces) {
      if (layer === undefined || ![EMPTY, key].includes(letters[layer])) return undefined;
      letters[layer] = key;
    }
    return letters.join('');
  }

  fullName({ key, layer }: Piece): string {
    return `${layer === undefined ? 'objects' : this.layers[layer].field}:${key}`;
  }

  private isOn({ layer }: Piece, layerName: string): boolean {
    const names = layer === undefined ? ['objects'] : [this.layers[layer].field, this.layers[layer].label];
    return names.map(plainName).includes(plainName(layerName));
  }
}
