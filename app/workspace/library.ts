import { lstat, readFile, stat, unlink } from 'node:fs/promises';
import { dirname, posix } from 'node:path';
import type { LevelFile } from '../../shared/api/protocol';
import type { JsonObject } from '../../shared/base/json';
import { nameOf } from '../../shared/level/envelope';
import { fileStem } from '../../shared/level/fileName';
import type { Catalogue } from '../../shared/core/catalogue';
import { retryWhileLocked, writeAtomically } from '../disk/atomicWrite';
import { makeFolder } from '../disk/makeFolder';
import { Campaigns } from './campaigns';
import type { Drafts } from './drafts';
import { UserError, explained, nullIfMissing } from '../disk/errors';
import type { HandFormatting } from './formatting';
import { expectRevision, gameOf, writeLevelFile } from './levelFile';
import { foldPath, freePath, pathsIn } from '../disk/naming';
import { folderOf, kindOf, locate } from '../disk/paths';
import type { Trash } from './trash';

/** Adds and deletes levels, keeping campaigns and drafts in step. Call one method at a time. */
export class Library {
  constructor(
    private readonly root: string,
    private readonly games: { readonly all: Catalogue },
    private readonly drafts: Drafts,
    private readonly trash: Trash,
  ) {}

  /** It takes none of the names in `reserved`. */
  create(
    document: JsonObject,
    after: string | undefined,
    formatting: HandFormatting | undefined,
    reserved: readonly string[],
  ): Promise<LevelFile> {
    const failure = 'The level was not created';
    return explained(failure, async () => {
      const game = gameOf(this.games.all, document, failure);
      const campaigns = await Campaigns.find(this.root);
      const folder = after === undefined ? campaigns.folderFor(game.id) : folderOf(after);
      const stem = fileStem(nameOf(document, 'level'));
      const file = freePath(folder, stem, [...(await this.takenPaths(folder, campaigns)), ...reserved]);
      const level = await writeLevelFile(
        this.games.all,
        await this.makeRoomFor(file),
        file,
        document,
        null,
        formatting,
      );
      await (after === undefined ? campaigns.addLast(file) : campaigns.addAfter(file, after)).catch(
        staysUnsorted,
      );
      return level;
    });
  }

  remove(file: string, base: string | null): Promise<string> {
    return explained(`${file} was not deleted`, async () => {
      const path = await locate(this.root, file);
      const stats = await stat(path).catch(nullIfMissing);
      if (stats && !stats.isFile())
        throw new UserError(`${file} was not deleted: it is not an ordinary file.`);
      if (stats) await expectRevision(this.games.all, path, file, base);
      const bytes = stats && (await readFile(path));
      const campaigns = await Campaigns.find(this.root);
      const places = campaigns.withNeighbours(
        { file, places: await campaigns.withComments(campaigns.placesOf(file)) },
        await this.trash.absent(),
      );
      const ticket = await this.trash.put({ file, bytes, places, draft: await this.drafts.get(file) });
      try {
        // The campaign goes first, because it is the easier of the two to put back.
        await campaigns.drop(file);
        if (stats) {
          await retryWhileLocked(async () => {
            await expectRevision(this.games.all, path, file, base);
            await unlink(path);
          });
        }
      } catch (error) {
        await campaigns.addAt(file, places).catch(staysUnsorted);
        await this.trash.discard(ticket);
        throw error;
      }
      await this.drafts.drop(file);
      return ticket;
    });
  }

  /** Under its old name, or the next free one if that has been taken since. */
  restore(ticket: string): Promise<string> {
    return explained('Nothing was restored', async () => {
      const campaigns = await Campaigns.find(this.root);
      await this.pinPlaces(campaigns);
      const { file: old, bytes, places, draft } = await this.trash.get(ticket);
      const folder = folderOf(old);
      const isOnDisk = (await pathsIn(this.root, folder)).some((path) => foldPath(path) === foldPath(old));
      const clashes =
        (bytes ?? draft) && kindOf(old) !== 'campaign' && (isOnDisk || (await this.drafts.get(old)));
      const file = clashes
        ? freePath(folder, posix.parse(old).name, await this.takenPaths(folder, campaigns))
        : old;
      if (bytes) {
        const path = await this.makeRoomFor(file);
        await writeAtomically(path, bytes, () => expectFree(path, file));
      }
      if (draft) await this.drafts.keep({ ...draft, file });
      await campaigns.addAt(file, places).catch(staysUnsorted);
      await this.trash.discard(ticket);
      return file;
    });
  }

  /** Makes the folder for a new file, but never brings back a workspace that has been moved or deleted. */
  async makeRoomFor(file: string): Promise<string> {
    const path = await locate(this.root, file);
    await stat(this.root);
    await makeFolder(dirname(path));
    return path;
  }

  /** A stored place may be an index alone, which holds only until the first level comes back out of turn. */
  private async pinPlaces(campaigns: Campaigns): Promise<void> {
    const absent = await this.trash.absent();
    for (const one of absent.filter(({ places }) => places.some(({ among }) => !among)))
      await this.trash.setPlaces(one.ticket, campaigns.withNeighbours(one, absent));
  }

  /** A missing level's name stays taken: its file may come back with a branch, and it may have a draft. */
  async takenPaths(folder: string, campaigns: Campaigns): Promise<string[]> {
    const drafts = await this.drafts.all();
    return [
      ...(await pathsIn(this.root, folder)),
      ...campaigns.listedFiles(),
      ...drafts.map(({ file }) => file),
    ];
  }
}

export async function expectFree(path: string, file: string): Promise<void> {
  if (await lstat(path).catch(nullIfMissing))
    throw new UserError(`Another program has just made ${file}. Try again.`);
}

/** The level is safely on disk. If its campaign cannot be written, the library shows it as unsorted. */
function staysUnsorted(): void {}
