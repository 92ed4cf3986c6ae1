import type { JsonObject } from '../base/json';
import type { GameFile } from '../userGames/gameFile';

/** `bytes` is base64. */
export interface SentFile {
  readonly path: string;
  readonly bytes: string;
  /** It is read only if another file names it. */
  readonly isBeside?: boolean;
}

export interface AddInput {
  readonly files: readonly SentFile[];
  /** It settles the game. `shown` only wins a tie. */
  readonly game?: string;
  readonly shown?: string;
  /** By a tile's key, the names of its pieces. With none, it is left out. */
  readonly answers?: Readonly<Record<string, readonly string[]>>;
}

/** A tile that the designer must name, or has named. */
export interface AskedTile {
  readonly key: string;
  readonly label: string;
  readonly count: number;
  readonly answer?: readonly string[];
  /** `image` is a place in the preview's `images`. */
  readonly picture?:
    | Readonly<{ color: string }>
    | Readonly<{ image: number; x: number; y: number; width: number; height: number }>;
}

export interface AddPreview {
  readonly game: string;
  /** For a game that is not built in, with its art. */
  readonly source?: GameFile;
  /** The game's own files would be added too. */
  readonly bringsGame: boolean;
  /** They are code, and the only code there, so adding them would trust the workspace. */
  readonly trusts: boolean;
  /** The games to choose among. Empty if the files are a whole game. */
  readonly choices: readonly Readonly<{ id: string; title: string; isStarter: boolean }>[];
  readonly chapter: string;
  readonly count: number;
  /** The first few. There are none while a tile has no answer, or if there is a `problem`. */
  readonly levels: readonly JsonObject[];
  readonly tiles: readonly AskedTile[];
  /** As data URLs. */
  readonly images: readonly string[];
  readonly warnings: readonly string[];
  /** Why the levels cannot be this game's. */
  readonly problem?: string;
}

export interface FormatRoutes {
  previewAdd: { input: AddInput; output: AddPreview };
  /** It keeps the answers too. `trust` agrees to a preview's `trusts`. */
  addLevels: {
    input: AddInput & { readonly trust?: boolean };
    output: { game: string; files: readonly string[]; warnings: readonly string[] };
  };
  /** Converts these documents, and writes nothing. */
  convertLevels: {
    input: { as: string; game: string; levels: readonly { file: string; document: JsonObject }[] };
    output: { files: readonly SentFile[]; warnings: readonly string[] };
  };
}
