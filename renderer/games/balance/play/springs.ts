interface Feel {
  readonly stiffness: number;
  readonly damping: number;
  /** Nearer to its target than this, a slow spring stops. */
  readonly precision: number;
}

/** Overshoots a few times, as a hanging bar does. */
export const SWING: Feel = { stiffness: 75, damping: 6, precision: 0.004 };
export const GLIDE: Feel = { stiffness: 140, damping: 24, precision: 0.01 };

/** Short enough for the stiffest spring to stay stable at any frame rate. */
const STEP_SECONDS = 1 / 240;

/** Named numbers that each follow a target. A new one starts at rest on its target. */
export class Springs {
  isMoving = false;

  private readonly springs = new Map<string, { value: number; speed: number }>();
  private seconds = 0;

  /** Begins a frame, in which `follow` is then called once for each number. */
  tick(seconds: number): void {
    this.seconds = seconds;
    this.isMoving = false;
  }

  follow(name: string, target: number, { stiffness, damping, precision }: Feel): number {
    const spring = this.springs.get(name) ?? { value: target, speed: 0 };
    this.springs.set(name, spring);
    for (let left = this.seconds; left > 0; left -= STEP_SECONDS) {
      const step = Math.min(left, STEP_SECONDS);
      spring.speed += (stiffness * (target - spring.value) - damping * spring.speed) * step;
      spring.value += spring.speed * step;
    }
    const resting = Math.abs(target - spring.value) < precision && Math.abs(spring.speed) < 8 * precision;
    if (resting) Object.assign(spring, { value: target, speed: 0 });
    else this.isMoving = true;
    return spring.value;
  }

  clear(): void {
    this.springs.clear();
  }
}
