import { createStore } from 'zustand/vanilla';
import type { Attempt, Frame } from '../../../shared/core/replay';
import type { Move } from '../../../shared/core/sim';
import { messageOf } from '../../../shared/base/text';
import type { RulesPort } from '../../session/workers/rulesPort';
import type { Hint } from '../../session/workers/service';

interface AttemptState extends Attempt {
  /** Rises whenever another attempt is opened. Answers about an older one are ignored. */
  readonly serial: number;
  /** While true, the moves and frames are still the previous attempt's. */
  readonly loading: boolean;
  /** The start, then the position after each move. */
  readonly frames: readonly Frame[];
  /** The index of the frame on screen. It is behind the last while watching, and after an undo. */
  readonly step: number;
  readonly animating: boolean;
  /** Moves that wait for the animation to end. */
  readonly waiting: number;
  readonly hint: Hint | null;
  /** A hint is being looked for. */
  readonly isHinting: boolean;
  readonly error: string | null;
}

/** All that a player needs of the rules. */
export interface PlayPort extends Pick<RulesPort, 'frame' | 'tick' | 'query'> {
  /** For a port that keeps a record: the position after the first `count` moves, or null if it refuses. */
  readonly takeBack?: (count: number) => Promise<Frame | null>;
}

export function randomSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

type Change = Partial<AttemptState>;

/**
 * Plays one attempt at a time through the port. Commands run strictly in the order given, so input that
 * comes before the rules have answered, or during an animation, applies once, to the position it follows.
 */
export class AttemptDriver<Port extends PlayPort = RulesPort> {
  readonly store = createStore<AttemptState>(() => ({
    serial: 0,
    loading: true,
    seed: 0,
    moves: [],
    frames: [],
    step: 0,
    animating: false,
    waiting: 0,
    hint: null,
    isHinting: false,
    error: null,
  }));

  private commands = Promise.resolve();
  private onSettled: (() => void) | null = null;

  constructor(readonly port: Port) {}

  restart(): void {
    this.open({ seed: randomSeed(), moves: [] });
  }

  /** Drops whatever was going on and shows an attempt after `step` moves, with the rest still to come. */
  open(attempt: Attempt, step = 0): void {
    const { seed, moves } = attempt;
    this.store.setState(({ serial }) => ({
      serial: serial + 1,
      loading: true,
      waiting: 0,
      hint: null,
      isHinting: false,
    }));
    this.settle();
    this.commands = Promise.resolve();
    this.enqueue(async () => {
      const answers = await Promise.all(
        Array.from({ length: moves.length + 1 }, (_, i) =>
          this.port.frame({ ...attempt, moves: moves.slice(0, i) }),
        ),
      );
      const frames = answers.filter((frame) => frame !== null);
      if (frames.length < answers.length) throw new Error('These moves cannot be played on this level.');
      return { loading: false, seed, moves, frames, step, animating: false, error: null };
    });
  }

  readonly play = (move: Move): void => {
    this.afterAnimation(async ({ seed, moves: made, frames, step }) => {
      if (frames[step]?.status !== 'playing') return {};
      const moves = [...made.slice(0, step), move];
      const frame = await this.port.frame({ seed, moves });
      return frame
        ? {
            moves,
            frames: [...frames.slice(0, step + 1), frame],
            step: step + 1,
            animating: true,
            hint: null,
          }
        : {};
    });
  };

  /**
   * Undo and redo. The later moves are kept until another is made. The position is asked for again, so that a
   * director or a record follows it.
   */
  travel(to: (step: number) => number): void {
    this.afterAnimation(async ({ seed, moves, frames, step }) => {
      const next = Math.max(0, Math.min(moves.length, to(step)));
      if (next === step) return {};
      const { port } = this;
      const frame = await (next < step && port.takeBack
        ? port.takeBack(next)
        : port.frame({ seed, moves: moves.slice(0, next) }));
      return frame
        ? { frames: frames.with(next, frame), step: next, animating: next === step + 1, hint: null }
        : {};
    });
  }

  /** The board calls this when it has shown the last of a move's events. */
  readonly settle = (): void => {
    this.store.setState({ animating: false });
    this.onSettled?.();
    this.onSettled = null;
  };

  /** Asks for the position on screen again, after something other than a move has changed it. */
  refresh(): void {
    this.enqueue(async ({ seed, moves, frames, step }) => {
      const frame = await this.port.frame({ seed, moves: moves.slice(0, step) });
      return frame ? { frames: frames.with(step, frame) } : {};
    });
  }

  askHint(this: AttemptDriver): void {
    // An impatient press must not queue a second search of the same position.
    const { isHinting, waiting } = this.store.getState();
    if (isHinting && waiting === 0) return;
    this.enqueue(async ({ seed, moves, frames, step }) => {
      if (frames[step]?.status !== 'playing') return {};
      this.store.setState({ isHinting: true });
      return { hint: await this.port.hint({ seed, moves: moves.slice(0, step) }), isHinting: false };
    });
  }

  /** Moves along an opened attempt. One step forward is animated; any other jump is a cut. */
  seek(to: (step: number) => number): void {
    this.enqueue(({ moves, step }) => {
      const next = Math.max(0, Math.min(moves.length, to(step)));
      return next === step ? {} : { step: next, animating: next === step + 1 };
    });
  }

  /** Forgets the moves still to come, so that play can go on from the position on screen. */
  truncate(): void {
    this.enqueue(({ moves, frames, step }) => ({
      moves: moves.slice(0, step),
      frames: frames.slice(0, step + 1),
    }));
  }

  fail(error: unknown): void {
    this.store.setState({ error: messageOf(error), isHinting: false });
  }

  private afterAnimation(command: (state: AttemptState) => Promise<Change>): void {
    this.store.setState(({ waiting }) => ({ waiting: waiting + 1 }));
    this.enqueue(() => this.untilSettled());
    this.enqueue(({ waiting }) => ({ waiting: waiting - 1 }));
    this.enqueue(command);
  }

  private async untilSettled(): Promise<Change> {
    if (this.store.getState().animating) await new Promise<void>((resolve) => (this.onSettled = resolve));
    return {};
  }

  private enqueue(command: (state: AttemptState) => Change | Promise<Change>): void {
    const { serial } = this.store.getState();
    const current = (): boolean => this.store.getState().serial === serial;
    this.commands = this.commands.then(async () => {
      if (!current()) return;
      try {
        const change = await command(this.store.getState());
        if (current()) this.store.setState(change);
      } catch (error) {
        if (current()) this.fail(error);
      }
    });
  }
}
