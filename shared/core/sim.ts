/** Packed by the game, so that moves are cheap to list, store and send. */
export type Move = number;
/** Knob values, or one bot's settings. */
export type Params = Readonly<Record<string, number>>;
export type Outcome = 'playing' | 'won' | 'lost';
/** Hears the signals at a safe point, and answers with the knobs that are turned from there on. */
export type SafePointListener = (signals: Params) => Params;

/** One attempt at a level. It is mutable, has one owner, and never enters a store or leaves its worker. */
export interface Sim<View = unknown, Event = unknown> {
  readonly status: Outcome;
  /** How near the attempt is to a win, from 0 to 1. */
  readonly progress: number;
  /** The most moves that `moves` can list. */
  readonly moveCapacity: number;
  /** In real time, how often the input has changed. That counts as the moves made, however the ticks were cut up. */
  readonly inputChanges?: number;
  /** Starts a new attempt in the same buffers. */
  reset(seed: number): void;
  /** Writes the legal moves in a fixed order and returns their number. */
  moves(out: Int32Array): number;
  /** The rules. Events are built only when a list is given. False: the move is illegal and nothing changed. */
  play(move: Move, events?: Event[]): boolean;
  /**
   * Adds the ended attempt's figures to `sums`, which has `Bots.measureCount` entries. They are whole
   * numbers, so totals are exact however runs are split between workers.
   */
  measure(sums: Float64Array): void;
  /** A fresh snapshot of plain data, for drawing. */
  view(): View;
  /** Replaces the attempt's own boosters, for a campaign that keeps one stock. */
  stock?(boosters: Params): void;
  /** Takes what the game's `Shop` sold. `events` are the last move's, which a continue carries on. */
  receive?(item: string, count: number, events?: Event[]): void;
  /** The values of `Directing.signals` now. One named like a common signal, such as `efficiency`, replaces it. */
  signals?(): Params;
  /**
   * For a game whose knobs may change inside an attempt. `play` calls the listener at each safe point, never
   * from `reset`, a bot's look ahead or a move that ends the attempt. `reset` keeps the listener, and returns
   * to the level's own knobs.
   */
  onSafePoint?(listener: SafePointListener | null): void;
}
