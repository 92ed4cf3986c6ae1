import type { Cell } from '../../core/finding';
import type { Move, Outcome } from '../../core/sim';

export type Color = 'R' | 'B' | 'Y';
export type Button = Readonly<{ color: Color; count: number }>;

/** Rows in the file's letters, top row first. `kinds` is always there, and the size of `rows`. */
export interface Picture {
  readonly rows: readonly string[];
  readonly kinds: readonly string[];
}

export interface CollapseLevel extends Picture {
  readonly moves: number;
  readonly buttons: readonly Button[];
}

/** A button on screen. A move is the number of its slot. */
export interface Slot {
  /** Its index in the level's `buttons`. */
  readonly button: number;
  readonly color: Color;
  /** The number it shows is the number of these. */
  readonly targets: readonly Cell[];
}

export interface CollapseView extends Picture {
  /** Always three; null for an empty slot. */
  readonly slots: readonly (Slot | null)[];
  /** Buttons still hidden in the queue. */
  readonly queued: number;
  readonly moves: number;
  readonly movesLeft: number;
  readonly blocks: number;
  readonly left: number;
}

/** Cells are named as they stand when the event starts; `after` is the board once it is over. */
export type CollapseEvent =
  | Readonly<{ type: 'hit'; slot: number; color: Color; destroyed: Cell[]; stripped: Cell[]; after: Picture }>
  | Readonly<{ type: 'drop'; pieces: { cells: Cell[]; fall: number }[]; after: Picture }>
  | Readonly<{ type: 'break'; shattered: Cell[]; crushed: Cell[]; after: Picture }>
  | Readonly<{ type: 'recolor'; color: Color; cells: Cell[]; after: Picture }>
  | Readonly<{ type: 'refill'; slot: number; button: number | null }>
  | Readonly<{ type: 'end'; won: boolean; left: number }>;

export type Playthrough = Readonly<{ won: boolean; left: number; order: readonly Move[] }>;
export type FirstMove = Readonly<{
  slot: number;
  shown: number;
  destroyed: number;
  standing: number;
  canWin: boolean;
}>;

export interface CollapseMetrics {
  readonly blocks: number;
  readonly orders: number;
  readonly winningOrders: number;
  readonly shortestWin: number | null;
  readonly difficulty: number | null;
  readonly greedy: Playthrough;
  readonly myopic: Playthrough;
  readonly firstMoves: readonly FirstMove[];
}

/** One move out of a position in the tree of move orders. The counts are of orders that go through it. */
export interface Branch {
  readonly slot: number;
  readonly color: Color;
  readonly shown: number;
  readonly left: number;
  readonly status: Outcome;
  readonly orders: number;
  readonly winningOrders: number;
}
