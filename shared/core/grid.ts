import { z } from '../base/validation';
import type { ObjectSpecs } from './objects';

export const EMPTY = '.';

export interface PaletteEntry {
  readonly letter: string;
  readonly label: string;
  readonly description?: string;
}

/** A field that holds one string per row, top row first, and one letter per cell. */
export interface GridLayer {
  readonly field: string;
  readonly label: string;
  readonly palette: readonly PaletteEntry[];
  /** An optional layer is left out of the file while it is empty. */
  readonly optional?: boolean;
  /** The layer only qualifies cells of the first layer that hold one of these letters, and goes with them. */
  readonly marks?: string;
}

export type Edge = 'left' | 'right' | 'top' | 'bottom';

/** All that the painting tools need to know about a grid game. */
export interface GridSpec {
  readonly layers: readonly GridLayer[];
  readonly minSize: number;
  readonly maxSize: number;
  /** The edges at which the grid may grow and shrink. */
  readonly edges: readonly Edge[];
  /** The types of object that a level may list beside its layers. */
  readonly objects?: ObjectSpecs;
}

export function layerLetters(layer: GridLayer): string {
  return EMPTY + layer.palette.map((entry) => entry.letter).join('');
}

/** One layer's rows. `gridLetters` tells the reader to trim and fold them, and the writer to stack them. */
export function gridRows(spec: GridSpec, layer: GridLayer): z.ZodArray<z.ZodString> {
  const letters = layerLetters(layer);
  const size = `${spec.minSize} to ${spec.maxSize}`;
  const row = z
    .string({ error: `${size} of the letters ${[...letters].join(' ')}` })
    .regex(new RegExp(`^[${letters.replace(/[\\\]^-]/g, '\\$&')}]{${spec.minSize},${spec.maxSize}}$`));
  return z
    .array(row, { error: `a list of ${size} rows of text` })
    .min(spec.minSize)
    .max(spec.maxSize)
    .meta({ gridLetters: letters });
}
