import { create, type StoreApi, type UseBoundStore } from 'zustand';
import type { DocumentDraft, DocumentFile } from '../../../shared/api/labProtocol';
import { documentFolderOf, type DocumentFolder } from '../../../shared/level/documentFolder';
import { digest } from '../../../shared/check/report';
import { sameJson, type JsonObject } from '../../../shared/base/json';
import { messageOf } from '../../../shared/base/text';
import { nameOf } from '../../../shared/level/envelope';
import { naturalCompare } from '../../../shared/level/order';
import { hasTextToUndo } from '../../ui/focus';
import { finishEditing } from './editing';
import { NO_HISTORY, record, travel, type History } from './history';
import { complain, notify } from '../notices';
import { DraftKeeper } from './draftKeeper';
import type { Session } from '../session';
import { onChangedFiles } from '../fileChanges';

/** An experiment or a director in the window. */
export interface LabDocument {
  readonly file: string;
  /** The file as last read or written; null when it is gone and only unsaved work is left. */
  readonly disk: DocumentFile | null;
  /** The revision that `draft` was made from. */
  readonly base: string | null;
  /** What the form shows. Null when the file cannot be read: `disk.problem` says why. */
  readonly draft: JsonObject | null;
  /** The form's undo steps since the file was last read. */
  readonly history?: History;
}

export interface DocumentsState {
  readonly documents: readonly LabDocument[];
  readonly openFile: string | null;
  readonly loaded: boolean;
  /** Why the folder cannot be listed. */
  readonly trouble: string | null;
}

export function documentTitle({ draft, file }: LabDocument): string {
  return nameOf(draft, file);
}

export function isUnsavedDocument({ draft, disk }: LabDocument): boolean {
  return draft !== null && !sameJson(draft, disk?.document);
}

export function documentInConflict(document: LabDocument): boolean {
  return isUnsavedDocument(document) && (document.disk?.revision ?? null) !== document.base;
}

export function selectOpenDocument({ documents, openFile }: DocumentsState): LabDocument | undefined {
  return documents.find(({ file }) => file === openFile);
}

function fromDisk(disk: DocumentFile): LabDocument {
  return { file: disk.file, disk, base: disk.revision, draft: disk.document };
}

/** One folder of JSON documents. Failures are shown to the designer, so no method rejects. */
export class DocumentStore {
  readonly use: UseBoundStore<StoreApi<DocumentsState>> = create<DocumentsState>(() => ({
    documents: [],
    openFile: null,
    loaded: false,
    trouble: null,
  }));
  private readonly keeper: DraftKeeper;
  /** Reads wait for writes, so that the window's own save never looks like another program's. */
  private tail: Promise<unknown> = Promise.resolve();
  /** The field of the last edit, if it was typed. A run of typing is one undo step. */
  private typingIn: Element | null = null;

  constructor(
    private readonly session: Session,
    private readonly folder: DocumentFolder,
  ) {
    this.keeper = new DraftKeeper(session);
    onChangedFiles(this.session, (files) => {
      // Unsaved work follows a level's rename, even where its file does not name that level.
      const hasUnsaved = this.use.getState().documents.some(isUnsavedDocument);
      if (hasUnsaved || (files?.some((file) => documentFolderOf(file) === folder) ?? true))
        void this.refresh();
    });
    void this.refresh();
  }

  get(file: string): LabDocument | undefined {
    return this.use.getState().documents.find((one) => one.file === file);
  }

  open(openFile: string | null): void {
    finishEditing(this.session);
    this.use.setState({ openFile });
  }

  edit(file: string, change: (draft: JsonObject) => JsonObject): void {
    const document = this.get(file);
    if (!document?.draft) return;
    const { draft: before, history = NO_HISTORY } = document;
    const draft = change(before);
    if (sameJson(draft, before)) return this.put({ ...document, draft });
    const field = hasTextToUndo() ? window.document.activeElement : null;
    const goesOn = field !== null && field === this.typingIn && history.undo.length > 0;
    this.typingIn = field;
    this.put({ ...document, draft, history: goesOn ? history : record(history, 'Edit', before) });
  }

  step(file: string, direction: keyof History): void {
    finishEditing(this.session);
    this.typingIn = null;
    const document = this.get(file);
    if (document?.draft)
      this.put({ ...document, ...travel(document.history ?? NO_HISTORY, document.draft, direction) });
  }

  /** Writes a new file, named after the document's `name`, and opens it. */
  create(document: JsonObject, copyOf?: string): Promise<string | undefined> {
    return this.inTurn(async () => {
      // A new experiment, or a copy, must not be taken for the owner of another's runs.
      const id = this.folder === 'experiments' ? { id: crypto.randomUUID() } : {};
      const disk = await this.session.api.call('createDocument', {
        folder: this.folder,
        document: { ...document, ...id },
        copyOf,
      });
      this.put(fromDisk(disk));
      this.open(disk.file);
      return disk.file;
    });
  }

  /** `overwrite` replaces the outside change that the designer has been shown, and no later one. */
  async save(file: string, overwrite = false): Promise<void> {
    finishEditing(this.session);
    const seen = this.get(file);
    if (!seen || !isUnsavedDocument(seen)) return;
    await this.inTurn(async () => {
      const { draft, base } = this.get(file) ?? seen;
      const expected = overwrite ? (seen.disk?.revision ?? null) : base;
      if (overwrite) await this.session.api.call('setAside', { file, reason: 'theirs' });
      const disk = await this.session.api.call('saveDocument', { file, document: draft!, base: expected });
      const { draft: latest, history } = this.get(file) ?? {};
      this.put({ ...fromDisk(disk), history, ...(latest !== draft && { draft: latest ?? draft }) });
    });
  }

  /** Goes back to what is on disk. The edits go to the trash, and the notice offers them back. */
  async revert(file: string): Promise<void> {
    finishEditing(this.session);
    await this.inTurn(async () => {
      const document = this.get(file)?.draft;
      if (!document) return;
      await this.session.api.call('setAside', { file, reason: 'mine', document });
      const before = this.get(file)!;
      if (before.disk) this.put(fromDisk(before.disk));
      else this.forget(file);
      notify(this.session, `Your changes to “${documentTitle(before)}” were discarded.`, {
        label: 'Undo',
        run: () => this.put({ ...before, disk: this.get(file)?.disk ?? null }),
      });
    });
  }

  async saveCopy(file: string): Promise<void> {
    finishEditing(this.session);
    const mine = this.get(file);
    if (!mine?.draft || !(await this.create({ ...mine.draft, name: `${documentTitle(mine)} copy` }, file)))
      return;
    const disk = this.get(file)?.disk;
    if (disk) this.put(fromDisk(disk));
    else this.forget(file);
  }

  async remove(file: string): Promise<void> {
    finishEditing(this.session);
    await this.inTurn(async () => {
      const document = this.get(file);
      if (!document) return;
      await this.keeper.flush();
      const { ticket } = await this.session.api.call('removeDocument', {
        file,
        base: document.disk?.revision ?? null,
      });
      this.forget(file);
      notify(this.session, `“${documentTitle(document)}” was deleted.`, {
        label: 'Undo',
        run: () => void this.restore(ticket),
      });
    });
  }

  refresh(): Promise<void> {
    return this.inTurn(() => this.read());
  }

  private restore(ticket: string): Promise<void> {
    return this.inTurn(async () => {
      await this.keeper.flush();
      const { file } = await this.session.api.call('restore', { ticket });
      await this.read();
      this.open(file);
    });
  }

  private async read(): Promise<void> {
    try {
      await this.keeper.flush();
      const { files, drafts } = await this.session.api.call('documents', { folder: this.folder });
      const names = new Set([...files, ...drafts, ...this.use.getState().documents].map(({ file }) => file));
      const documents = [...names].flatMap((file) => {
        const disk = files.find((one) => one.file === file) ?? null;
        const stored = drafts.find((one) => one.file === file);
        return reconciled(this.get(file), disk, stored) ?? [];
      });
      this.show(documents);
      this.use.setState({ loaded: true, trouble: null });
    } catch (error) {
      this.use.setState({ loaded: true, trouble: messageOf(error) });
    }
  }

  private put(document: LabDocument): void {
    const { file, base, draft } = document;
    this.show([...this.use.getState().documents.filter((one) => one.file !== file), document]);
    this.keeper.keep(file, base, isUnsavedDocument(document) ? draft : null);
  }

  private forget(file: string): void {
    this.show(this.use.getState().documents.filter((one) => one.file !== file));
    this.keeper.keep(file, null, null);
  }

  private show(documents: readonly LabDocument[]): void {
    this.use.setState({ documents: documents.toSorted((a, b) => naturalCompare(a.file, b.file)) });
  }

  private inTurn<T>(task: () => Promise<T>): Promise<T | undefined> {
    const result = this.tail.then(task).catch(async (error: unknown) => {
      complain(this.session, error);
      // A refusal is most often an outside change, which the form then shows.
      await this.read();
      return undefined;
    });
    this.tail = result;
    return result;
  }
}

/** What a fresh look at a file means: a reload, unless there is unsaved work to keep beside it. */
function reconciled(
  shown: LabDocument | undefined,
  disk: DocumentFile | null,
  stored: DocumentDraft | undefined,
): LabDocument | undefined {
  if (shown && stored?.revised?.includes(digest(shown.draft))) {
    const isTaken = stored.base === shown.base && sameJson(shown.draft, stored.document);
    if (!isTaken) return { ...shown, disk, base: stored.base, draft: stored.document };
  }
  if (shown && shown.disk?.revision === disk?.revision) return shown;
  const mine = shown ?? (stored && { file: stored.file, base: stored.base, draft: stored.document, disk });
  if (!mine || !isUnsavedDocument(mine) || sameJson(mine.draft, disk?.document)) {
    return disk ? fromDisk(disk) : undefined;
  }
  return { ...mine, disk };
}
