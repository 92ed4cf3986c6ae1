import type { Finding } from '../core/finding';
import type { JsonObject } from '../base/json';
import type { SkippedPath } from '../level/passedOver';
import type { Draft } from './draft';
import type { ExportRoutes } from './exportProtocol';
import type { FormatRoutes } from './formatProtocol';
import type { GameRoutes } from './gameProtocol';
import type { GitRoutes } from './gitProtocol';
import type { LabRoutes } from './labProtocol';
import type { TrashRoutes } from './trashProtocol';

/** What the page and the handler say to each other. Paths are relative to the workspace and use `/`. */

/** A level file as it is on disk. */
export interface LevelFile {
  readonly file: string;
  /** Changes whenever the bytes do. A write names the revision that it expects to replace. */
  readonly revision: string;
  /** Both are null when the file cannot be read; `findings` then holds the one `unreadable` finding. */
  readonly game: string | null;
  readonly document: JsonObject | null;
  readonly findings: readonly Finding[];
  /** As it was typed, if the file can be read. */
  readonly text?: string;
  /** The `game` and `name` of a level whose game is unavailable. `findings` then says why it is. */
  readonly heading?: JsonObject;
}

export interface Chapter {
  readonly name: string;
  /** Workspace paths, in order. A listed file may be missing. */
  readonly files: readonly string[];
}

export interface CampaignFile {
  /** The folder that holds `campaign.json`; empty for the workspace itself. */
  readonly folder: string;
  readonly game: string | null;
  readonly name: string;
  readonly chapters: readonly Chapter[];
  /** Why it cannot be read. It then has no chapters, and is never rewritten. */
  readonly problem?: string;
}

export interface Listing {
  readonly name: string;
  readonly path: string;
  /** Every level file, in natural order. */
  readonly files: readonly string[];
  readonly campaigns: readonly CampaignFile[];
  /** JSON that is plainly something else. */
  readonly others: readonly string[];
  readonly skipped: readonly SkippedPath[];
}

/** Sent on `api/events`. `ready` opens every connection. The program's own writes may be reported too. */
export type WorkspaceEvent =
  | { readonly type: 'ready' }
  | { readonly type: 'changed'; readonly files: readonly string[] };

/** The solver's stored answers, by the keys of `shared/check/answers.ts`. */
export interface AnswerRoutes {
  /** For each level, the answer under the first of its keys that has one. */
  answers: { input: { levels: readonly (readonly string[])[] }; output: readonly (object | null)[] };
  keepAnswers: { input: { answers: Readonly<Record<string, object>> }; output: null };
}

/** Each is `POST api/NAME` with `input` as its JSON body. A failure answers with an `ApiFailure`. */
export interface Routes
  extends AnswerRoutes, ExportRoutes, FormatRoutes, GameRoutes, GitRoutes, LabRoutes, TrashRoutes {
  list: { input: Record<string, never>; output: Listing };
  /** Files that do not exist are left out. */
  read: { input: { files: readonly string[] }; output: readonly LevelFile[] };
  /**
   * Gives only what differs from `known`, the revision that the caller holds of each file, or null for none.
   * `gone` has the files with a known revision that no longer exist. Any other file is as it was.
   */
  reread: {
    input: { known: Readonly<Record<string, string | null>> };
    output: { changed: readonly LevelFile[]; gone: readonly string[] };
  };
  /** A `base` of null expects no file there. Any other content on disk is a conflict. */
  save: { input: { file: string; document: JsonObject; base: string | null }; output: LevelFile };
  /**
   * Names the file after the level. It goes beside `after`, in its folder and chapter, else in the game's folder.
   * It has the comments and spellings of the level `copyOf`.
   */
  create: { input: { document: JsonObject; after?: string; copyOf?: string }; output: LevelFile };
  /** The file that `move` would make, or its refusal. */
  moveTarget: Routes['move'];
  /** Renames the file after `name`, with all that names it. The content stays. */
  move: { input: { file: string; name: string }; output: { file: string } };
  /** Keeps a copy outside the workspace. `restore` brings it back with its place in the campaign. */
  remove: { input: { file: string; base: string | null }; output: { ticket: string } };
  restore: { input: { ticket: string }; output: { file: string } };
  /**
   * Rewrites a folder's chapters, or makes its `campaign.json`. `base` is the chapters as last listed, null
   * for no campaign; any others on disk are a failure. `from` is a chapter's index in `base`, if it was there.
   */
  arrange: {
    input: {
      folder: string;
      game: string;
      base: readonly Chapter[] | null;
      chapters: readonly (Chapter & { readonly from?: number })[];
    };
    output: CampaignFile;
  };
  drafts: { input: Record<string, never>; output: readonly Draft[] };
  /** The file's versions whose ids start with one of `replaces` are forgotten; without it, all are. */
  keepDraft: { input: Draft & { replaces?: readonly string[] }; output: null };
  dropDraft: { input: { file: string; replaces?: readonly string[] }; output: null };
  /** The user's settings for the window, kept outside the workspace. `set` is merged in; all are returned. */
  preferences: { input: { set?: JsonObject }; output: JsonObject };
}

export interface ApiFailure {
  /** For the designer: the file and the cause. */
  readonly message: string;
  /** Present when the file changed elsewhere: what is there now, or null if it is gone. */
  readonly conflict?: { readonly current: LevelFile | null };
}
