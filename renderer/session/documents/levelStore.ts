import type { LevelFile } from '../../../shared/api/protocol';
import { sameJson, type JsonObject } from '../../../shared/base/json';
import { reportOf } from '../../../shared/check/report';
import { designOf } from '../../../shared/level/envelope';
import { ApiError } from '../api';
import { notify } from '../notices';
import { perSession } from '../session';
import { showDialog, viewStore } from '../view';
import { inConflict } from './document';
import { DocumentStore } from './documentStore';
import { finishEditing } from './editing';
import { gameById, titleOf, withReport, type EditableEntry, type Entry } from './entry';
import { NO_HISTORY } from './history';
import { allEntries, entryById, openEntry, putEntries, updateEntry, workspaceStore } from './workspace';

/** What levels add to the rules of a document: a game, and reports that are kept outside the draft. */
class LevelStore extends DocumentStore<LevelFile, Entry> {
  all(): Entry[] {
    return allEntries(this.session);
  }

  override byId(id: number): Entry | undefined {
    return entryById(this.session, id);
  }

  put(changed: readonly Entry[]): void {
    putEntries(this.session, changed);
  }

  subscribe(listener: () => void): void {
    workspaceStore(this.session).subscribe(({ entries }, earlier) => {
      if (entries !== earlier.entries) listener();
    });
  }

  titleOf(entry: Entry): string {
    return titleOf(entry);
  }

  override rebased(entry: Entry, disk: LevelFile | null): Entry {
    const game = gameById(this.session, disk?.game ?? null);
    const stored = game && disk?.document ? reportOf(game, disk.document) : undefined;
    const reports = stored ? { ...entry.reports, [stored.fingerprint]: stored } : entry.reports;
    return { ...super.rebased(entry, disk), stored, reports };
  }

  override reloaded(entry: Entry, disk: LevelFile | null, label: string): Entry {
    const next = super.reloaded(entry, disk, label);
    const game = gameById(this.session, disk?.game ?? null) ?? entry.game;
    if (game === entry.game || sameJson(next.saved, entry.draft)) return next;
    return { ...next, game, history: NO_HISTORY, checked: undefined };
  }

  /** Takes in files that were just read, by their levels' ids, and tells the designer about the open one. */
  take(versions: ReadonlyMap<number, LevelFile | null>): void {
    const { session } = this;
    const open = openEntry(session);
    const openChanged =
      open?.disk !== undefined &&
      versions.has(open.id) &&
      versions.get(open.id)?.revision !== open.disk?.revision;
    // Half-typed text counts as a local edit.
    if (openChanged) finishEditing(session);
    const before = openEntry(session);
    this.put(
      [...versions].flatMap(([id, disk]) => {
        const entry = this.byId(id);
        return entry ? [this.reconciled(entry, disk)] : [];
      }),
    );
    const after = openEntry(session);
    if (!openChanged || !after) return;
    if (inConflict(after)) {
      if (!viewStore(session).getState().dialog) showDialog(session, { kind: 'conflict' });
    } else if (after.draft && after.draft !== before?.draft) {
      notify(session, `“${titleOf(after)}” was changed by another program and has been reloaded.`);
    }
  }

  /** Says whether the refusal was an outside change. */
  takeRefusal(id: number, refusal: unknown): boolean {
    const conflict = refusal instanceof ApiError ? refusal.failure.conflict : undefined;
    if (conflict) this.take(new Map([[id, conflict.current]]));
    return conflict !== undefined;
  }

  protected lookAgain({ id }: Entry, refusal: unknown): void {
    this.takeRefusal(id, refusal);
  }

  protected designIn({ document }: LevelFile): JsonObject | null {
    return document && designOf(document);
  }

  protected send(entry: EditableEntry, design: JsonObject): Promise<LevelFile> {
    const { file, base } = entry;
    return this.session.api.call('save', { file, base, document: withReport(entry, design) });
  }

  override async write(id: number, design: JsonObject): Promise<boolean> {
    updateEntry(this.session, id, () => ({ activity: 'saving' }));
    try {
      return await super.write(id, design);
    } finally {
      updateEntry(this.session, id, () => ({ activity: undefined }));
    }
  }

  /** The open level's conflict is on screen already. */
  protected override refuseConflict(entry: Entry): false {
    return entry.id !== openEntry(this.session)?.id && super.refuseConflict(entry);
  }

  protected override canShow({ disk, game }: Entry): boolean {
    return disk?.game === game?.id;
  }
}

export const levelDocuments = perSession((session) => new LevelStore(session, 'level'));
