/** Hands out signals for work of which only the newest is wanted. */
export class Newest {
  private controller?: AbortController;

  /** Aborts the signal before it. */
  next(): AbortSignal {
    this.abort();
    this.controller = new AbortController();
    return this.controller.signal;
  }

  abort(): void {
    this.controller?.abort();
  }
}
