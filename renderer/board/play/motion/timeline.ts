/** Runs a move's beats one after another. It knows time, and nothing of what a beat shows. */
export class Timeline<Beat extends { readonly seconds: number }> {
  /** Seconds into the current beat. */
  elapsed = 0;

  private beats: Beat[] = [];
  private onDone: (() => void) | null = null;

  get beat(): Beat | undefined {
    return this.beats.at(0);
  }

  /** How much of the current beat is over, from 0 to 1. */
  get progress(): number {
    return this.beat ? Math.min(1, this.elapsed / this.beat.seconds) : 1;
  }

  get isPlaying(): boolean {
    return this.onDone !== null;
  }

  play(beats: readonly Beat[], onDone: () => void): void {
    this.beats = [...beats];
    this.elapsed = 0;
    this.onDone = onDone;
  }

  stop(): void {
    this.beats = [];
    this.onDone = null;
  }

  /** At most one beat ends in a call, so that each is seen. `beat` is already the next when `onBeatEnd` runs. */
  advance(seconds: number, onBeatEnd?: (ended: Beat) => void): void {
    this.elapsed += seconds;
    const { beat, onDone } = this;
    if (beat && this.elapsed >= beat.seconds) {
      this.beats.shift();
      this.elapsed = 0;
      onBeatEnd?.(beat);
    }
    if (!this.beat && onDone) {
      this.onDone = null;
      onDone();
    }
  }
}
