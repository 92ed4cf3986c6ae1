/** How a game tells that two levels are the same puzzle. A signature is plain data, computed once a level. */
export interface Twins<Level = unknown, Signature = unknown> {
  signature(level: Level): Signature;
  compare(a: Signature, b: Signature): { readonly similarity: number; readonly reason: string };
}
