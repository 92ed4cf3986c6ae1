import { readdir, rm } from 'node:fs/promises';
import { posix } from 'node:path';
import { digest } from '../../shared/check/report';
import type { DocumentFile, LabRoutes } from '../../shared/api/labProtocol';
import type { Draft } from '../../shared/api/draft';
import { sameJson, type JsonObject } from '../../shared/base/json';
import { DIRECTOR_FORMAT } from '../../shared/directors/schema';
import { writeDirector } from '../../shared/directors/write';
import { writeExperiment } from '../../shared/lab/experiment';
import { filesNamedBy } from '../../shared/lab/references';
import { documentFolderOf, type DocumentFolder } from '../../shared/level/documentFolder';
import { fileStem } from '../../shared/level/fileName';
import { FORMAT, newerFormatProblem } from '../../shared/level/format';
import { naturalCompare } from '../../shared/level/order';
import { parseObject } from '../../shared/level/parseJson';
import { MAX_LEVEL_BYTES } from '../../shared/level/read';
import { retryWhileLocked, writeAtomically } from '../disk/atomicWrite';
import { spellingsOf } from '../disk/documentFolders';
import type { Drafts } from './drafts';
import { Conflict, UserError, explained, nullIfMissing } from '../disk/errors';
import { inBatches } from './inBatches';
import { isFromNewerVersion } from './levelFile';
import type { Library } from './library';
import { freePath, pathsIn } from '../disk/naming';
import { kindOf, locate, locateInside } from '../disk/paths';
import type { KeyedQueue } from '../disk/queue';
import { patchedBytes, readSnapshot, snapshotOf, type Snapshot } from '../disk/snapshot';
import type { Trash } from './trash';

interface Parts {
  readonly queue: KeyedQueue;
  readonly drafts: Drafts;
  readonly trash: Trash;
  readonly library: Library;
}

const FILES = 'documents';
/** The queue's key for every draft that is not a level's. */
export const FORM_DRAFTS = 'form drafts';

/** The JSON files in `experiments/` and `directors/`. */
export class Documents {
  constructor(
    private readonly root: string,
    private readonly parts: Parts,
  ) {}

  list(folder: DocumentFolder): Promise<LabRoutes['documents']['output']> {
    return this.parts.queue.run([FILES, FORM_DRAFTS], () => this.read(folder));
  }

  /** The new file has the comments and spellings of `copyOf`. */
  create(folder: DocumentFolder, document: JsonObject, copyOf?: string): Promise<DocumentFile> {
    return this.parts.queue.run([FILES], () =>
      explained(`Nothing could be added to ${folder}`, async () => {
        const drafted = (await this.parts.drafts.all()).map(({ file }) => file);
        // An experiment that names a deleted director must not go on with another.
        const experiments = await this.read('experiments').catch(() => ({ files: [], drafts: [] }));
        const named = [...experiments.files, ...experiments.drafts].flatMap((one) =>
          filesNamedBy(one.document ?? {}),
        );
        const [home] = await spellingsOf(this.root, folder);
        const taken = [...(await pathsIn(this.root, home)), ...drafted, ...named];
        const name = typeof document.name === 'string' ? document.name : '';
        if (copyOf !== undefined) assertDocumentPath(copyOf);
        const original = copyOf === undefined ? null : await readSnapshot(await locate(this.root, copyOf));
        return this.write(
          freePath(home, fileStem(name.trim() || 'untitled'), taken),
          document,
          null,
          original,
        );
      }),
    );
  }

  async save(file: string, document: JsonObject, base: string | null): Promise<DocumentFile> {
    assertDocumentPath(file);
    return this.parts.queue.run([FILES], () => this.write(file, document, base));
  }

  async remove(file: string, base: string | null): Promise<string> {
    assertDocumentPath(file);
    const { queue, drafts, trash } = this.parts;
    return queue.run([FILES, FORM_DRAFTS], () =>
      explained(`${file} was not deleted`, async () => {
        const path = await locate(this.root, file);
        const current = await expectRevision(path, file, base);
        if (current && !current.bytes) {
          throw new UserError(`${file} was not deleted, as no copy of it could be kept.`);
        }
        const draft = await drafts.get(file);
        const ticket = await trash.put({ file, bytes: current?.bytes ?? null, places: [], draft });
        await retryWhileLocked(async () => {
          await expectRevision(path, file, base);
          await rm(path, { force: true });
        });
        await drafts.drop(file);
        return ticket;
      }),
    );
  }

  /** Makes one edit to every document of a folder that can be read, and to the unsaved work on them. */
  async revise(
    folder: DocumentFolder,
    edit: (document: JsonObject, file: string) => JsonObject,
  ): Promise<void> {
    const { queue, drafts } = this.parts;
    await queue.run([FILES, FORM_DRAFTS], async () => {
      const listed = await this.read(folder);
      for (const file of new Set([...listed.files, ...listed.drafts].map((one) => one.file))) {
        const disk = listed.files.find((one) => one.file === file);
        const edited = disk?.document && edit(disk.document, file);
        const written =
          edited && !sameJson(edited, disk.document) && (await this.write(file, edited, disk.revision));
        const draft = listed.drafts.find((one) => one.file === file);
        if (!draft) continue;
        const follow = <Version extends Pick<Draft, 'base' | 'document'>>(version: Version): Version => ({
          ...version,
          document: edit(version.document, file),
          base: written && version.base === disk.revision ? written.revision : version.base,
        });
        const followed = { ...follow(draft), ...(draft.others && { others: draft.others.map(follow) }) };
        if (sameJson(followed, draft)) continue;
        await drafts.keep({ ...followed, revised: [...(draft.revised ?? []), digest(draft.document)] });
      }
    });
  }

  private async read(folder: DocumentFolder): Promise<LabRoutes['documents']['output']> {
    const files = await inBatches(await this.filesIn(folder), async (file) => {
      const path = await locate(this.root, file).catch(() => null);
      const snapshot = path === null ? null : await readSnapshot(path);
      return snapshot ? [toDocumentFile(file, snapshot)] : [];
    });
    const drafts = (await this.parts.drafts.all()).filter(({ file }) => documentFolderOf(file) === folder);
    return { files: files.flat(), drafts };
  }

  private filesIn(folder: DocumentFolder): Promise<string[]> {
    return explained(`${folder} cannot be opened`, async () => {
      const files = await inBatches(await spellingsOf(this.root, folder), async (home) => {
        const names = await readdir(await locateInside(this.root, home), { recursive: true }).catch(
          nullIfMissing,
        );
        return (names ?? []).map((name) => posix.join(home, name.replaceAll('\\', '/')));
      });
      return files
        .flat()
        .filter((file) => kindOf(file) === 'document')
        .sort(naturalCompare);
    });
  }

  private write(
    file: string,
    document: JsonObject,
    base: string | null,
    original?: Snapshot | null,
  ): Promise<DocumentFile> {
    const failure = `${file} was not saved`;
    return explained(failure, async () => {
      const current = await expectRevision(await locate(this.root, file), file, base);
      const bytes = patchedBytes(current ?? original, (text) => writeDocument(file, document, text));
      if (bytes.length > MAX_LEVEL_BYTES) throw new UserError(`${failure}: it would be over 1 MB.`);
      const written = toDocumentFile(file, snapshotOf(bytes));
      if (written.problem !== undefined) {
        throw new UserError(`${failure}, as it could not be opened again. ${written.problem}`);
      }
      const path = await this.parts.library.makeRoomFor(file);
      const onDisk = current && toDocumentFile(file, current);
      if (onDisk && sameJson(onDisk.document, written.document)) return onDisk;
      if (current && isFromNewerVersion(current, newestFormatOf(file))) {
        throw new UserError(`${failure}: the file was made by a newer version of Levelwright.`);
      }
      await writeAtomically(path, bytes, async () => void (await expectRevision(path, file, base)));
      return written;
    });
  }
}

export function writeDocument(file: string, document: JsonObject, earlier?: string): string {
  return (isDirector(file) ? writeDirector : writeExperiment)(document, earlier);
}

function isDirector(file: string): boolean {
  return documentFolderOf(file) === 'directors';
}

function newestFormatOf(file: string): number {
  return isDirector(file) ? DIRECTOR_FORMAT : FORMAT;
}

function assertDocumentPath(file: string): void {
  if (kindOf(file) !== 'document') {
    throw new UserError(`${file} is not an experiment or a director of this workspace.`);
  }
}

export function toDocumentFile(file: string, snapshot: Snapshot): DocumentFile {
  const { revision } = snapshot;
  const parsed = 'problem' in snapshot ? snapshot : parseObject(snapshot.text);
  if (!('value' in parsed)) return { file, revision, document: null, problem: parsed.problem };
  const problem = newerFormatProblem(parsed.value, newestFormatOf(file));
  if (problem !== undefined) return { file, revision, document: null, problem };
  return { file, revision, document: parsed.value };
}

async function expectRevision(path: string, file: string, base: string | null): Promise<Snapshot | null> {
  const current = await readSnapshot(path);
  if ((current?.revision ?? null) === base) return current;
  throw new Conflict(
    file,
    current && { file, revision: current.revision, game: null, document: null, findings: [] },
  );
}
