import type { JsonObject } from '../base/json';
import type { Finding } from '../core/finding';

/** How a saved level stands to the last commit. A report or a layout of its own is no change. */
export type GitChange = 'new' | 'changed';

export interface GitChanges {
  readonly commit: string;
  /** Only the levels that differ. */
  readonly changes: Readonly<Record<string, GitChange>>;
}

export interface CommittedLevel {
  /** Both are null when it cannot be read; `findings` then says why. */
  readonly game: string | null;
  readonly document: JsonObject | null;
  readonly findings: readonly Finding[];
}

export interface GitRoutes {
  /** Of `files`, or else of every level. Null with no git, or if the last commit holds nothing of the workspace. */
  gitChanges: { input: { files?: readonly string[] }; output: GitChanges | null };
  /** The level as the last commit has it, if it does. */
  committedLevel: { input: { file: string }; output: CommittedLevel | null };
}
