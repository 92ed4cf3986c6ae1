import { MAX_COLORS } from './level';
import { ACROSS, BOTTOM_ROW, leftOf, rightOf, STRIP_WIDTH, type Mask } from './masks';

/** The kinds of piece. A tool's is one more than its index in `TOOL_KINDS`. */
export const TILE = 0;
export const BRUSH = 1;
export const BUCKET = 2;
export const SEAL = 3;

/** Every cell if binary digit `digit` of `value` is 1, and none if it is 0. */
const allIf = (value: number, digit: number): Mask => (value << (31 - digit)) >> 31;

/**
 * What is on three neighbouring columns, as masks. They are plain fields because V8 reads one in a single
 * instruction, where an element of a typed array takes half a dozen.
 */
export class Strip {
  left: Strip = this;
  right: Strip = this;
  index = 0;
  /** The cells that are on the board. */
  cells: Mask = 0;

  targets: Mask = 0;
  /** The binary digits of one more than each target's colour. */
  target0: Mask = 0;
  target1: Mask = 0;
  target2: Mask = 0;
  private readonly targetsByColor = new Int32Array(MAX_COLORS);
  /** The targets whose colour falls. */
  guided: Mask = 0;
  unpainted: Mask = 0;

  /** The binary digits of one more than each piece's colour, so that 0 is no piece, and of its kind. */
  color0: Mask = 0;
  color1: Mask = 0;
  color2: Mask = 0;
  kind0: Mask = 0;
  kind1: Mask = 0;

  /** Cells with an obstacle of any kind. Those in none of the next three masks have single clay. */
  blocked: Mask = 0;
  doubleClay: Mask = 0;
  cages: Mask = 0;
  moss: Mask = 0;

  /** Tiles with a tile of their colour on that side, and on any side. `relink` keeps these up to date. */
  linksUp: Mask = 0;
  linksRight: Mask = 0;
  linksLeft: Mask = 0;
  grouped: Mask = 0;
  /** What clearing the tile on a cell does to the target there. `foresee` keeps these up to date. */
  paints: Mask = 0;
  uncovers: Mask = 0;
  unpaints: Mask = 0;

  /** Working space: the cells of the board's `Group`, and those that `Board.pickMarked` picks among. */
  group: Mask = 0;
  marked: Mask = 0;
  /** Working space of `Survey`: the tiles of groups that it has yet to score, and those with two links. */
  unscored: Mask = 0;
  inner: Mask = 0;

  /** The board's column, from 0, in which a bit lies. */
  xOf(bit: number): number {
    return this.index * STRIP_WIDTH + ((bit / ACROSS) | 0);
  }

  /** −1 where there is no piece. */
  colorAt(bit: number): number {
    return ((this.color0 >> bit) & 1) + 2 * ((this.color1 >> bit) & 1) + 4 * ((this.color2 >> bit) & 1) - 1;
  }

  /** −1 where there is no target. */
  targetAt(bit: number): number {
    return (
      ((this.target0 >> bit) & 1) + 2 * ((this.target1 >> bit) & 1) + 4 * ((this.target2 >> bit) & 1) - 1
    );
  }

  kindAt(bit: number): number {
    return ((this.kind0 >> bit) & 1) + 2 * ((this.kind1 >> bit) & 1);
  }

  pieces(): Mask {
    return this.color0 | this.color1 | this.color2;
  }

  tools(): Mask {
    return this.kind0 | this.kind1;
  }

  toolsOf(kind: number): Mask {
    return ~((this.kind0 ^ allIf(kind, 0)) | (this.kind1 ^ allIf(kind, 1)));
  }

  tiles(): Mask {
    return (this.color0 | this.color1 | this.color2) & ~(this.kind0 | this.kind1);
  }

  freeTiles(): Mask {
    return this.tiles() & ~this.cages;
  }

  legalTaps(): Mask {
    return (this.grouped & ~this.cages) | this.kind0 | this.kind1;
  }

  openTargets(): Mask {
    return this.unpainted & ~this.blocked;
  }

  targetsOf(color: number): Mask {
    return this.targetsByColor[color];
  }

  addTargets(cells: Mask, color: number): void {
    this.targets |= cells;
    this.targetsByColor[color] |= cells;
    this.target0 |= cells & allIf(color + 1, 0);
    this.target1 |= cells & allIf(color + 1, 1);
    this.target2 |= cells & allIf(color + 1, 2);
  }

  /** The cells must hold no piece. */
  addTiles(cells: Mask, color: number): void {
    this.color0 |= cells & allIf(color + 1, 0);
    this.color1 |= cells & allIf(color + 1, 1);
    this.color2 |= cells & allIf(color + 1, 2);
  }

  /** Replaces whatever pieces these cells hold. */
  put(cells: Mask, color: number, kind: number): void {
    this.remove(cells);
    this.addTiles(cells, color);
    this.kind0 |= cells & allIf(kind, 0);
    this.kind1 |= cells & allIf(kind, 1);
  }

  remove(cells: Mask): void {
    this.color0 &= ~cells;
    this.color1 &= ~cells;
    this.color2 &= ~cells;
    this.kind0 &= ~cells;
    this.kind1 &= ~cells;
  }

  foresee(protectPainted: boolean): void {
    const wrong = (this.color0 ^ this.target0) | (this.color1 ^ this.target1) | (this.color2 ^ this.target2);
    const open = this.openTargets();
    this.paints = open & ~wrong;
    this.uncovers = open & wrong;
    if (!protectPainted) this.unpaints = this.targets & ~this.unpainted & ~this.blocked & wrong;
  }

  /** Finds the links again. The strip on the left must have done so first. */
  relink(): void {
    const { color0, color1, color2, right } = this;
    const tiles = this.tiles();
    const unlikeAbove = (color0 ^ (color0 >> 1)) | (color1 ^ (color1 >> 1)) | (color2 ^ (color2 >> 1));
    const unlikeRight =
      (color0 ^ leftOf(color0, right.color0)) |
      (color1 ^ leftOf(color1, right.color1)) |
      (color2 ^ leftOf(color2, right.color2));
    const up = tiles & ((tiles & ~BOTTOM_ROW) >> 1) & ~unlikeAbove;
    const across = tiles & ~leftOf(this.tools(), right.tools()) & ~unlikeRight;
    const back = rightOf(across, this.left.linksRight);
    this.linksUp = up;
    this.linksRight = across;
    this.linksLeft = back;
    this.grouped = up | (up << 1) | across | back;
  }
}
