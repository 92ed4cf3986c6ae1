// The types of a Levelwright game file. A game file may import these and nothing else:
//
//   import type { GridGame } from 'levelwright';
//   export default { ... } satisfies GridGame<MyState, MyMove>;

/** Column and row, from 0 at the top left. */
export type Cell = readonly [x: number, y: number];

/** Top row first, one letter for each cell, and `.` for an empty one. A row is text or a list of letters. */
export type Rows = readonly (string | readonly string[])[];

export type Outcome = 'playing' | 'won' | 'lost';

/** A seeded number from 0 up to 1. Use it in place of `Math.random`, so that an attempt can be played again. */
export type Random = () => number;

export type Look = 'block' | 'tile' | 'circle' | 'ring' | 'diamond' | 'triangle' | 'star' | 'dot' | 'cross';

export interface Piece {
  readonly label: string;
  readonly description?: string;
  /** As `#RRGGBB`. Default: one of eight, by its place in the palette. */
  readonly color?: string;
  /** A `tile` fills its cell and a `block` nearly does. Default: by its place in the palette. */
  readonly look?: Look;
  /** One or two characters, drawn on it. */
  readonly symbol?: string;
  /** Pieces of one kind differ in their looks alone, so twins and suggestions treat them as the same. */
  readonly kind?: string;
  /** False for a piece that only `draw` shows, and no level holds. */
  readonly paint?: boolean;
  /** The campaign warns if the first level with this piece is not a tutorial. */
  readonly teach?: boolean;
}

export interface Layer {
  readonly label: string;
  /** By letter: one ASCII character, other than `.`, `?` or a space. */
  readonly palette: Readonly<Record<string, Piece>>;
}

interface Setting<Value> {
  readonly label: string;
  readonly description?: string;
  /** The value in a level that leaves it out. */
  readonly default: Value;
}

export interface NumberField extends Setting<number> {
  readonly min: number;
  readonly max: number;
  /** Default: 1, for whole numbers. */
  readonly step?: number;
}

export interface TextField extends Setting<string> {
  /** Makes it a choice among these words. */
  readonly options?: readonly string[];
}

/** A number, a switch, a choice or free text, in the level's file and in its form. */
export type Field = NumberField | Setting<boolean> | TextField;

/** A number that directors and experiments may turn. Its range must be safe for every level. */
export interface Knob extends NumberField {
  /** Lets a director's `difficulty` turn it. A knob called `difficulty` has `more` unless you say otherwise. */
  readonly harder?: 'more' | 'less';
}

export interface Level<Fields = Record<string, number>> {
  readonly width: number;
  readonly height: number;
  /** Each layer's rows, as painted. */
  readonly layers: Readonly<Record<string, readonly string[]>>;
  readonly fields: Readonly<Fields>;
  readonly knobs: Readonly<Record<string, number>>;
  /** The letter painted in a cell: `.` if it is empty, and undefined off the grid. */
  at(layer: string, x: number, y: number): string | undefined;
  /** The cells painted with any of these letters, row by row. */
  find(layer: string, letters: string): Cell[];
}

/** A position, as the playtest shows it. */
export interface Picture {
  /** The layers that play changes. Any other is shown as painted. */
  readonly layers: Readonly<Record<string, Rows>>;
  /** Things to pick up, below the board: each a small grid of palette letters, or null for an empty place. */
  readonly tray?: readonly (Rows | null)[];
  /** A few words above the board, such as "2 of 3 crates home". */
  readonly status?: string;
}

/** A click on `cell`, perhaps after picking something up. */
export interface Click {
  readonly cell: Cell;
  /** First pick this entry of the tray, from 0. `cell` is then where its top left corner goes. */
  readonly tray?: number;
  /** First click this cell. */
  readonly from?: Cell;
}

export interface Finding {
  /** A short name that scripts can match, such as `no-player`. */
  readonly code: string;
  /** A level with an error is not played, and cannot be exported. */
  readonly severity: 'error' | 'warning';
  /** What is wrong. */
  readonly message: string;
  /** A headline of a few words. Default: made from `code`. */
  readonly title?: string;
  /** Why a player would care. */
  readonly why?: string;
  /** What to try. */
  readonly fix?: string;
  /** Lit on the canvas. */
  readonly cells?: readonly Cell[];
}

/** `State` and `Move` are yours to choose. No function may change a state or a level that it is given. */
export interface GridGame<State, Move = string, Fields = Record<string, number>> {
  /** The version of this interface. */
  readonly format?: 1;
  readonly title: string;
  /** By the name that each has in a level file. Later layers are drawn over earlier ones. */
  readonly layers: Readonly<Record<string, Layer>>;
  /** The least and most cells on a side. Default: 2 to 16. */
  readonly size?: Readonly<{ min: number; max: number }>;
  /** The layers of a new level. Default: empty, 8 by 8. */
  readonly blank?: Readonly<Record<string, readonly string[]>>;
  /** The colour behind the board, as `#RRGGBB`. */
  readonly background?: string;
  /** How to play, in a sentence. */
  readonly help?: string;

  readonly fields?: Readonly<Record<string, Field>>;
  /** The whole-number field that limits the moves. Levelwright counts them, so your state need not. */
  readonly moveLimit?: string;
  /** The whole-number field that batch balancing turns; more of it must be easier. Default: `moveLimit`. */
  readonly budget?: string;
  readonly knobs?: Readonly<Record<string, Knob>>;
  /** The rules call `random`. Such a game has bots but no solver. */
  readonly chance?: boolean;

  start(level: Level<Fields>, random: Random): State;
  /** The legal moves, always in the same order. With none, the attempt is lost. */
  moves(state: State, level: Level<Fields>): readonly Move[];
  /** A new state. `move` is one of those that `moves` gave. */
  apply(state: State, move: Move, level: Level<Fields>, random: Random): State;
  outcome(state: State, level: Level<Fields>): Outcome;
  /** How near a win is, from 0 to 1. */
  progress(state: State, level: Level<Fields>): number;
  /** The same for two states only if they play alike from there on. */
  key(state: State, level: Level<Fields>): string | number;
  draw(state: State, level: Level<Fields>): Picture;

  /** The move for each key, such as `{ ArrowUp: 'up', z: 'turn' }`. It is ignored while it is not legal. */
  readonly keys?: Readonly<Record<string, Move>>;
  /** The click, or any of several, that makes a legal move. */
  click?(move: Move, state: State, level: Level<Fields>): Click | readonly Click[] | undefined;
  /** For the list of moves, and for the button that a move with no key or click gets. */
  nameMove?(move: Move, state: State, level: Level<Fields>): string;

  /** How good a state looks to the bots; higher is better. Default: `progress`. */
  heuristic?(state: State, level: Level<Fields>): number;
  /** Your own design rules. It is asked before `start`, which sees no level that has an error. */
  findings?(level: Level<Fields>): readonly Finding[];
  /** The score on the campaign's curve. Default: the length of the shortest solution. */
  rating?(level: Level<Fields>): number;
  /** Finishes the heatmap's legend: "Share of lost attempts that end with this cell…". */
  readonly heatLabel?: string;
  /** The cells that count for the heatmap when an attempt is lost. Default: those that look changed. */
  heatCells?(state: State, level: Level<Fields>): readonly Cell[];
  /** The turns and flips under which a level is the same puzzle. Default: `mirror`, left to right. */
  readonly symmetry?: 'none' | 'mirror' | 'all';
  /** The most positions that the solver keeps. Default: 250,000. */
  readonly solverBudget?: number;
  /** With no `moveLimit`, bots give up after this many moves. Default: 200. */
  readonly botMoves?: number;
  /** The bot whose win rate is compared with a level's target. Default: `search`. */
  readonly judgedBy?: 'random' | 'greedy' | 'search';

  /** Your own figures for directors: a label for each name. */
  readonly signals?: Readonly<Record<string, string>>;
  readSignals?(state: State, level: Level<Fields>): Readonly<Record<string, number>>;
  /** True where a director may turn the knobs in mid-attempt. `resume` is then called with the new values. */
  atSafePoint?(state: State, level: Level<Fields>): boolean;
  resume?(state: State, level: Level<Fields>, random: Random): State;
}
