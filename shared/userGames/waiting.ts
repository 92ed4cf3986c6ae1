/** Positions that a search has found and not yet gone on from, with their states, in the order of finding. */
export class Batch {
  readonly positions: number[] = [];
  readonly states: unknown[] = [];

  add(position: number, state: unknown): void {
    this.positions.push(position);
    this.states.push(state);
  }
}

function least(keys: Iterable<number>): number {
  let lowest = Infinity;
  for (const key of keys) lowest = Math.min(lowest, key);
  return lowest;
}

/** For A*: by the fewest moves that a win through them could take, and then by the moves made. */
export class ByEstimate {
  private readonly batches = new Map<number, Map<number, Batch>>();
  /** Where the last position went. Most go where the one before them did. */
  private latest?: { readonly estimate: number; readonly depth: number; readonly batch: Batch };

  add(estimate: number, depth: number, position: number, state: unknown): void {
    if (this.latest?.estimate !== estimate || this.latest.depth !== depth)
      this.latest = { estimate, depth, batch: this.batchOf(estimate, depth) };
    this.latest.batch.add(position, state);
  }

  private batchOf(estimate: number, depth: number): Batch {
    let byDepth = this.batches.get(estimate);
    if (!byDepth) this.batches.set(estimate, (byDepth = new Map<number, Batch>()));
    let batch = byDepth.get(depth);
    if (!batch) byDepth.set(depth, (batch = new Batch()));
    return batch;
  }

  /** Infinity when nothing waits. */
  get leastEstimate(): number {
    return least(this.batches.keys());
  }

  /** Takes out the batches of one estimate, shallowest first, with any that are added meanwhile. */
  *take(estimate: number): Generator<[depth: number, batch: Batch]> {
    const byDepth = this.batches.get(estimate)!;
    for (let depth = -1; byDepth.size > 0;) {
      depth = byDepth.has(depth + 1) ? depth + 1 : least(byDepth.keys());
      const batch = byDepth.get(depth)!;
      byDepth.delete(depth);
      this.latest = undefined;
      yield [depth, batch];
    }
    this.batches.delete(estimate);
  }
}

const [BEST_TURNS, MOST_RANKS] = [256, 256];

/**
 * For the best-first search: by how far from a win they look. What looks nearest is often a dead end that no one has
 * noticed, so the others get turns too: the second best half as many as the best, the third a third, and so on.
 */
export class ByPromise {
  private readonly queues = new Map<number, { leaving: Batch; next: number; arriving: Batch }>();
  private readonly rounded = new Float32Array(1);
  private readonly bits = new Int32Array(this.rounded.buffer);

  add(distance: number, position: number, state: unknown): void {
    // Nine binary digits keep the queues few, whatever numbers a game gives.
    this.rounded[0] = distance;
    this.bits[0] &= ~0x7fff;
    let queue = this.queues.get(this.rounded[0]);
    if (!queue)
      this.queues.set(this.rounded[0], (queue = { leaving: new Batch(), next: 0, arriving: new Batch() }));
    queue.arriving.add(position, state);
  }

  /** Takes out those whose turn it is. The batch is empty when nothing waits. */
  take(): Batch {
    const turn = new Batch();
    const ranked = [...this.queues].sort(([a], [b]) => a - b).slice(0, MOST_RANKS);
    ranked.forEach(([distance, queue], rank) => {
      for (let left = Math.ceil(BEST_TURNS / (rank + 1)); left > 0; left--) {
        if (queue.next === queue.leaving.positions.length) {
          if (queue.arriving.positions.length === 0) return void this.queues.delete(distance);
          [queue.leaving, queue.next, queue.arriving] = [queue.arriving, 0, new Batch()];
        }
        turn.add(queue.leaving.positions[queue.next], queue.leaving.states[queue.next]);
        queue.leaving.states[queue.next++] = undefined;
      }
    });
    return turn;
  }
}
