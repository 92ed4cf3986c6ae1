import { noop } from 'es-toolkit';
import { createStore } from 'zustand/vanilla';
import { clamp } from '../../../shared/base/numbers';
import type { Game } from '../../../shared/core/game';
import type { Ticked } from '../../../shared/core/liveAttempt';
import type { Attempt } from '../../../shared/core/replay';
import type { Move } from '../../../shared/core/sim';
import { appendTimed, cutTimed, joinTimed, ticksIn } from '../../../shared/core/ticks';
import { AttemptDriver, type PlayPort } from './attemptDriver';
import { Hands } from './hands';

interface LiveState {
  /** The last two answers of the rules. The screen shows a moment between them. */
  readonly before?: Ticked;
  readonly after?: Ticked;
  readonly paused: boolean;
  /** The ticks in the recording that is being watched, or null while someone plays. */
  readonly length: number | null;
}

/** The clock waits for rules that are this far behind it. */
const LONGEST_LEAD_SECONDS = 0.15;
/** The most play that a crash can lose. */
const KEEP_EVERY_SECONDS = 5;

export function driverFor<Port extends PlayPort>({ realTime }: Game, port: Port): AttemptDriver<Port> {
  return realTime ? new LiveDriver(port, realTime.ticksPerSecond) : new AttemptDriver(port);
}

/**
 * Plays an attempt in real time. Each tick goes to `port.tick` and into `live`. The port's `frame`, which a director
 * or a record follows, hears of the attempt only now and then, and `store` holds just its first or its last frame.
 */
export class LiveDriver<Port extends PlayPort = PlayPort> extends AttemptDriver<Port> {
  readonly live = createStore<LiveState>(() => ({ paused: true, length: null }));
  readonly hands = new Hands();

  private attempt: Attempt = { seed: 0, moves: [] };
  private moves: Move[] = [];
  /** The tick that the clock has reached, and the last that `port.frame` has heard of. */
  private due = 0;
  private kept = 0;
  private isAsking = false;

  constructor(
    port: Port,
    readonly ticksPerSecond: number,
  ) {
    super(port);
  }

  /** With moves still to come after `step`, it is a recording, and runs at once. */
  override open(attempt: Attempt, step = 0): void {
    this.attempt = attempt;
    this.moves = joinTimed(attempt.moves);
    this.due = this.kept = ticksIn(attempt.moves.slice(0, step));
    this.hands.letGo();
    const length = step < attempt.moves.length ? ticksIn(attempt.moves) : null;
    this.live.setState({ paused: length === null, length }, true);
    this.store.setState(({ serial }) => ({ serial: serial + 1, loading: true, frames: [], error: null }));
    this.ask(() => this.port.frame(this.upTo(this.due)));
  }

  /** Lets ticks pass, and gives the number that did. */
  advance(ticks: number): number {
    const { after, paused, length } = this.live.getState();
    if (!after || paused || after.frame.status !== 'playing' || this.store.getState().error !== null)
      return 0;
    const last = Math.min(
      length ?? Infinity,
      after.ticks + Math.ceil(LONGEST_LEAD_SECONDS * this.ticksPerSecond),
    );
    const passed = clamp(last - this.due, 0, ticks);
    if (length === null) for (let i = 0; i < passed; i++) appendTimed(this.moves, this.hands.nextTick());
    this.due += passed;
    if (this.due !== after.ticks && !this.isAsking) this.ask();
    return passed;
  }

  get tick(): number {
    return this.due;
  }

  /** All the input so far. The port may not have heard the last few seconds of it. */
  get played(): readonly Move[] {
    return this.upTo(this.due).moves;
  }

  readonly pause = (): void => {
    this.hands.letGo();
    if (this.live.getState().paused) return;
    this.live.setState({ paused: true });
    if (!this.isAsking && this.live.getState().after?.frame.status === 'playing') this.ask();
  };

  readonly resume = (): void => {
    const { after, length } = this.live.getState();
    if (length !== null && after?.ticks === length) this.seek(() => 0);
    this.live.setState({ paused: false });
  };

  readonly togglePause = (): void => (this.live.getState().paused ? this.resume() : this.pause());

  /** In a recording, by seconds. */
  override seek(to: (seconds: number) => number): void {
    const wanted = Math.round(to(this.due / this.ticksPerSecond) * this.ticksPerSecond);
    this.due = clamp(wanted, 0, this.live.getState().length ?? this.due);
    if (!this.isAsking) this.ask();
  }

  override truncate(): void {
    const played = this.upTo(this.due);
    this.open(played, played.moves.length);
  }

  override askHint = noop;

  private upTo(ticks: number): Attempt {
    return { ...this.attempt, moves: cutTimed(this.moves, ticks)[0] };
  }

  private ask(first?: () => Promise<unknown>): void {
    const { serial } = this.store.getState();
    const isCurrent = (): boolean => this.store.getState().serial === serial;
    const asked = this.due;
    const answer = async (): Promise<void> => {
      if (first) await first();
      const ticked = await this.port.tick(this.upTo(asked));
      if (!isCurrent()) return;
      this.isAsking = false;
      const isOver = ticked.frame.status !== 'playing';
      if (isOver) this.due = ticked.ticks;
      // While it runs, the next frame asks for more.
      else if (asked !== this.due && this.live.getState().paused) this.ask();
      const keeping = this.show(ticked);
      // The end is offered only once it is on record, or the next attempt would begin under the old knobs.
      if (isOver) await keeping;
      const { loading, frames } = this.store.getState();
      if (isCurrent() && (loading || frames[0].status !== ticked.frame.status))
        this.store.setState({ ...this.upTo(ticked.ticks), loading: false, frames: [ticked.frame], step: 0 });
      await keeping;
    };
    this.isAsking = true;
    answer().catch((error: unknown) => isCurrent() && this.fail(error));
  }

  private async show(ticked: Ticked): Promise<void> {
    const { after = ticked, paused, length } = this.live.getState();
    const { ticks, frame, knobChanges } = ticked;
    this.live.setState({ before: after, after: ticked, ...(ticks === length && { paused: true }) });
    const isWorthKeeping =
      paused ||
      frame.status !== 'playing' ||
      knobChanges.length > after.knobChanges.length ||
      this.kept === 0 ||
      ticks - this.kept >= KEEP_EVERY_SECONDS * this.ticksPerSecond;
    if (length !== null || ticks === this.kept || !isWorthKeeping) return;
    this.kept = ticks;
    await this.port.frame(this.upTo(ticks));
  }
}
