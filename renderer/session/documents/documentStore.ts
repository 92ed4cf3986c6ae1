import type { Draft } from '../../../shared/api/draft';
import { sameJson, type JsonObject } from '../../../shared/base/json';
import { messageOf, plural } from '../../../shared/base/text';
import { digest } from '../../../shared/check/report';
import { complain, dismiss, notify } from '../notices';
import type { Session } from '../session';
import { backups } from './backups';
import { inConflict, isUnsaved, type DiskVersion, type OpenDocument } from './document';
import { finishEditing } from './editing';
import { NO_HISTORY, record } from './history';

/**
 * The rules by which every kind of document is reloaded, written, recovered and taken out of a conflict. A kind
 * adds where its documents are held, and how one is read and sent.
 */
export abstract class DocumentStore<Disk extends DiskVersion, Doc extends OpenDocument<Disk>> {
  /** The notice of each document's last failed save, which a later save clears. */
  private readonly failures = new Map<number, number>();

  constructor(
    protected readonly session: Session,
    private readonly noun: string,
  ) {}

  abstract all(): readonly Doc[];
  abstract put(changed: readonly Doc[]): void;
  abstract subscribe(listener: () => void): void;
  abstract titleOf(document: Doc): string;
  /** The part of a file that is edited. */
  protected abstract designIn(disk: Disk): JsonObject | null;
  /** Writes `design` over the document's base. */
  protected abstract send(document: Doc, design: JsonObject): Promise<Disk>;
  /** After a refused write, takes in what the file holds. */
  protected abstract lookAgain(document: Doc, refusal: unknown): Promise<void> | void;

  byId(id: number): Doc | undefined {
    return this.all().find((one) => one.id === id);
  }

  unsaved(): Doc[] {
    return this.all().filter(isUnsaved);
  }

  /** Does nothing if the document has gone in the meantime. */
  update(id: number, change: (document: Doc) => Doc): void {
    const document = this.byId(id);
    if (document) this.put([change(document)]);
  }

  /** Makes `disk` the version that the draft stands on. The draft itself stays. */
  rebased(document: Doc, disk: Disk | null): Doc {
    return { ...document, disk, base: disk?.revision ?? null, saved: disk && this.designIn(disk) };
  }

  /** Takes the file's version. What was on screen stays one undo step away. */
  reloaded(document: Doc, disk: Disk | null, label: string): Doc {
    const { draft, history } = document;
    const next = this.rebased(document, disk);
    if (sameJson(next.saved, draft)) return next;
    return { ...next, draft: next.saved, history: draft ? record(history, label, draft) : history };
  }

  /** What a fresh look at the file means: nothing, a reload, or a conflict. */
  protected reconciled(document: Doc, disk: Disk | null): Doc {
    if (document.disk !== undefined && document.disk?.revision === disk?.revision) return document;
    if (!isUnsaved(document)) return this.reloaded(document, disk, 'Reload from disk');
    const theirs = disk && this.designIn(disk);
    const harmless = theirs && (sameJson(theirs, document.saved) || sameJson(theirs, document.draft));
    return harmless || disk?.revision === document.base
      ? this.rebased(document, disk)
      : { ...document, disk };
  }

  /** Gives stored drafts back to documents that have been read. Returns those that differ from their files. */
  recover(stored: readonly (readonly [Doc, Draft])[]): Doc[] {
    const recovered = stored.flatMap(([document, draft]) => this.recovered(document, draft) ?? []);
    if (recovered.length === 0) return [];
    this.put(recovered);
    const which =
      recovered.length === 1 ? `“${this.titleOf(recovered[0])}”` : plural(recovered.length, this.noun);
    notify(this.session, `Recovered unsaved changes to ${which}.`);
    return recovered;
  }

  private recovered(document: Doc, stored: Draft): Doc | undefined {
    const { base, saved } = document;
    backups(this.session).adopt(stored);
    const [newest, ...older] = [stored, ...(stored.others ?? [])].filter(
      (version) => !sameJson(version.document, saved),
    );
    if (!newest) return undefined;
    if (older.length > 0) {
      const title = this.titleOf(document);
      notify(this.session, `“${title}” was edited in more than one window. Undo shows the other changes.`);
    }
    const undoable = saved && (base === newest.base || digest(saved) === newest.origin);
    return {
      ...document,
      draft: newest.document,
      base: undoable ? base : newest.base,
      saved: undoable ? saved : null,
      history: [...older.map((version) => version.document), ...(undoable ? [saved] : [])].reduceRight(
        (history, design) => record(history, 'Recovered changes', design),
        NO_HISTORY,
      ),
    };
  }

  /** Call it in the document's turn. A failure is shown to the designer. */
  async write(id: number, design: JsonObject): Promise<boolean> {
    const before = this.byId(id);
    if (!before?.draft) return false;
    dismiss(this.session, this.failures.get(id) ?? 0);
    try {
      const disk = await this.send(before, design);
      this.update(id, (now) => ({ ...this.rebased(now, disk), saved: design }));
      return true;
    } catch (error) {
      await this.lookAgain(before, error);
      const now = this.byId(id);
      if (!now) return false;
      if (inConflict(now)) return this.refuseConflict(now);
      if (now.base !== before.base) {
        if (!isUnsaved(now)) return false;
        // Only the file's report or layout had changed, so there is nothing to choose between.
        if (sameJson(now.saved, before.saved)) return this.write(id, design);
      }
      const comfort = isUnsaved(now) ? ' Your changes are still open here.' : '';
      return this.fail(now, `was not saved. ${messageOf(error)}${comfort}`);
    }
  }

  protected refuseConflict(document: Doc): false {
    return this.fail(document, 'was not saved: another program changed its file, which is left as it is.');
  }

  private fail(document: Doc, what: string): false {
    this.failures.set(document.id, complain(this.session, `“${this.titleOf(document)}” ${what}`));
    return false;
  }

  /** Stands the draft on the outside change that the designer has been shown, so that a save replaces it. */
  async preferMine(id: number, onSetAside?: () => void): Promise<boolean> {
    if (!(await this.setAside(id, 'theirs', onSetAside))) return false;
    this.update(id, (document) => {
      const next = this.rebased(document, document.disk ?? null);
      return next.saved && this.canShow(next)
        ? { ...next, history: record(next.history, 'Keep my version', next.saved) }
        : next;
    });
    return true;
  }

  /** Goes back to what is on disk. */
  async preferTheirs(id: number, label: string, onSetAside?: () => void): Promise<boolean> {
    if (!(await this.setAside(id, 'mine', onSetAside))) return false;
    this.giveUp(id, label);
    return true;
  }

  /** For a draft that is safe elsewhere. */
  giveUp(id: number, label: string): void {
    this.update(id, (document) => this.reloaded(document, document.disk ?? null, label));
  }

  /** Whether the file's design can be an undo step of the draft. */
  protected canShow(document: Doc): boolean {
    return Boolean(document.disk);
  }

  /** What the trash keeps of a version. Without it, the handler takes the whole file. */
  protected versionToKeep(document: Doc, reason: 'mine' | 'theirs'): JsonObject | undefined {
    return reason === 'mine' ? document.draft! : undefined;
  }

  /** The losing version goes to the trash first. False if no copy could be kept, or it has changed meanwhile. */
  protected async setAside(id: number, reason: 'mine' | 'theirs', onSetAside?: () => void): Promise<boolean> {
    finishEditing(this.session);
    const before = this.byId(id);
    if (!before?.draft) return false;
    const kept = await this.session.api
      .call('setAside', { file: before.file, reason, document: this.versionToKeep(before, reason) })
      .catch((error: unknown) => void complain(this.session, error));
    if (kept?.ticket) onSetAside?.();
    const versionOf = (one?: Doc): unknown => (reason === 'mine' ? one?.draft : one?.disk?.revision);
    return kept !== undefined && versionOf(this.byId(id)) === versionOf(before);
  }
}
