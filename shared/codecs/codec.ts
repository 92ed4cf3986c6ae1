import type { JsonObject } from '../base/json';
import type { Game } from '../core/game';
import type { Direction, PlacedObject } from '../core/objects';

/** Why a file cannot be read, or levels cannot be written. Its message gives the place and the cause. */
export class Refusal extends Error {}

export interface SourceFile {
  /** With forward slashes. Two files of one reading have the same path only if they are the same file. */
  readonly path: string;
  /** The end of `path`, such as `cave.tmx`. */
  readonly name: string;
  readonly bytes: Uint8Array;
  /** Without a byte-order mark. Throws a `Refusal` for bytes that are not text. */
  text(): string;
  /** A file that this one names, by its path from here. Throws a `Refusal` that names a missing one. */
  beside(path: string): SourceFile;
}

export type TilePicture =
  | Readonly<{ color: string }>
  /** `image` is the path from `from`. It is read only to show an unmatched tile, so it may be missing. */
  | Readonly<{ from: SourceFile; image: string; x: number; y: number; width: number; height: number }>;

/** A kind of tile, value or entity. Make one for each kind, and use it in every cell that has it. */
export interface Tile {
  /** The designer's answer is kept under it, so it is the same in every file, such as `castle#12`. */
  readonly key: string;
  /** For the designer, such as "tile 12 of castle". Default: `key`. */
  readonly label?: string;
  /** Each is tried in turn as a piece's label, letter or type. */
  readonly names?: readonly string[];
  /** Tried before `names`, in the game's `text` legend. */
  readonly character?: string;
  /** What it is made of, for a game that has nothing for it as a whole. With none, its cell is then empty. */
  readonly parts?: readonly Tile[];
  readonly picture?: TilePicture;
  /** For the object that it becomes in a layer. Tiles that differ only in these have one key. */
  readonly direction?: Direction;
  readonly properties?: JsonObject;
}

export interface SourceLayer {
  /** It only settles a name that pieces on two of the game's layers have. */
  readonly name?: string;
  /** Row by row, `width` times `height` of them. */
  readonly cells: readonly (Tile | undefined)[];
}

/** It becomes an object, or fills its cells if its tile is a layer's piece. */
export interface SourceObject {
  readonly tile: Tile;
  /** Its top left cell, and its size in cells. Default size: that of its type. */
  readonly x: number;
  readonly y: number;
  readonly width?: number;
  readonly height?: number;
  readonly direction?: Direction;
  /** Its id in the level, if that is free. */
  readonly id?: string;
  /** What `links` call it. Default: `id`. */
  readonly ref?: string;
  /** By a property's name or label. `direction` may also be one of them. */
  readonly properties?: JsonObject;
  /** By a link's name or label: the `ref` of each object that it leads to. */
  readonly links?: Readonly<Record<string, readonly string[]>>;
  /** Its entry as a level once spelled it. That spelling and the designer's own keys are kept; the rest is as above. */
  readonly written?: JsonObject;
}

export interface SourceLevel {
  /** Default: the file's name, with a number if it has several levels. */
  readonly title?: string;
  /** On a board of stacks, each column is a stack that stands on the last row. */
  readonly board?: Readonly<{
    width: number;
    height: number;
    /** Where two have a piece for the same layer of the game, the later one wins, with a warning. */
    layers: readonly SourceLayer[];
    objects?: readonly SourceObject[];
  }>;
  /**
   * The rest of the level's file, or all of it with no `board`. A setting is found by its name or label, and its value
   * may be text: "3", or JSON for a list. `game` helps to choose the game. Any other is kept as the designer's own.
   */
  readonly fields?: JsonObject;
  /** Another way to read it, for a game in which `tile` is no piece. A sheet's first row may be its title. */
  readonly otherwise?: Readonly<{ tile: Tile; level: SourceLevel }>;
  /** What to tell the designer if it is read this way. */
  readonly warnings?: readonly string[];
}

export interface Reading {
  readonly levels: readonly SourceLevel[];
  /** The chapter's name. Default: the file's. */
  readonly title?: string;
  /** The starter that plays such levels, for a workspace with no game that does. */
  readonly starter?: string;
  /** Further fields for the chapter, in the campaign's file. */
  readonly chapter?: JsonObject;
  /**
   * A game that the source brings, to be kept as `games/NAME.EXTENSION` under a free name, unless that very file is
   * there. Its levels have only `fields`, which are written as they are.
   */
  readonly game?: Readonly<{ name: string; extension: string; bytes: Uint8Array }>;
}

export interface Notes {
  /** Says what could not be carried over. Equal messages are given once. The file's name is added. */
  warn(message: string): void;
}

export interface OutLevel {
  /** A name for a file of its own, without an extension, and unlike any other level's. */
  readonly stem: string;
  readonly title: string;
  /** Its file, without the report. */
  readonly document: JsonObject;
  /** Undefined for a game with neither a grid nor stacks. Stacks are one layer, laid out as in `SourceLevel`. */
  readonly board?: Readonly<{
    width: number;
    height: number;
    /** Every layer of the game, in order, with `.` for an empty cell. */
    layers: readonly Readonly<{ field: string; label: string; rows: readonly string[] }>[];
    objects: readonly PlacedObject[];
  }>;
  /** All of `document` but the board, `format` and `name`. Reading these back as `fields` gives the same level. */
  readonly fields: JsonObject;
}

/** The levels of one game, in the campaign's order. None is invalid. */
export interface Pack {
  readonly game: Game;
  /** A name for a file that holds them all, without an extension. */
  readonly stem: string;
  readonly title: string;
  readonly levels: readonly OutLevel[];
  /** The campaign that lists the first of them. */
  readonly campaign?: JsonObject;
}

export interface OutFile {
  /** From the folder that is exported to, with forward slashes. */
  readonly path: string;
  readonly content: string | Uint8Array;
}

/** A file format. It knows no game's pieces: `match.ts` and `build.ts` make levels of what it reads. */
export interface Codec {
  /** As `export --as` takes it. */
  readonly id: string;
  readonly label: string;
  /** In lower case, with the dot. */
  readonly extensions: readonly string[];
  /** Files that are only read beside another, such as tilesets. Dropping them too is no mistake. */
  readonly companions?: readonly string[];
  /** Whether the content is in this format. It is asked where the extension does not settle that. */
  recognises?(file: SourceFile): boolean;
  /** Throws a `Refusal`. */
  read?(file: SourceFile, notes: Notes): Reading;
  /** Whether it can write this game's levels. Default: it can. */
  suits?(game: Game): boolean;
  /** Throws a `Refusal`. Whatever the files cannot hold goes to `notes`. */
  write?(pack: Pack, notes: Notes): readonly OutFile[];
}
