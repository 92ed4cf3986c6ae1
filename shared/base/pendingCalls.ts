/** The unanswered calls to one worker. comlink never settles a call on a worker that is gone, so this does. */
export class PendingCalls {
  private readonly waiting = new Set<(error: Error) => void>();
  /** Why the worker is gone, once it is. */
  ended?: Error;

  get count(): number {
    return this.waiting.size;
  }

  track<T>(request: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.ended) return reject(this.ended);
      this.waiting.add(reject);
      request()
        .then(resolve, reject)
        .finally(() => this.waiting.delete(reject));
    });
  }

  /** Rejects the calls under way and all later ones, with the first reason given. */
  end(reason: Error): void {
    this.ended ??= reason;
    for (const reject of this.waiting) reject(this.ended);
  }
}
