/** One line of the benchmark's table. */
export interface Row {
  readonly name: string;
  /** The measured figure, with its unit. */
  readonly result: string;
  readonly goal?: { readonly text: string; readonly met: boolean };
}
