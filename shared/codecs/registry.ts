import type { Codec } from './codec';
import { csv } from './csv';
import { sokoban } from './sokoban/codec';

/** Where several claim a file, the first that recognises it reads it. Sokoban's test is loose, so it comes late. */
export const CODECS: readonly Codec[] = [sokoban, csv];
