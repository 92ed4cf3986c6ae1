// The types of a Levelwright game file. A game file may import these, and other files of the games folder:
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

export type Direction = 'up' | 'right' | 'down' | 'left';

/** A PNG or SVG in the workspace, by its path from the game file; or one tile of a sheet. */
export type Art =
  | string
  | {
      readonly sheet: string;
      /** Its number, from 0 and row by row, or its column and row. */
      readonly tile: number | Cell;
      /** Of one tile, in pixels. */
      readonly size: number | readonly [width: number, height: number];
    };

export interface Piece {
  readonly label: string;
  readonly description?: string;
  /** As `#RRGGBB`. Default: one of eight, by its place in the palette. */
  readonly color?: string;
  /** A `tile` fills its cell and a `block` nearly does. Default: by its place in the palette. */
  readonly look?: Look;
  /** One or two characters, drawn on it. */
  readonly symbol?: string;
  /** A picture, in place of `look`. */
  readonly art?: Art;
  /** Pieces of one kind are interchangeable, as colours are: a level with all its red and blue swapped is a twin. */
  readonly kind?: string;
  /** False for a piece that only `draw` shows, and no level holds. A layer after the first may have only these. */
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
  /** A `#RRGGBB` for each option. As an object's property, it tints the object. */
  readonly colors?: Readonly<Record<string, string>>;
}

/** A number, a switch, a choice or free text. */
export type ValueField = NumberField | Setting<boolean> | TextField;

export type Value = number | boolean | string;

/** A list, such as a queue of pieces to come. It is edited in a strip under the canvas. */
export interface ListField extends Setting<readonly (Value | Readonly<Record<string, Value>>)[]> {
  /** What each entry is: one value, or a group of them by name. */
  readonly of: ValueField | Readonly<Record<string, ValueField>>;
  /** The least and most entries. Default: 0 to 99. */
  readonly min?: number;
  readonly max?: number;
}

/** A setting, in the level's file and in its form. */
export type Field = ValueField | ListField;

/** A wire from an object to others. */
export interface Link {
  readonly label: string;
  /** The type or types of object that it may lead to. */
  readonly to: string | readonly string[];
  /** It may lead to several. */
  readonly many?: boolean;
  /** Linking A to B links B to A. Both types need the link, under one name. */
  readonly mutual?: boolean;
  /** A level in which it leads nowhere has an error. */
  readonly required?: boolean;
}

/** A thing that is placed whole. It may cover several cells, face a way, and have properties and links. */
export interface ObjectType extends Piece {
  /** In cells, while facing right. Default: 1 by 1. Facing up or down swaps the two, and the art turns with it. */
  readonly size?: readonly [length: number, breadth: number];
  /** Lets the designer resize it, from `size` up to this. Art stretches in its middle, so its ends keep their shape. */
  readonly maxSize?: readonly [length: number, breadth: number];
  /** The ways that it may face; the first is the default. Left out, it faces right. */
  readonly directions?: readonly Direction[];
  readonly properties?: Readonly<Record<string, ValueField>>;
  readonly links?: Readonly<Record<string, Link>>;
  /** It may share cells with other objects, as a switch under the player does. Otherwise an overlap is an error. */
  readonly flat?: boolean;
}

/** An object of a level, with every default filled in. */
export interface GameObject {
  readonly id: string;
  readonly type: string;
  /** Its top left cell. */
  readonly x: number;
  readonly y: number;
  /** As it lies on the grid. */
  readonly width: number;
  readonly height: number;
  readonly direction: Direction;
  /** Row by row. */
  readonly cells: readonly Cell[];
  readonly properties: Readonly<Record<string, Value>>;
  /** The ids that each link leads to. */
  readonly links: Readonly<Record<string, readonly string[]>>;
}

/** A board of tubes or piles. Where a `Cell` is asked for, give `[stack, place from the bottom]`. */
export interface Stacks {
  readonly label: string;
  /** By letter, as in a layer. */
  readonly palette: Readonly<Record<string, Piece>>;
  /** The most pieces in one stack, or the name of the whole-number field that says so. Default: no limit. */
  readonly capacity?: number | string;
  /** The least and most stacks. Default: 1 to 16. */
  readonly count?: Readonly<{ min: number; max: number }>;
  /** Default: `tube`. */
  readonly look?: 'tube' | 'pile';
  /** The picture of an empty stack. */
  readonly art?: Art;
}

/** A number that directors and experiments may turn. Its range must be safe for every level. */
export interface Knob extends NumberField {
  /** Lets a director's `difficulty` turn it. A knob called `difficulty` has `more` unless you say otherwise. */
  readonly harder?: 'more' | 'less';
}

export interface Level<Fields = Record<string, number>> {
  /** In cells. On a board of stacks: their number, and their capacity or else the height of the tallest. */
  readonly width: number;
  readonly height: number;
  /** Each layer's rows, as painted. */
  readonly layers: Readonly<Record<string, readonly string[]>>;
  /** As placed, in the order of the level's file. */
  readonly objects: readonly GameObject[];
  /** The letters of each stack, bottom first. */
  readonly stacks: readonly string[];
  readonly fields: Readonly<Fields>;
  readonly knobs: Readonly<Record<string, number>>;
  /** The letter painted in a cell: `.` if it is empty, and undefined off the grid. */
  at(layer: string, x: number, y: number): string | undefined;
  /** The cells painted with any of these letters, row by row. */
  find(layer: string, letters: string): Cell[];
  objectsOf(type: string): GameObject[];
  object(id: string): GameObject;
}

/** A position, as the playtest shows it. */
export interface Picture {
  /** The layers that play changes. Any other is shown as painted. */
  readonly layers?: Readonly<Record<string, Rows>>;
  /**
   * The objects as they are now: each one's `id`, and whatever differs from how it was placed. Any that the list leaves
   * out is gone, and a new one needs `type`, `x` and `y`. With no list, all are shown as placed.
   */
  readonly objects?: readonly (Partial<GameObject> & { readonly id: string })[];
  /** The letters of each stack, bottom first. */
  readonly stacks?: Rows;
  /** The cell to keep in view on a board that is too large for the screen. Default: where the last move happened. */
  readonly follow?: Cell;
  /** Things to pick up, below the board: each a small grid of palette letters, or null for an empty place. */
  readonly tray?: readonly (Rows | null)[];
  /** A few words above the board, such as "2 of 3 crates home". */
  readonly status?: string;
}

/** A click on `cell`, perhaps after picking something up. */
interface CellClick {
  readonly cell: Cell;
  /** First pick this entry of the tray, from 0. `cell` is then where its top left corner goes. */
  readonly tray?: number;
  /** First click this cell. */
  readonly from?: Cell;
}

/** Picking or dragging an object, so that its top left corner goes to `cell`. With no `cell`, a click on it. */
interface ObjectClick {
  readonly object: string;
  readonly cell?: Cell;
}

/** A click on a stack, counted from 0, perhaps after one on `fromStack`. */
interface StackClick {
  readonly stack: number;
  readonly fromStack?: number;
}

/** `Form`, with no key of the other forms. */
type Only<Form> = Form & {
  readonly [Key in Exclude<keyof (CellClick & ObjectClick & StackClick), keyof Form>]?: undefined;
};

/** Whatever is picked and then clicked can also be dragged. */
export type Click = Only<CellClick> | Only<ObjectClick> | Only<StackClick>;

/** A level as its file has it: `name`, each layer's rows, `objects` or `stacks`, and its fields. */
export type LevelFile = Readonly<Record<string, unknown>>;

/** A file format of your own, in which one text file holds any number of levels. To refuse, throw an `Error`. */
export interface Codec {
  readonly label: string;
  /** With its dot, such as `.map`. */
  readonly extension: string;
  /** Lines end in `\n`. */
  readonly read?: (text: string) => readonly LevelFile[];
  /** They are in the campaign's order, with every setting written out. An empty layer may be missing. */
  readonly write?: (levels: readonly LevelFile[]) => string;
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
  readonly layers?: Readonly<Record<string, Layer>>;
  /** By the name that a level file gives as `type`. They lie over the layers. */
  readonly objects?: Readonly<Record<string, ObjectType>>;
  /** A board of stacks, in place of `layers`. */
  readonly stacks?: Stacks;
  /** The least and most cells on a side, up to 128. Default: 2 to 16. */
  readonly size?: Readonly<{ min: number; max: number }>;
  /** The layers and `objects`, or the `stacks`, of a new level, as its file has them. Default: empty, 8 by 8. */
  readonly blank?: Readonly<
    Record<string, readonly string[] | readonly Partial<Omit<GameObject, 'cells'>>[]>
  >;
  /** The colour behind the board, as `#RRGGBB`. */
  readonly background?: string;
  /** The picture under every cell of the grid. */
  readonly floor?: Art;
  /** How to play, in a sentence. */
  readonly help?: string;
  /**
   * A level as text, for copy and paste and for Sokoban packs. Each character gives the pieces in its cell, by label
   * or letter: `{ ' ': [], '#': 'Wall', '*': ['Crate', 'Goal'] }`.
   */
  readonly text?: Readonly<Record<string, string | readonly string[]>>;
  /** Your own file formats, by the name that `export --as` takes. */
  readonly codecs?: Readonly<Record<string, Codec>>;

  readonly fields?: Readonly<Record<string, Field>>;
  /** The whole-number field that limits the moves. Levelwright counts them, so your state need not. */
  readonly moveLimit?: string;
  /** The whole-number field that batch balancing turns; more of it must be easier. Default: `moveLimit`. */
  readonly budget?: string;
  readonly knobs?: Readonly<Record<string, Knob>>;
  /** The rules call `random`. Such a game has bots but no solver. */
  readonly chance?: boolean;
  /** Testers may take moves back. Default: true, unless the game has `chance`. */
  readonly undo?: boolean;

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
  /** The score on the campaign's curve. Default: the shortest win, plus what aimless opening moves add to it. */
  rating?(level: Level<Fields>): number;
  /** Finishes the heatmap's legend: "Share of lost attempts that end with this cell…". */
  readonly heatLabel?: string;
  /** The cells that count for the heatmap when an attempt is lost. Default: those where it became unwinnable, or with `chance`, those that look changed. */
  heatCells?(state: State, level: Level<Fields>): readonly Cell[];
  /** The turns and flips under which a level is the same puzzle. Default: `mirror`, left to right. */
  readonly symmetry?: 'none' | 'mirror' | 'all';
  /**
   * No win from this state takes fewer moves than this; `Infinity` if none can win. It lets the solver reach much
   * further. It may be too low, but never too high.
   */
  lowerBound?(state: State, level: Level<Fields>): number;
  /**
   * Longer steps for the solver's deep search, such as a walk and then a push: the next states that are worth keeping,
   * each with the fewest moves that reach it without passing another of them. Some shortest win must be a chain of
   * leaps. Players and bots never see them.
   */
  leaps?(state: State, level: Level<Fields>): readonly { readonly state: State; readonly moves: number }[];
  /** What to count along the shortest win, such as `{ pushes: 'Pushes' }`: a label for each name. */
  readonly counts?: Readonly<Record<string, string>>;
  /** What a move from `state` adds to each of `counts`. */
  countMove?(move: Move, state: State, level: Level<Fields>): Readonly<Record<string, number>>;
  /** The most positions in the solver's first look. Its deep search may keep 16 times as many. Default: 250,000. */
  readonly solverBudget?: number;
  /** With no `moveLimit`, bots other than the puzzler give up after this many moves. Default: 200. */
  readonly botMoves?: number;
  /** The bot whose win rate is compared with a level's target. Default: `puzzler`, or with `chance`, `search`. */
  readonly judgedBy?: 'random' | 'greedy' | 'search' | 'puzzler';

  /** Your own figures for directors: a label for each name. */
  readonly signals?: Readonly<Record<string, string>>;
  readSignals?(state: State, level: Level<Fields>): Readonly<Record<string, number>>;
  /** True where a director may turn the knobs in mid-attempt. `resume` is then called with the new values. */
  atSafePoint?(state: State, level: Level<Fields>): boolean;
  resume?(state: State, level: Level<Fields>, random: Random): State;
}

// Games in real time:
//
//   import type { ActionGame } from 'levelwright';
//   export default { ... } satisfies ActionGame<MyState, MyAim>;

export interface Button {
  /** On its touch button. Buttons called `left`, `right`, `up` and `down` show as arrows. */
  readonly label: string;
  /** Such as `['ArrowLeft', 'a']`. The playtest keeps H, P, R, Escape and Tab for itself. */
  readonly keys: readonly string[];
}

/** What the player does during one tick. */
export interface Input {
  /** By button: it is down. The shortest press is down for at least one tick. */
  readonly held: Readonly<Record<string, boolean>>;
  /** By button: it went down on this tick. */
  readonly pressed: Readonly<Record<string, boolean>>;
  /** The `tap` of the sprite that was tapped, or the place of the choice that was taken from a `menu`. */
  readonly tap: number | undefined;
}

/** A picture, shape, bar or text in the world. Lengths are in cells, and may be fractions. */
export interface Sprite {
  /** Its middle. The top left cell reaches from 0 to 1. */
  readonly x: number;
  readonly y: number;
  /** With an id that lasts, it moves, turns, grows and fades smoothly between ticks. A new id makes it jump. */
  readonly id?: string | number;
  /** The name of one of the game's `sprites`, or a letter of a palette. */
  readonly art?: string;
  /** In place of `art`. */
  readonly shape?: 'box' | 'circle' | 'ring';
  /** In place of `art`: a bar that is this full, from 0 to 1. */
  readonly bar?: number;
  /** In place of `art`: words, `height` high. */
  readonly text?: string;
  /** Of a shape, bar or text, as `#RRGGBB`. Default: white. */
  readonly color?: string;
  /** Default: 1. Below 0, the picture is mirrored. */
  readonly width?: number;
  /** Default: as `width`, or what keeps the shape of its picture. */
  readonly height?: number;
  /** In degrees, clockwise. */
  readonly turn?: number;
  readonly opacity?: number;
  /** Makes it something to tap, or to reach with the keyboard: a whole number from 0 to 9,999, for `Input.tap`. */
  readonly tap?: number;
  /** What a screen reader calls something to tap. */
  readonly label?: string;
}

/** A figure above the board. */
export interface Gauge {
  readonly label: string;
  readonly text?: string;
  /** From 0 to 1. */
  readonly bar?: number;
  readonly color?: string;
}

/** A moment of play. */
export interface ActionPicture {
  /** The part of the world in view, by its middle and its size in cells. Default: the whole level. */
  readonly camera?: Readonly<{ x: number; y: number; width: number; height: number }>;
  /** The tiles under the sprites, of any size, such as a generated map. Default: the level as painted. */
  readonly layers?: Readonly<Record<string, readonly string[]>>;
  /** Later ones are drawn over earlier ones. */
  readonly sprites: readonly Sprite[];
  readonly hud?: readonly Gauge[];
  /** A few large words over the board, such as "Round 2". */
  readonly banner?: string;
  /** Up to nine buttons over the board. The one that is taken comes as `Input.tap`. The ticks go on meanwhile. */
  readonly menu?: Readonly<{ title: string; choices: readonly string[] }>;
  /** The line on the card that ends an attempt, such as "18 of 24 gems". */
  readonly status?: string;
}

/** The bot that is playing. */
export interface Player {
  /** The seconds from what it sees in `aim` until `steer` gets that aim. It looks once in each such span. */
  readonly reaction: number;
  /** The share of its looks after which it fumbles, and holds nothing until the next. Scale your own errors by it. */
  readonly errorRate: number;
  /** The bot's own chance, which never changes the game's. */
  readonly random: Random;
  /** Keeps a note until the bot forgets it. A weaker bot forgets sooner. */
  remember(key: string | number, value: Value): void;
  /** Undefined once it is forgotten. */
  recall(key: string | number): Value | undefined;
}

/** What a bot does during one tick. */
export interface Controls {
  /** The names of the buttons that are down. An entry that is `false` is passed over. */
  readonly hold?: readonly (string | false)[];
  readonly tap?: number;
}

type SharedEntries =
  | 'format'
  | 'title'
  | 'layers'
  | 'objects'
  | 'size'
  | 'blank'
  | 'background'
  | 'floor'
  | 'help'
  | 'text'
  | 'codecs'
  | 'fields'
  | 'budget'
  | 'knobs'
  | 'symmetry'
  | 'start'
  | 'outcome'
  | 'progress'
  | 'findings'
  | 'rating'
  | 'signals'
  | 'readSignals';

/**
 * A game that runs by the clock. Unlike in a `GridGame`, `tick` and `resume` change the state in place, so `start`
 * must build a new one each time. `Aim` is yours to choose.
 */
export interface ActionGame<State, Aim = unknown, Fields = Record<string, number>> extends Pick<
  GridGame<State, never, Fields>,
  SharedEntries
> {
  /** From 10 to 60. */
  readonly ticksPerSecond: number;
  /** An attempt that lasts this many seconds is lost. Default: 300, and at most 3,600. */
  readonly timeLimit?: number;
  /** By name, at most eight. On a touch screen they are buttons under the board. */
  readonly buttons?: Readonly<Record<string, Button>>;
  /** The pictures that `draw` may use, by name. */
  readonly sprites?: Readonly<Record<string, Art>>;

  /** Moves the state on by one tick. */
  tick(state: State, input: Input, level: Level<Fields>, random: Random): void;
  /** It must not change the state: it is called for some ticks only, and never for bots. */
  draw(state: State, level: Level<Fields>): ActionPicture;

  /** A bot's eyes: what a good player would go for now, such as a lane. It must not change the state. */
  aim(state: State, level: Level<Fields>, player: Player): Aim;
  /** A bot's hands, on every tick: how to get to an aim that is one reaction time old. */
  steer(state: State, aim: Aim, level: Level<Fields>): Controls;
  /** The bot whose win rate is compared with a level's target. Default: `regular`. */
  readonly judgedBy?: 'novice' | 'regular' | 'expert';

  /** Asked after each tick. Where it is true, a director hears the signals and may turn `level.knobs`. */
  atSafePoint?(state: State, level: Level<Fields>): boolean;
  /** Called at each safe point, with the new knobs. It must make `atSafePoint` false again. */
  resume?(state: State, level: Level<Fields>, random: Random): void;
}
