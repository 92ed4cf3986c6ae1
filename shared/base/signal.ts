/** As much of an `AbortSignal` as shared code uses. It is compiled without the DOM's types and Node's. */
export interface Signal {
  readonly aborted: boolean;
  addEventListener(type: 'abort', listener: () => void): void;
  removeEventListener(type: 'abort', listener: () => void): void;
}
