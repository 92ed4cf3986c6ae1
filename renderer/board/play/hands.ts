import type { Move } from '../../../shared/core/sim';
import { MOST_BUTTONS, timedMove } from '../../../shared/core/ticks';

/** Turns keys and fingers, which come at any time, into one input for each tick. No press is lost between two. */
export class Hands {
  /** The buttons that each key or finger holds, as bits. */
  private readonly holding = new Map<string | number, number>();
  /** By button, the presses that no tick has had yet. */
  private readonly presses = new Uint8Array(MOST_BUTTONS);
  private taps: number[] = [];
  private last = 0;

  private get down(): number {
    return [...this.holding.values()].reduce((all, bits) => all | bits, 0);
  }

  /** With no buttons, it lets go. */
  hold(holder: string | number, buttons: number): void {
    const pressed = buttons & ~this.down;
    this.presses.forEach((_, i) => (this.presses[i] += (pressed >> i) & 1));
    if (buttons === 0) this.holding.delete(holder);
    else this.holding.set(holder, buttons);
  }

  tap(target: number): void {
    this.taps.push(target);
  }

  letGo(): void {
    this.holding.clear();
    this.presses.fill(0);
    this.taps = [];
  }

  nextTick(): Move {
    let { down } = this;
    this.presses.forEach((count, i) => {
      if (count === 0) return;
      // The rules see a press only after a tick without the button.
      const wasDown = (this.last >> i) & 1;
      down = wasDown ? down & ~(1 << i) : down | (1 << i);
      if (!wasDown) this.presses[i]--;
    });
    this.last = down;
    return timedMove(down, 1, this.taps.shift());
  }
}
