import type { Codec } from './codec';
import { csv } from './csv';
import { ldtk } from './ldtk/codec';
import { puzzlescript } from './puzzlescript/codec';
import { sokoban } from './sokoban/codec';
import { tiled } from './tiled/codec';

/** Where several claim a file, the first that recognises it reads it. Sokoban's test is loose, so it comes late. */
export const CODECS: readonly Codec[] = [puzzlescript, tiled, ldtk, sokoban, csv];
