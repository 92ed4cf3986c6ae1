import type { JsonObject } from '../base/json';

/** Something that was deleted, or a version that was passed over. */
export interface TrashItem {
  /** For `restoreRun` if it is a run, else for `restore`. */
  readonly ticket: string;
  readonly kind: 'level' | 'experiment' | 'director' | 'settings' | 'run';
  /** `mine` is unsaved work that was given up, and `theirs` a file that was written over. */
  readonly reason: 'deleted' | 'mine' | 'theirs';
  readonly file: string;
  readonly name: string;
  /** In milliseconds since 1970. */
  readonly time: number;
  /** A level that can be drawn. */
  readonly level?: { readonly game: string; readonly document: JsonObject };
}

export interface TrashRoutes {
  /** This workspace's, the newest first. */
  trash: { input: Record<string, never>; output: readonly TrashItem[] };
  /**
   * Puts a version that is about to be passed over in the trash: `document`, or without it the file as it is on
   * disk. The file stays. There is no ticket if there is no such version.
   */
  setAside: {
    input: { file: string; reason: 'mine' | 'theirs'; document?: JsonObject };
    output: { ticket: string | null };
  };
}
