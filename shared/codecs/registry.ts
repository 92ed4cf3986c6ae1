import type { Codec } from './codec';

/** Where several claim a file, the first that recognises it reads it. */
export const CODECS: readonly Codec[] = [];
