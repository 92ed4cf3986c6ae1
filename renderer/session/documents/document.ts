import { sameJson, type JsonObject } from '../../../shared/base/json';
import { perSession, type Session } from '../session';
import { NO_HISTORY, type History } from './history';

export interface DiskVersion {
  readonly revision: string;
  /** Null when the file cannot be read. */
  readonly document: JsonObject | null;
}

/** Anything that is edited and saved: a level, an experiment, a director or a campaign's lab settings. */
export interface OpenDocument<Disk extends DiskVersion = DiskVersion> {
  /** Stays the same when the file is renamed, so that slow work finds its document again. */
  readonly id: number;
  readonly file: string;
  /** The file as last read or written: undefined before the first read, null when there is none. */
  readonly disk?: Disk | null;
  /** The revision that the draft was made from, and the design in it. */
  readonly base: string | null;
  readonly saved: JsonObject | null;
  readonly draft: JsonObject | null;
  readonly history: History;
}

const ids = perSession(() => ({ last: 0 }));

export function unreadDocument(session: Session, file: string): OpenDocument<never> {
  return { id: ++ids(session).last, file, base: null, saved: null, draft: null, history: NO_HISTORY };
}

export function inConflict({ draft, disk, base }: OpenDocument): boolean {
  return draft !== null && disk !== undefined && (disk?.revision ?? null) !== base;
}

export function isUnsaved(document: OpenDocument): boolean {
  return document.draft !== null && (inConflict(document) || !sameJson(document.draft, document.saved));
}
