import type { JsonObject } from '../base/json';
import type { DocumentFolder } from '../level/documentFolder';
import type { Draft } from './draft';

/** The lab's part of the protocol: experiments and directors, a campaign's settings, and runs. */

/** An experiment or a director as it is on disk. Whether its fields make sense is for its own reader to say. */
export interface DocumentFile {
  readonly file: string;
  readonly revision: string;
  /** Null when the file is not a JSON object of a known format; `problem` then says why. */
  readonly document: JsonObject | null;
  readonly problem?: string;
}

export const RUNS_FOLDER = 'runs';
export const DATABASE_FILE = 'run.sqlite';
export const RECORD_FILE = 'run.json';

/** A folder of `runs/`. Its files are read with `GET api/runs/RUN/FILE`, and added with `POST`. */
export interface StoredRun {
  /** The folder's name. */
  readonly run: string;
  /** Changes when any of its files does. */
  readonly revision: string;
  /** Its `run.json`. Null when that cannot be read; `problem` then says why. */
  readonly record: JsonObject | null;
  readonly problem?: string;
  readonly files: readonly string[];
  readonly bytes: number;
}

export interface CampaignSettings {
  readonly file: string;
  /** The whole campaign. */
  readonly document: JsonObject;
  /** Of its `population` and `economy` alone. */
  readonly revision: string;
  readonly draft: Draft | null;
}

export interface LabRoutes {
  /** A folder's documents in natural order, and the unsaved work on them. */
  documents: {
    input: { folder: DocumentFolder };
    output: { files: readonly DocumentFile[]; drafts: readonly Draft[] };
  };
  /** Names the file after the document's `name`. */
  createDocument: {
    input: { folder: DocumentFolder; document: JsonObject; copyOf?: string };
    output: DocumentFile;
  };
  /** A `base` of null expects no file there. Any other content on disk is a conflict. */
  saveDocument: { input: { file: string; base: string | null; document: JsonObject }; output: DocumentFile };
  /** `restore` takes the ticket, as it does a level's. */
  removeDocument: { input: { file: string; base: string | null }; output: { ticket: string } };
  campaignSettings: { input: { folder: string }; output: CampaignSettings };
  /** Replaces `population` and `economy` with those of `settings`. Every other field stays as it is on disk. */
  saveCampaignSettings: {
    input: { folder: string; base: string; settings: JsonObject };
    output: CampaignSettings;
  };
  runs: { input: Record<string, never>; output: readonly StoredRun[] };
  /** Makes an empty folder for a run, under a free name. */
  createRun: { input: { name: string }; output: { run: string } };
  removeRun: { input: { run: string }; output: { ticket: string } };
  /** Deletes it for good, unless it has changed since `revision`. */
  eraseRun: { input: { run: string; revision: string }; output: null };
  restoreRun: { input: { ticket: string }; output: { run: string } };
}
