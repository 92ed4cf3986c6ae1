/** Work that shares a key runs in the order it was asked for. Other work does not wait for it. */
export class KeyedQueue {
  private readonly tails = new Map<string, Promise<unknown>>();

  run<T>(keys: readonly string[], work: () => Promise<T>): Promise<T> {
    const result = Promise.all(keys.flatMap((key) => this.tails.get(key) ?? [])).then(work);
    const forget = (): void => {
      for (const key of keys) if (this.tails.get(key) === tail) this.tails.delete(key);
    };
    const tail = result.then(forget, forget);
    for (const key of keys) this.tails.set(key, tail);
    return result;
  }

  async drained(): Promise<void> {
    while (this.tails.size > 0) await Promise.all(this.tails.values());
  }
}
