import type { JsonObject } from '../core/json';

/** The lab's part of the protocol: experiments and directors, a campaign's settings, and runs. */

export const DOCUMENT_FOLDERS = ['experiments', 'directors'] as const;
export type DocumentFolder = (typeof DOCUMENT_FOLDERS)[number];

/** An experiment or a director as it is on disk. Whether its fields make sense is for its own reader to say. */
export interface DocumentFile {
  readonly file: string;
  readonly revision: string;
  /** Null when the file is not a JSON object of a known format; `problem` then says why. */
  readonly document: JsonObject | null;
  readonly problem?: string;
  /** The file has comments, which a save of changed content does not keep. */
  readonly hasComments?: boolean;
}

export interface DocumentDraft {
  readonly file: string;
  readonly base: string | null;
  readonly document: JsonObject;
}

export interface LabRoutes {
  /** A folder's documents in natural order, and the unsaved work on them. */
  documents: {
    input: { folder: DocumentFolder };
    output: { files: readonly DocumentFile[]; drafts: readonly DocumentDraft[] };
  };
  /** Names the file after the document's `name`. */
  createDocument: { input: { folder: DocumentFolder; document: JsonObject }; output: DocumentFile };
  /** A `base` of null expects no file there. Any other content on disk is a conflict. */
  saveDocument: { input: DocumentDraft; output: DocumentFile };
  /** `restore` takes the ticket, as it does a level's. */
  removeDocument: { input: { file: string; base: string | null }; output: { ticket: string } };
  /** Stores unsaved work outside the workspace. A `document` of null forgets it. */
  draftDocument: {
    input: { file: string; base: string | null; document: JsonObject | null };
    output: null;
  };
}
