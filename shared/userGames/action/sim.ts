import { clamp } from '../../base/numbers';
import { Rng } from '../../base/rng';
import type { Move, Outcome, Params, SafePointListener, Sim } from '../../core/sim';
import { LARGEST_TAP, MOST_BUTTONS, buttonsOf, tapOf, ticksOf, timedMove } from '../../core/ticks';
import type { ActionDescription } from '../description';
import { withKnobs } from '../knobs';
import type { GridLevel } from '../level';
import type { Input, Level, Random } from '../public';
import { declared, publicLevel, type Fields } from '../rules';
import { PROGRESS_PARTS } from '../sim';
import type { ActionRules } from './rules';
import { viewOf, type ActionView } from './view';

/** The order of an attempt's figures. */
export const [PROGRESS, TICKS, FIGURES] = [0, 1, 2];

/** An attempt at a game in real time. Its moves are those of `core/ticks.ts`. */
export class ActionSim implements Sim<ActionView, never> {
  readonly moveCapacity = MOST_BUTTONS + 1;
  readonly buttons: readonly string[];
  status: Outcome = 'playing';
  /** The game's own state, and the level with the knobs as they are now. */
  state: unknown;
  level: Level<Fields>;
  ticks = 0;
  inputChanges = 0;

  private down = 0;
  private readonly lastTick: number;
  private readonly asDesigned: Level<Fields>;
  private readonly rng = new Rng();
  private readonly random: Random = () => this.rng.float();
  private readonly byButton: Input['held'][] = [];
  private listener: SafePointListener | null = null;

  constructor(
    readonly game: ActionDescription,
    readonly rules: ActionRules,
    private readonly design: GridLevel,
  ) {
    const { buttons, timeLimit, ticksPerSecond } = game.action;
    this.buttons = Object.keys(buttons);
    this.lastTick = timeLimit * ticksPerSecond;
    this.level = this.asDesigned = publicLevel(game, design);
    this.reset(0);
  }

  get seconds(): number {
    return this.ticks / this.game.action.ticksPerSecond;
  }

  get progress(): number {
    return this.status === 'won' ? 1 : clamp(this.rules.progress(this.state, this.level), 0, 1);
  }

  reset(seed: number): void {
    this.rng.reseed(seed);
    this.level = this.asDesigned;
    this.ticks = this.inputChanges = this.down = 0;
    this.state = this.rules.start(this.level, this.random);
    this.arrive(null);
  }

  /** One tick of waiting, and one of each button. Longer moves, taps and buttons together are legal too. */
  moves(out: Int32Array): number {
    if (this.status !== 'playing') return 0;
    out[0] = timedMove(0);
    this.buttons.forEach((_, i) => (out[i + 1] = timedMove(1 << i)));
    return this.buttons.length + 1;
  }

  /** A move stops short if the attempt ends during it. */
  play(move: Move): boolean {
    const down = buttonsOf(move);
    let tap = tapOf(move);
    const isMove = move === (move | 0) && move >= 0 && down >> this.buttons.length === 0;
    if (this.status !== 'playing' || !isMove || (tap ?? 0) > LARGEST_TAP) return false;
    if (down !== this.down || tap !== undefined || this.ticks === 0) this.inputChanges++;
    const held = this.named(down);
    for (let left = ticksOf(move); left > 0 && this.status === 'playing'; left--) {
      const input = { held, pressed: this.named(down & ~this.down), tap };
      this.rules.tick(this.state, input, this.level, this.random);
      this.down = down;
      tap = undefined;
      this.ticks++;
      this.arrive(this.listener);
    }
    return true;
  }

  private named(bits: number): Input['held'] {
    return (this.byButton[bits] ??= declared(
      'button',
      Object.fromEntries(this.buttons.map((name, i) => [name, (bits & (1 << i)) !== 0])),
    ));
  }

  private arrive(listener: SafePointListener | null): void {
    const { rules, state } = this;
    this.status = rules.outcome(state, this.level);
    if (this.status === 'playing' && this.ticks >= this.lastTick) this.status = 'lost';
    if (this.status !== 'playing' || !rules.atSafePoint?.(state, this.level)) return;
    if (listener)
      this.level = publicLevel(this.game, withKnobs(this.game, this.design, listener(this.signals())));
    rules.resume!(state, this.level, this.random);
    this.status = rules.outcome(state, this.level);
  }

  /** None of them depends on how the ticks were cut into moves, so live play and its record are steered alike. */
  signals(): Params {
    return {
      moves: this.inputChanges,
      seconds: this.seconds,
      efficiency: this.status === 'won' ? 1 - this.ticks / this.lastTick : 0,
      ...this.rules.readSignals?.(this.state, this.level),
    };
  }

  onSafePoint(listener: SafePointListener | null): void {
    this.listener = listener;
  }

  measure(sums: Float64Array): void {
    sums[PROGRESS] += Math.round(this.progress * PROGRESS_PARTS);
    sums[TICKS] += this.ticks;
  }

  view(): ActionView {
    return viewOf(this.game, this.rules, this.state, this.level, this.ticks);
  }
}
