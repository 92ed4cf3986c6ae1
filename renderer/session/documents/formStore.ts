import { sameJson, type JsonObject } from '../../../shared/base/json';
import { complain, notify } from '../notices';
import { inConflict, isUnsaved, type DiskVersion, type OpenDocument } from './document';
import { DocumentStore } from './documentStore';
import { finishEditing } from './editing';
import { record, travel, type History } from './history';
import { inTurn } from './queues';

/** Documents that are edited in the lab's forms. Failures are shown to the designer, so no command rejects. */
export abstract class FormStore<
  Disk extends DiskVersion,
  Doc extends OpenDocument<Disk>,
> extends DocumentStore<Disk, Doc> {
  /** The field of the last edit, if it was typed. */
  private typedIn?: object;

  /** A run of edits that are typed in one `field` is one undo step. */
  protected show(id: number, draft: JsonObject, field?: object): void {
    this.update(id, (document) => {
      const { draft: before, history } = document;
      if (!before || sameJson(draft, before)) return { ...document, draft };
      const goesOn = field !== undefined && field === this.typedIn && history.undo.length > 0;
      this.typedIn = field;
      return { ...document, draft, history: goesOn ? history : record(history, 'Edit', before) };
    });
  }

  step(id: number, direction: keyof History): void {
    finishEditing(this.session);
    this.typedIn = undefined;
    this.update(id, (one) => (one.draft ? { ...one, ...travel(one.history, one.draft, direction) } : one));
  }

  async save(id: number): Promise<void> {
    finishEditing(this.session);
    await this.inTurn(async () => {
      const document = this.byId(id);
      if (!document?.draft || !isUnsaved(document)) return;
      if (inConflict(document)) this.refuseConflict(document);
      else await this.write(id, document.draft);
    });
  }

  async keepMine(id: number): Promise<void> {
    this.typedIn = undefined;
    if (await this.preferMine(id)) await this.save(id);
  }

  /** Goes back to what is on disk. The edits go to the trash, and the notice offers them back. */
  async discard(id: number): Promise<void> {
    finishEditing(this.session);
    this.typedIn = undefined;
    await this.inTurn(async () => {
      const before = this.byId(id);
      if (!before || !(await this.preferTheirs(id, 'Discard changes'))) return;
      notify(this.session, `Your changes to “${this.titleOf(before)}” were discarded.`, {
        label: 'Undo',
        run: () => {
          const now = this.all().find(({ file }) => file === before.file);
          this.put([this.reconciled(before, now?.disk ?? null)]);
        },
      });
    });
  }

  /** Reads wait for writes, so that the window's own save never looks like another program's. */
  protected inTurn<T>(task: () => Promise<T>): Promise<T | undefined> {
    return inTurn(this.session, [this], task).catch((error: unknown) => void complain(this.session, error));
  }
}
