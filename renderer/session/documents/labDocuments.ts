import type { StoreApi } from 'zustand';
import type { DocumentFile } from '../../../shared/api/labProtocol';
import type { Draft } from '../../../shared/api/draft';
import { sameJson, type JsonObject } from '../../../shared/base/json';
import { messageOf } from '../../../shared/base/text';
import { digest } from '../../../shared/check/report';
import { documentFolderOf, type DocumentFolder } from '../../../shared/level/documentFolder';
import { nameOf } from '../../../shared/level/envelope';
import { naturalCompare } from '../../../shared/level/order';
import { notify } from '../notices';
import { sessionStore, storeHook, type Session, type StoreHook } from '../session';
import { backups } from './backups';
import { unreadDocument, type OpenDocument } from './document';
import { finishEditing } from './editing';
import { FormStore } from './formStore';

/** An experiment or a director. Its draft is null when the file cannot be read: `disk.problem` says why. */
export type LabDocument = OpenDocument<DocumentFile>;

interface DocumentsState {
  readonly documents: readonly LabDocument[];
  readonly openFile: string | null;
  readonly loaded: boolean;
  /** Why the folder cannot be listed. */
  readonly trouble: string | null;
}

const UNREAD: DocumentsState = { documents: [], openFile: null, loaded: false, trouble: null };

export function documentTitle({ draft, file }: LabDocument): string {
  return nameOf(draft, file);
}

export function selectOpenDocument({ documents, openFile }: DocumentsState): LabDocument | undefined {
  return documents.find(({ file }) => file === openFile);
}

/** The documents of `experiments/` or of `directors/`. */
export class FolderStore extends FormStore<DocumentFile, LabDocument> {
  readonly use: StoreHook<DocumentsState>;
  private readonly state: StoreApi<DocumentsState>;

  constructor(
    session: Session,
    private readonly folder: DocumentFolder,
  ) {
    super(session, folder === 'experiments' ? 'experiment' : 'director');
    const store = sessionStore(() => UNREAD);
    this.state = store(session);
    this.use = storeHook(store);
  }

  all(): readonly LabDocument[] {
    return this.state.getState().documents;
  }

  get(file: string): LabDocument | undefined {
    return this.all().find((one) => one.file === file);
  }

  /** A document with no file stays only while it has a draft. */
  put(changed: readonly LabDocument[]): void {
    const byFile = new Map([...this.all(), ...changed].map((one) => [one.file, one]));
    const documents = [...byFile.values()].filter(({ disk, draft }) => disk ?? draft);
    this.state.setState({ documents: documents.sort((a, b) => naturalCompare(a.file, b.file)) });
  }

  subscribe(listener: () => void): void {
    this.state.subscribe(listener);
  }

  titleOf(document: LabDocument): string {
    return documentTitle(document);
  }

  open(openFile: string | null): void {
    finishEditing(this.session);
    this.state.setState({ openFile });
  }

  /** `field` is where the change was typed, if it was. */
  edit(file: string, change: (draft: JsonObject) => JsonObject, field?: object): void {
    const document = this.get(file);
    if (document?.draft) this.show(document.id, change(document.draft), field);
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
      this.put([this.reconciled(unreadDocument(this.session, disk.file), disk)]);
      this.open(disk.file);
      return disk.file;
    });
  }

  /** Copies the draft as it stands, unsaved changes included. */
  async duplicate(id: number): Promise<string | undefined> {
    finishEditing(this.session);
    const mine = this.byId(id);
    return mine?.draft
      ? this.create({ ...mine.draft, name: `${documentTitle(mine)} copy` }, mine.file)
      : undefined;
  }

  async saveAsCopy(id: number): Promise<void> {
    if (await this.duplicate(id)) this.giveUp(id, 'Take their version');
  }

  async remove(id: number): Promise<void> {
    finishEditing(this.session);
    await this.inTurn(async () => {
      const document = this.byId(id);
      if (!document) return;
      // The trash takes the stored draft, which must have the last edit.
      await backups(this.session).flush();
      const { ticket } = await this.session.api
        .call('removeDocument', { file: document.file, base: document.disk?.revision ?? null })
        .catch(async (refusal: unknown) => {
          await this.lookAgain();
          throw refusal;
        });
      this.put([{ ...document, disk: null, draft: null }]);
      await backups(this.session).flush();
      notify(this.session, `“${documentTitle(document)}” was deleted.`, {
        label: 'Undo',
        run: () => void this.restore(ticket),
      });
    });
  }

  refresh(): Promise<void> {
    return this.inTurn(() => this.lookAgain());
  }

  /** `files` is undefined when any file may have changed. */
  async followFiles(files: readonly string[] | undefined): Promise<void> {
    // Unsaved work follows a level's rename, even where its file does not name that level.
    if (!files || this.unsaved().length > 0 || files.some((file) => documentFolderOf(file) === this.folder))
      await this.refresh();
  }

  protected designIn({ document }: DocumentFile): JsonObject | null {
    return document;
  }

  protected send({ file, base }: LabDocument, document: JsonObject): Promise<DocumentFile> {
    return this.session.api.call('saveDocument', { file, base, document });
  }

  protected async lookAgain(): Promise<void> {
    try {
      await backups(this.session).flush();
      const { files, drafts } = await this.session.api.call('documents', { folder: this.folder });
      const known = new Map(this.all().map((one) => [one.file, one]));
      const names = new Set([...files, ...drafts, ...known.values()].map(({ file }) => file));
      const found = [...names].map((file) => {
        const disk = files.find((one) => one.file === file) ?? null;
        const stored = drafts.find((one) => one.file === file);
        const shown = known.get(file) ?? unreadDocument(this.session, file);
        return { document: this.revised(shown, disk, stored) ?? this.reconciled(shown, disk), stored };
      });
      this.put(found.map(({ document }) => document));
      this.recover(
        found.flatMap(({ document, stored }) =>
          stored && !known.has(document.file) ? [[document, stored] as const] : [],
        ),
      );
      this.state.setState({ loaded: true, trouble: null });
    } catch (error) {
      this.state.setState({ loaded: true, trouble: messageOf(error) });
    }
  }

  /** The draft as the handler has changed it, to follow a level's rename or move. */
  private revised(shown: LabDocument, disk: DocumentFile | null, stored?: Draft): LabDocument | undefined {
    if (!stored?.revised?.includes(digest(shown.draft))) return undefined;
    if (stored.base === shown.base && sameJson(shown.draft, stored.document)) return undefined;
    backups(this.session).adopt(stored);
    const next = stored.base === disk?.revision ? this.rebased(shown, disk) : { ...shown, disk };
    return { ...next, base: stored.base, draft: stored.document };
  }

  private restore(ticket: string): Promise<void> {
    return this.inTurn(async () => {
      const { file } = await this.session.api.call('restore', { ticket });
      await this.lookAgain();
      this.open(file);
    });
  }
}
