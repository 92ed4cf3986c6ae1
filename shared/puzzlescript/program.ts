// What a PuzzleScript text means, as plain data. Lines count from 1. An object is its index in `objects`.

export interface Finding {
  readonly line: number;
  readonly cause: string;
  /** The forks of PuzzleScript that the line is written for. */
  readonly fork?: string;
}

export interface Compiled {
  /** As in PuzzleScript's own editor, most mistakes still leave a game that runs. */
  readonly program: Program | null;
  /** Places where the text cannot be followed as written. Never empty when there is no program. */
  readonly mistakes: readonly Finding[];
  /** Slips that leave no doubt how PuzzleScript plays the game. */
  readonly warnings: readonly Finding[];
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Prelude {
  readonly title?: string;
  readonly author?: string;
  readonly homepage?: string;
  readonly palette: string;
  readonly backgroundColour: string;
  readonly textColour: string;
  /** Intervals are in seconds. */
  readonly againInterval?: number;
  readonly keyRepeatInterval?: number;
  readonly realtimeInterval?: number;
  readonly flickScreen?: Size;
  readonly zoomScreen?: Size;
  readonly runRulesOnLevelStart: boolean;
  readonly requirePlayerMovement: boolean;
  readonly noAction: boolean;
  readonly noUndo: boolean;
  readonly noRestart: boolean;
  readonly noRepeatAction: boolean;
  readonly throttleMovement: boolean;
}

export interface GameObject {
  /** In lower case. */
  readonly name: string;
  readonly typed: string;
  readonly line: number;
  readonly layer: number;
  /** Each is `#rrggbb`, `#rrggbbaa` or `transparent`. */
  readonly colours: readonly string[];
  /** Five rows of five indexes into `colours`; −1 is clear. */
  readonly sprite: readonly (readonly number[])[];
}

/** A character that a map may use. */
export interface Glyph {
  /** In lower case, since maps ignore case. */
  readonly glyph: string;
  readonly typed: string;
  readonly line: number;
  readonly objects: readonly number[];
}

export interface Grid extends Size {
  /** Row by row, each cell's objects in drawing order. */
  readonly cells: readonly (readonly number[])[];
}

/** Its cells have their background filled in. */
export interface MapEntry extends Grid {
  readonly kind: 'map';
  /** Where each row's characters stand in the text: comments may lie beside and between them. */
  readonly rows: readonly { readonly line: number; readonly column: number; readonly text: string }[];
}

export interface MessageEntry {
  readonly kind: 'message';
  readonly line: number;
  readonly text: string;
}

/** A cell fits if it has any of the objects or, with `together`, all of them. */
export interface ObjectSet {
  readonly objects: readonly number[];
  readonly together: boolean;
}

export interface WinCondition {
  readonly line: number;
  readonly quantity: 'all' | 'some' | 'no';
  readonly subject: ObjectSet;
  readonly on: ObjectSet | null;
}

export const WAYS = ['up', 'down', 'left', 'right', 'action'] as const;
export type Way = (typeof WAYS)[number];
export type Direction = Exclude<Way, 'action'>;

/** A movement belongs to a layer of a cell, whichever object is there. */
export interface Movement {
  readonly layer: number;
  readonly way: Way;
}

export interface CellTest {
  readonly all: readonly number[];
  readonly none: readonly number[];
  readonly anyOf: readonly (readonly number[])[];
  readonly movements: readonly Movement[];
  readonly stillLayers: readonly number[];
}

/** Whatever is taken away goes before anything is added. */
export interface CellChange {
  readonly remove: readonly number[];
  readonly emptyLayers: readonly number[];
  readonly add: readonly number[];
  readonly removeMovements: readonly Movement[];
  /** These lose any movement, and a rigid rule marks them as its own. */
  readonly stopLayers: readonly number[];
  readonly addMovements: readonly Movement[];
  /** One of these is added. */
  readonly randomObjects: readonly number[];
  /** Each of these gets a random direction. */
  readonly randomLayers: readonly number[];
}

export interface RuleCell {
  readonly test: CellTest;
  readonly change: CellChange | null;
}

/** What stands in one pair of square brackets: runs of cells, with an ellipsis between each two. */
export type Pattern = readonly (readonly RuleCell[])[];

export const COMMANDS = ['again', 'cancel', 'checkpoint', 'restart', 'win'] as const;
export type Command = (typeof COMMANDS)[number];

/** One reading of a written rule, with nothing left to infer. */
export interface Rule {
  readonly line: number;
  readonly direction: Direction;
  readonly patterns: readonly Pattern[];
  readonly rigid: boolean;
  readonly commands: readonly Command[];
  readonly message: string | null;
}

export interface RuleGroup {
  readonly line: number;
  readonly random: boolean;
  readonly rules: readonly Rule[];
  /** On the last group of a loop: the index of its first group, and the line of its STARTLOOP. */
  readonly loop: { readonly first: number; readonly line: number } | null;
}

export interface Program {
  readonly prelude: Prelude;
  /** In drawing order, back to front. */
  readonly objects: readonly GameObject[];
  /** Each collision layer's objects. */
  readonly layers: readonly (readonly number[])[];
  readonly glyphs: readonly Glyph[];
  /** Every name in use, in lower case. */
  readonly names: readonly string[];
  /** Those that can fill a cell: all but the properties. */
  readonly synonyms: readonly { readonly name: string; readonly objects: readonly number[] }[];
  /** A new legend line can go after this line. */
  readonly legendEnd: number;
  /** The background's layer, and the object that fills a map which shows no background. */
  readonly background: { readonly layer: number; readonly object: number };
  readonly player: ObjectSet;
  readonly groups: readonly RuleGroup[];
  readonly lateGroups: readonly RuleGroup[];
  readonly winConditions: readonly WinCondition[];
  readonly levels: readonly (MapEntry | MessageEntry)[];
  /** Without it, `random` before an object picks by the cell's place. */
  readonly usesChance: boolean;
}
