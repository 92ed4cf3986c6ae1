const STEP = 0x9e3779b9;

/** Draw number `index`, from 0, of the stream that starts at `seed`, as a 32-bit integer. */
export function drawAt(seed: number, index: number): number {
  return scramble((seed + Math.imul(index + 1, STEP)) | 0);
}

function scramble(state: number): number {
  let z = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  z = Math.imul(z ^ (z >>> 13), 0xc2b2ae35);
  return (z ^ (z >>> 16)) >>> 0;
}

/**
 * A counter passed through a 32-bit mixer. Stored reports depend on these exact numbers, and any draw can
 * be reached directly with `drawAt`, so a run's seed never depends on which worker plays it.
 */
export class Rng {
  state: number;

  constructor(seed = 0) {
    this.state = seed | 0;
  }

  reseed(seed: number): void {
    this.state = seed | 0;
  }

  /** The next draw as a 32-bit integer. */
  bits(): number {
    this.state = (this.state + STEP) | 0;
    return scramble(this.state);
  }

  /** Uniform in [0, 1). */
  float(): number {
    return this.bits() / 4294967296;
  }

  /** Uniform among 0 to `below` − 1. */
  int(below: number): number {
    return (this.float() * below) | 0;
  }
}
