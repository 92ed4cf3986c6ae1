// A cell is a few words of bits. Each bit is a feature: an object, or one movement of one layer.
import { WAYS, type Movement, type Program } from '../program';

/** A layer's movements take one byte, in the order of WAYS. */
export const LAYER_BITS = 8;
export const ALL_WAYS = (1 << WAYS.length) - 1;

/** Pairs of a word's place in a cell and the bits that matter in it. */
export type Mask = Int32Array;

/** The features as bits, by word. */
export function bitsOf(features: Iterable<number>): Map<number, number> {
  const words = new Map<number, number>();
  for (const feature of features) words.set(feature >> 5, (words.get(feature >> 5) ?? 0) | (1 << feature));
  return words;
}

export function maskOf(features: Iterable<number>): Mask {
  return Int32Array.from([...bitsOf(features)].flat());
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

export class Features {
  /** Objects come first, and movements start on a fresh word. */
  readonly objectWords: number;
  readonly firstMovement: number;
  readonly words: number;
  readonly layerMasks: readonly Mask[];

  constructor({ objects, layers }: Program) {
    this.objectWords = (objects.length + 31) >> 5;
    this.firstMovement = this.objectWords * 32;
    this.words = this.objectWords + ((layers.length * LAYER_BITS + 31) >> 5);
    this.layerMasks = layers.map(maskOf);
  }

  ofMovement({ layer, way }: Movement): number {
    return this.firstMovement + layer * LAYER_BITS + WAYS.indexOf(way);
  }

  ofAnyMovement(layer: number): number[] {
    return WAYS.map((way) => this.ofMovement({ layer, way }));
  }
}
