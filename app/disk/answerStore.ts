import { createHash } from 'node:crypto';
import { lstat, readFile, readdir, rm, utimes, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { makePrivateFolder } from './userData';

export const ANSWER_KEY = /^[0-9a-f]{64}$/;

const MOST_BYTES = 64 * 2 ** 20;
/** A folder for each first digit of a key, so that making room looks at a sixteenth of the files. */
const SHELVES = 16;
/** What the smallest file takes on a disk. */
const BLOCK = 4096;
const CHECKSUM_LENGTH = 64;

/**
 * The solver's answers in the user's data folder, a file each. A file counts only if its checksum fits its key and
 * its text, so writers need no lock and no flush. Nothing here fails: an answer that is lost is worked out again.
 */
export class AnswerStore {
  private readonly folder: string;
  private readonly isOff = process.env.LEVELWRIGHT_ANSWERS === 'off';
  private readonly shelfBytes: number;
  /** By shelf, the bytes that this process may add before it looks at the folder again. */
  private readonly room = new Map<string, number>();
  private writing = Promise.resolve();

  constructor(home: string, mostBytes = MOST_BYTES) {
    this.folder = join(home, 'answers');
    this.shelfBytes = mostBytes / SHELVES;
  }

  async read(key: string): Promise<object | null> {
    if (this.isOff) return null;
    const path = join(this.folder, key[0], key);
    const text = await readFile(path, 'utf8').catch(() => '');
    const json = text.slice(CHECKSUM_LENGTH + 1);
    if (!text.startsWith(`${checksum(key, json)}\n`)) return null;
    // Those that were used longest ago are the first to go.
    const now = new Date();
    await utimes(path, now, now).catch(() => undefined);
    return JSON.parse(json) as object;
  }

  /** Writes are made in turn, so the last one resolves after all. */
  write(key: string, answer: object): Promise<void> {
    if (this.isOff) return Promise.resolve();
    return (this.writing = this.writing.then(() => this.put(key, answer)).catch(() => undefined));
  }

  private async put(key: string, answer: object): Promise<void> {
    const json = JSON.stringify(answer);
    const text = `${checksum(key, json)}\n${json}`;
    const bytes = onDisk(Buffer.byteLength(text));
    if (bytes > this.shelfBytes / 4) return;
    const shelf = join(this.folder, key[0]);
    const known = this.room.get(shelf) ?? 0;
    // After a failure the folder is looked at afresh, as it may have been deleted.
    this.room.delete(shelf);
    const room = known >= bytes ? known : await this.makeRoom(shelf);
    try {
      await writeFile(join(shelf, key), text);
    } catch (error) {
      // A full disk is not left fuller.
      await rm(join(shelf, key), { force: true });
      throw error;
    }
    this.room.set(shelf, room - bytes);
  }

  /** Leaves a quarter of the shelf free, and gives that much. */
  private async makeRoom(shelf: string): Promise<number> {
    await makePrivateFolder(shelf);
    const paths = (await readdir(shelf))
      .filter((name) => ANSWER_KEY.test(name))
      .map((name) => join(shelf, name));
    const found = await Promise.all(
      // Another process may be making room too.
      paths.map((path) =>
        lstat(path).then(
          ({ size, mtimeMs }) => [{ path, size, mtimeMs }],
          () => [],
        ),
      ),
    );
    let kept = 0;
    for (const { path, size } of found.flat().sort((a, b) => b.mtimeMs - a.mtimeMs)) {
      kept += onDisk(size);
      if (kept > this.shelfBytes * 0.75) await rm(path, { force: true });
    }
    return this.shelfBytes / 4;
  }
}

function checksum(key: string, json: string): string {
  return createHash('sha256').update(key).update(json).digest('hex');
}

function onDisk(bytes: number): number {
  return Math.max(1, Math.ceil(bytes / BLOCK)) * BLOCK;
}
