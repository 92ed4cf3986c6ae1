// Each curve takes a progress from 0 to 1.

export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

export function easeInOut(progress: number): number {
  return progress * progress * (3 - 2 * progress);
}

/** Goes a little past 1 and comes back, like something that pops into place. */
export function overshoot(progress: number): number {
  return 1 + 3.2 * (progress - 1) ** 3 + 2.2 * (progress - 1) ** 2;
}

/** Rises to 1 at the middle, and returns to 0. */
export function swell(progress: number): number {
  return Math.sin(progress * Math.PI);
}

/** The progress of a part that runs between two points of the whole. */
export function during(progress: number, from: number, to: number): number {
  return Math.max(0, Math.min(1, (progress - from) / (to - from)));
}
