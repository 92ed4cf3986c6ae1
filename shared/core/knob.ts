export interface Knob {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly default: number;
  /** It stands in for a value that each level has, so even its default may change a level. */
  readonly replacesOwn?: boolean;
}
