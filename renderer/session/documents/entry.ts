import type { Inspection } from '../../../shared/check/inspect';
import { reportOf, type Report } from '../../../shared/check/report';
import { statusOf, unreadStatus, type Status } from '../../../shared/check/status';
import type { LevelFile } from '../../../shared/api/protocol';
import type { Game } from '../../../shared/core/game';
import { sameJson, type JsonObject } from '../../../shared/base/json';
import { designOf, nameOf, planOf } from '../../../shared/level/envelope';
import { NO_HISTORY, record, type History } from './history';
import { gamesOf } from '../games';
import { perSession, type Session } from '../session';

/** One level in the window. A *design* is a level's document without its report. */
export interface Entry {
  /** Stays the same when the file is renamed, so that slow work finds its level again. */
  readonly id: number;
  readonly file: string;
  readonly game: Game | null;
  /** The file as last read or written: undefined before the first read, null when there is none. */
  readonly disk?: LevelFile | null;
  /** The revision that the draft was made from, and the design in it. */
  readonly base: string | null;
  readonly saved: JsonObject | null;
  readonly draft: JsonObject | null;
  readonly history: History;
  /** Every report stored since the window opened, by fingerprint. They are outside undo. */
  readonly reports: Readonly<Record<string, Report>>;
  /** The report in the file, whichever design it was made for. */
  readonly stored?: Report;
  readonly checked?: { readonly draft: JsonObject; readonly inspection: Inspection };
  readonly activity?: 'saving' | 'measuring';
  /** The designer has agreed to save it with errors, and is not asked again until they are gone. */
  readonly workInProgress?: boolean;
}

export type EditableEntry = Entry & { readonly game: Game; readonly draft: JsonObject };
export type Marker = Status | 'missing' | 'checking';

interface OwnState {
  lastId: number;
}

const ownState = perSession((): OwnState => ({ lastId: 0 }));

export function newEntry(session: Session, file: string): Entry {
  const own = ownState(session);
  return {
    id: ++own.lastId,
    file,
    game: null,
    base: null,
    saved: null,
    draft: null,
    history: NO_HISTORY,
    reports: {},
  };
}

export function gameById(session: Session, id: string | null): Game | null {
  return gamesOf(session).find((game) => game.id === id) ?? null;
}

export function isEditable(entry: Entry | undefined): entry is EditableEntry {
  return Boolean(entry?.game && entry.draft);
}

export function inConflict({ draft, disk, base }: Entry): boolean {
  return draft !== null && disk !== undefined && (disk?.revision ?? null) !== base;
}

export function isUnsaved(entry: Entry): boolean {
  return entry.draft !== null && (inConflict(entry) || !sameJson(entry.draft, entry.saved));
}

/** Not yet read, or not yet through the solver. */
export function isUnchecked({ disk, draft, checked }: Entry): boolean {
  return disk === undefined || (draft !== null && !checked);
}

export function titleOf({ draft, disk, file }: Entry): string {
  return nameOf(draft ?? disk?.heading ?? null, file);
}

/** The report that speaks for the draft: one made for it if there is one, else the file's. */
export function reportFor({ checked, reports, stored }: Entry): Report | undefined {
  return reports[checked?.inspection.fingerprint ?? ''] ?? stored;
}

export function markerOf(entry: Entry): Marker {
  if (!isEditable(entry))
    return entry.disk === undefined ? 'checking' : entry.disk ? unreadStatus(entry.disk.findings) : 'missing';
  return entry.checked ? entryStatus(entry, entry.checked) : 'checking';
}

export function entryStatus(entry: EditableEntry, checked: NonNullable<Entry['checked']>): Status {
  return statusOf(entry.game, checked.inspection, reportFor({ ...entry, checked }), planOf(checked.draft));
}

/** Makes `disk` the version that the draft stands on. The draft itself stays. */
export function rebased(session: Session, entry: Entry, disk: LevelFile | null): Entry {
  const game = gameById(session, disk?.game ?? null);
  const document = disk?.document;
  const stored = game && document ? reportOf(game, document) : undefined;
  const reports = stored ? { ...entry.reports, [stored.fingerprint]: stored } : entry.reports;
  return {
    ...entry,
    disk,
    base: disk?.revision ?? null,
    saved: document ? designOf(document) : null,
    stored,
    reports,
  };
}

/** Takes the file's version. What was on screen stays one undo step away. */
export function reloaded(session: Session, entry: Entry, disk: LevelFile | null, label: string): Entry {
  const next = rebased(session, entry, disk);
  if (sameJson(next.saved, entry.draft)) return next;
  const game = gameById(session, disk?.game ?? null) ?? entry.game;
  if (game !== entry.game)
    return { ...next, game, draft: next.saved, history: NO_HISTORY, checked: undefined };
  return {
    ...next,
    draft: next.saved,
    history: entry.draft ? record(entry.history, label, entry.draft) : entry.history,
  };
}

/** What a fresh look at the file means for a level: nothing, a reload, or a conflict. */
export function reconciled(session: Session, entry: Entry, disk: LevelFile | null): Entry {
  if (entry.disk !== undefined && entry.disk?.revision === disk?.revision) return entry;
  if (!isUnsaved(entry)) return reloaded(session, entry, disk, 'Reload from disk');
  const theirs = disk?.document && designOf(disk.document);
  const harmless = theirs && (sameJson(theirs, entry.saved) || sameJson(theirs, entry.draft));
  return harmless || disk?.revision === entry.base ? rebased(session, entry, disk) : { ...entry, disk };
}
