import { utf8Of } from '../base/decode';

// Apart from the tests of assignment.ts, whose library would double the size of a playtest file.

export const BUCKETS = 100;

/** The 32-bit FNV-1a hash of the text's UTF-8 bytes. */
export function fnv1a(text: string): number {
  let hash = 0x811c9dc5;
  for (const byte of utf8Of(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return hash >>> 0;
}

/** From 0 to 99. A live game that hashes the same way puts the same players in the same arms. */
export function bucketOf(experiment: string, player: number | string): number {
  return fnv1a(`${experiment}:${player}`) % BUCKETS;
}
