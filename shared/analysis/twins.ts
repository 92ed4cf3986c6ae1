export interface TwinPair {
  /** File paths. */
  readonly a: string;
  readonly b: string;
  readonly similarity: number;
  readonly reason: string;
}
