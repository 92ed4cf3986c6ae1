import type { Inspection } from '../../../shared/check/inspect';
import { fingerprint, type Report } from '../../../shared/check/report';
import { statusOf, unreadStatus, type Status } from '../../../shared/check/status';
import type { LevelFile } from '../../../shared/api/protocol';
import type { Game } from '../../../shared/core/game';
import type { JsonObject } from '../../../shared/base/json';
import { hasForeignReport, nameOf, planOf } from '../../../shared/level/envelope';
import { unreadDocument, type OpenDocument } from './document';
import { gamesOf } from '../games';
import type { Session } from '../session';

export { inConflict, isUnsaved } from './document';

/** One level in the window. A *design* is a level's document without its report. */
export interface Entry extends OpenDocument<LevelFile> {
  readonly game: Game | null;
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

export function newEntry(session: Session, file: string): Entry {
  return { ...unreadDocument(session, file), game: null, reports: {} };
}

export function gameById(session: Session, id: string | null): Game | null {
  return gamesOf(session).find((game) => game.id === id) ?? null;
}

export function isEditable(entry: Entry | undefined): entry is EditableEntry {
  return Boolean(entry?.game && entry.draft);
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

function entryStatus(entry: EditableEntry, checked: NonNullable<Entry['checked']>): Status {
  return statusOf(entry.game, checked.inspection, reportFor({ ...entry, checked }), planOf(checked.draft));
}

export function printOf(game: Game, design: JsonObject): string | undefined {
  const { level } = game.parse(design);
  return level === undefined ? undefined : fingerprint(game, level);
}

/** A design with the report made for it, or else with the file's report, which then shows as stale. */
export function withReport({ game, reports, disk }: EditableEntry, design: JsonObject): JsonObject {
  if (hasForeignReport(design)) return design;
  const report = reports[printOf(game, design) ?? ''] ?? disk?.document?.report;
  return report === undefined ? design : { ...design, report };
}
