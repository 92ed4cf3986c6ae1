import { mkdir, readFile, readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { RECORD_FILE, RUNS_FOLDER, type StoredRun } from '../../shared/api/labProtocol';
import { DATABASE_FILE } from '../../shared/lab/files/runFiles';
import { fileStem } from '../../shared/level/fileName';
import { assertRunReplaceable } from '../outputs/runOutput';
import { writeAtomically } from '../disk/atomicWrite';
import { toDocumentFile } from './documents';
import { UserError, codeOf, explained, nullIfMissing } from '../disk/errors';
import { inBatches } from './inBatches';
import { foldPath } from '../disk/naming';
import { locateInside } from '../disk/paths';
import type { KeyedQueue } from '../disk/queue';
import { readSnapshot } from '../disk/snapshot';
import type { Trash } from './trash';

const TURN = 'runs';

/** The folders in `runs/`. One counts as a run once it has its record, so a writer stores that last. */
export class Runs {
  constructor(
    private readonly root: string,
    private readonly queue: KeyedQueue,
    private readonly trash: Trash,
  ) {}

  list(): Promise<StoredRun[]> {
    return explained(`${RUNS_FOLDER} cannot be opened`, async () => {
      const runs = await inBatches(await this.names(), (run) => this.describe(run).catch(() => null));
      return runs.filter((run) => run !== null);
    });
  }

  create(name: string): Promise<string> {
    return this.inTurn('The run was not kept', () => this.claim(fileStem(name.trim() || 'run')));
  }

  read(run: string, file: string): Promise<Uint8Array<ArrayBuffer>> {
    return explained(`${RUNS_FOLDER}/${run}/${file} cannot be read`, async () => {
      const path = await this.locate(run, file);
      if (!(await stat(path)).isFile()) throw new Error('it is not an ordinary file');
      return readFile(path);
    });
  }

  /** Adds a file to a run. It never replaces one. */
  write(run: string, file: string, bytes: Uint8Array): Promise<void> {
    return this.inTurn(`${RUNS_FOLDER}/${run}/${file} was not saved`, async () => {
      const path = await this.locate(run, file);
      await writeAtomically(path, bytes, async () => {
        if (await stat(path).catch(nullIfMissing)) throw new Error('the run has that file already');
      });
    });
  }

  /** `replace`, for a writer that goes on to write all of the run's files. Its first, the database, is refused for them all. */
  async rewrite(run: string, file: string, bytes: Uint8Array, revision: string): Promise<string | undefined> {
    if (file === DATABASE_FILE)
      await assertRunReplaceable(await this.locate(run), { imported: true, isUpdate: true });
    return this.replace(run, file, bytes, revision);
  }

  /** Writes over a file, unless the run has changed since `revision`. Gives the new revision. */
  replace(run: string, file: string, bytes: Uint8Array, revision: string): Promise<string | undefined> {
    return this.inTurn(`${RUNS_FOLDER}/${run}/${file} was not saved`, async () => {
      await writeAtomically(await this.locate(run, file), bytes, async () => {
        if ((await this.describe(run))?.revision !== revision)
          throw new Error('another program changed the run meanwhile');
      });
      return (await this.describe(run))?.revision;
    });
  }

  remove(run: string): Promise<string> {
    return this.inTurn(`${RUNS_FOLDER}/${run} was not deleted`, async () =>
      this.trash.putFolder(await this.locate(run), run),
    );
  }

  /** Passes the trash by. Only a folder that is listed as a run has a revision. */
  erase(run: string, revision: string): Promise<void> {
    return this.inTurn(`${RUNS_FOLDER}/${run} was not deleted`, async () => {
      if ((await this.describe(run))?.revision !== revision)
        throw new Error('another program changed the run meanwhile');
      await rm(await this.locate(run), { recursive: true });
    });
  }

  restore(ticket: string): Promise<string> {
    return this.inTurn('The run was not restored', async () => {
      const run = await this.claim(await this.trash.folderName(ticket));
      await this.trash.takeFolder(ticket, await this.locate(run));
      return run;
    });
  }

  private async describe(run: string): Promise<StoredRun | null> {
    const snapshot = await readSnapshot(await this.locate(run, RECORD_FILE));
    if (!snapshot) return null;
    const { document: record, problem } = toDocumentFile(RECORD_FILE, snapshot);
    const folder = await this.locate(run);
    const files = (await readdir(folder)).filter(isPlainName).sort();
    const stats = await Promise.all(files.map((file) => stat(join(folder, file)).catch(() => null)));
    const bytes = stats.reduce((sum, one) => sum + (one?.size ?? 0), 0);
    const written = Math.max(...stats.map((one) => one?.mtimeMs ?? 0));
    return { run, revision: `${snapshot.revision}-${bytes}-${written}`, record, problem, files, bytes };
  }

  /** Makes the first free folder of `stem`, `stem-2`… A workspace that is gone is never brought back. */
  private async claim(stem: string): Promise<string> {
    await stat(this.root);
    await mkdir(await locateInside(this.root, RUNS_FOLDER), { recursive: true });
    const taken = new Set((await this.names()).map(foldPath));
    for (let count = 1; ; count++) {
      const run = count === 1 ? stem : `${stem}-${count}`;
      if (taken.has(foldPath(run))) continue;
      try {
        await mkdir(await this.locate(run));
        return run;
      } catch (error) {
        if (codeOf(error) !== 'EEXIST') throw error;
      }
    }
  }

  private async names(): Promise<string[]> {
    const names = await readdir(await locateInside(this.root, RUNS_FOLDER)).catch(nullIfMissing);
    return (names ?? []).filter(isPlainName);
  }

  private locate(...names: string[]): Promise<string> {
    const path = [RUNS_FOLDER, ...names].join('/');
    if (!names.every(isPlainName)) throw new UserError(`${path} is not part of a run of this workspace.`);
    return locateInside(this.root, path);
  }

  private inTurn<T>(failure: string, work: () => Promise<T>): Promise<T> {
    return this.queue.run([TURN], () => explained(failure, work));
  }
}

function isPlainName(name: string): boolean {
  const misleading = process.platform === 'win32' ? /[/\\:\0]/ : /[/\0]/;
  return name !== '' && !name.startsWith('.') && !misleading.test(name);
}
