import { z } from '../base/validation';
import type { ObjectSpecs } from './objects';

export const EMPTY = '.';
/** In what a brush writes to a cell, it stands for a layer that is left alone. */
export const KEEP = ' ';

export interface PaletteEntry {
  readonly letter: string;
  readonly label: string;
  readonly description?: string;
  /** What stands for it in another editor, in a game that has its own way of drawing. */
  readonly color?: string;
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

/** One entry of a palette that is not divided into layers. */
export interface LegendBrush {
  readonly label: string;
  readonly glyph?: string;
  /** A letter for each layer that it paints, and `KEEP` for each that it leaves alone. */
  readonly stamp: string;
}

/** For levels that are one map with a legend. A cell is a string with one letter for each layer. */
export interface LegendSpec {
  /** What each name puts in a cell. The names are in lower case. */
  readonly names: readonly (readonly [name: string, cell: string])[];
  /** The game's own characters. */
  readonly glyphs: readonly (readonly [glyph: string, cell: string])[];
  /** What an empty place on this layer holds. With `goesUnsaid`, a legend names it only where it is alone. */
  readonly ground: Readonly<{ layer: number; label: string; goesUnsaid: boolean }>;
  readonly brushes: readonly LegendBrush[];
  /** How many of them, from the first, the toolbar shows. */
  readonly shown: number;
}

/** All that the painting tools need to know about a grid game. */
export interface GridSpec {
  readonly layers: readonly GridLayer[];
  readonly minSize: number;
  readonly maxSize: number;
  /** The edges at which the grid may grow and shrink. */
  readonly edges: readonly Edge[];
  /** The types of object that a level may list beside its layers. */
  readonly objects?: ObjectSpecs;
  /** Its levels do not have a field for each layer: see `legend.ts`. */
  readonly legend?: LegendSpec;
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
