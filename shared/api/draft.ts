import type { JsonObject } from '../base/json';

/** Unsaved work, kept outside the workspace. `base` is the revision that it was made from. */
export interface Draft {
  readonly file: string;
  /** Empty for anything but a level. */
  readonly game: string;
  readonly base: string | null;
  readonly document: JsonObject;
  /** A digest of the design in `base`. It shows when only the file's report or layout has changed since. */
  readonly origin?: string;
  /** Digests of what an experiment was before it followed a level's rename or move. A window that shows one takes this. */
  readonly revised?: readonly string[];
  /** Names this version, so that a window replaces only the versions that it has seen. */
  readonly id?: string;
  /** Older versions from other windows, which none has replaced. */
  readonly others?: readonly Pick<Draft, 'id' | 'base' | 'origin' | 'document'>[];
}
