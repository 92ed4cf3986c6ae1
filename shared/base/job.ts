/** How much a search has done. `total` is an upper bound, where one is known. */
export interface Progress {
  readonly tried: number;
  readonly total?: number;
}

/** Long work in slices of a few milliseconds, so that a worker can report on it or drop it. */
export type Job<T> = Generator<Progress, T, void>;

export function finish<T>(job: Job<T>): T {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
