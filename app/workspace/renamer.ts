import { lstat, rename, rm } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { z } from 'zod';
import { RECORD_FILE, RUNS_FOLDER } from '../../shared/api/labProtocol';
import { sameJson } from '../../shared/base/json';
import { messageOf } from '../../shared/base/text';
import { readRecord as readRunRecord } from '../../shared/lab/files/storedRun';
import {
  experimentAfter,
  filesNamedBy,
  filesPlayedIn,
  isSameFile,
  type Renaming,
} from '../../shared/lab/references';
import { CAMPAIGN_FILE } from '../../shared/level/campaign';
import { nameOf } from '../../shared/level/envelope';
import { baseName, fileStem } from '../../shared/level/fileName';
import type { Catalogue } from '../../shared/core/catalogue';
import { retryWhileLocked } from '../disk/atomicWrite';
import { Campaigns } from './campaigns';
import type { Documents } from './documents';
import type { Drafts } from './drafts';
import { UserError, codeOf, explained, nullIfMissing } from '../disk/errors';
import { toLevelFile } from './levelFile';
import { expectFree, type Library } from './library';
import { foldPath, freePath } from '../disk/naming';
import { folderOf, kindOf, locate } from '../disk/paths';
import { RenameHistory, renamingSchema } from './renameHistory';
import { renameInRuns } from './renameInRuns';
import type { Runs } from './runs';
import { digest, readSnapshot } from '../disk/snapshot';
import type { Trash } from './trash';
import { readRecord, writeRecord } from '../disk/userData';

interface Parts {
  readonly games: { readonly all: Catalogue };
  readonly library: Library;
  readonly drafts: Drafts;
  readonly documents: Documents;
  readonly runs: Runs;
  readonly trash: Trash;
}

/** Unity keeps an asset's identity in a file of this ending beside it. */
const META = '.meta';
/** Its `title` is the old one. */
const journalSchema = renamingSchema.extend({ pid: z.int().min(1) });

/**
 * Renames a level's file with all that names it. The file itself moves last, so until then a rename is taken
 * back by carrying everything the other way. That is exact, because the new name is one that nothing mentions.
 * Call one method at a time, in the library's turn.
 */
export class Renamer {
  private readonly journal: string;
  private readonly history: RenameHistory;

  constructor(
    private readonly root: string,
    home: string,
    private readonly parts: Parts,
  ) {
    this.journal = join(home, 'renames', `${digest(root)}.json`);
    this.history = new RenameHistory(home, root, parts.trash);
  }

  /** The files that experiments and runs name. A level that took a deleted one's name would take its results too. */
  async mentioned(): Promise<string[]> {
    const { documents, runs } = this.parts;
    const { files, drafts } = await documents.list('experiments').catch(() => ({ files: [], drafts: [] }));
    const records = (await runs.list().catch(() => [])).map(({ record }) => readRunRecord(record));
    return [
      ...[...files, ...drafts].flatMap(({ document }) => filesNamedBy(document ?? {})),
      ...records.flatMap((read) => ('record' in read ? filesPlayedIn(read.record) : [])),
    ];
  }

  /** The file that `move` would make. It refuses whatever `move` can refuse before it starts. */
  target(from: string, name: string): Promise<string> {
    return explained(`${from} was not renamed`, async () => {
      const { library, documents, runs } = this.parts;
      await lstat(await locate(this.root, from));
      const campaigns = await Campaigns.find(this.root);
      const taken = [...(await library.takenPaths(folderOf(from), campaigns)), ...(await this.mentioned())]
        .map((path) => (path.endsWith(META) ? path.slice(0, -META.length) : path))
        .filter((path) => !isSameFile(path, from));
      const to = freePath(folderOf(from), fileStem(name), taken);
      // A change of case alone is not worth a rename that git misses on Windows and macOS.
      if (foldPath(to) === foldPath(from)) return from;

      const { files } = await documents.list('experiments');
      const damagedRuns = (await runs.list()).map(({ run, record, problem }) => ({
        file: `${RUNS_FOLDER}/${run}/${RECORD_FILE}`,
        problem: record ? readRunRecord(record).problem : problem,
      }));
      for (const { file, problem } of [...campaigns.unreadable(), ...files, ...damagedRuns]) {
        if (problem === undefined || !(await this.mayName(file, from))) continue;
        throw new UserError(
          `${from} cannot be renamed until ${file} can be read, as that may name it. ${problem}`,
        );
      }
      return to;
    });
  }

  async move(from: string, name: string): Promise<string> {
    await this.recover();
    const to = await this.target(from, name);
    if (to === from) return from;
    return explained(`${from} was not renamed`, async () => {
      const [source, target] = [await locate(this.root, from), await locate(this.root, to)];
      const snapshot = await readSnapshot(source);
      const title = nameOf(snapshot && toLevelFile(this.parts.games.all, from, snapshot).document, from);
      await writeRecord(this.journal, { workspace: this.root, from, to, title, pid: process.pid });
      try {
        await this.carry({ from, to, title: name });
        await retryWhileLocked(async () => {
          await expectFree(target, to);
          await rename(source, target);
        });
      } catch (error) {
        await this.takeBack({ from, to, title }).catch((second: unknown) => {
          throw new UserError(
            `${messageOf(error)} Some files still have the new name, and are put back when the folder is next opened. ${messageOf(second)}`,
          );
        });
        throw error;
      }
      await rm(this.journal).catch(() => undefined);
      return to;
    });
  }

  /** Brings an experiment that has come out of the trash up to date with the renames since it went in. */
  async catchUpFile(ticket: string, file: string): Promise<void> {
    const missed = await this.history.missedBy(ticket);
    if (missed.length === 0 || kindOf(file) !== 'document') return;
    await this.parts.documents.revise('experiments', (experiment, own) =>
      own === file ? missed.reduce((edited, one) => experimentAfter(edited, one), experiment) : experiment,
    );
  }

  async catchUpRun(ticket: string, run: string): Promise<void> {
    for (const renaming of await this.history.missedBy(ticket))
      await renameInRuns(this.parts.runs, renaming, run);
  }

  /** Takes back a rename that was cut short, unless another running copy is still at it. */
  async recover(): Promise<void> {
    const left = await readRecord(this.journal, journalSchema);
    if (!left || (left.pid !== process.pid && isRunning(left.pid))) return;
    if (await lstat(await locate(this.root, left.from)).catch(nullIfMissing)) await this.takeBack(left);
    else await rm(this.journal, { force: true });
  }

  private async takeBack({ from, to, title }: Renaming): Promise<void> {
    await this.carry({ from: to, to: from, title });
    await rm(this.journal, { force: true });
  }

  /** Each step changes only what names `from`, so it can be done again, or undone from any point. */
  private async carry(renaming: Renaming): Promise<void> {
    const { from, to } = renaming;
    const { documents, runs, drafts, trash } = this.parts;
    await (await Campaigns.find(this.root)).rename(from, to);
    await documents.revise('experiments', (experiment) => experimentAfter(experiment, renaming));
    await renameInRuns(runs, renaming);
    const moved = (file: string): string => (isSameFile(file, from) ? to : file);
    for (const { ticket, places } of await trash.absent()) {
      const carried = places.map(({ among, ...place }) => ({
        ...place,
        among: among && { ...among, before: among.before.map(moved), after: among.after.map(moved) },
      }));
      if (!sameJson(carried, places)) await trash.setPlaces(ticket, carried);
    }
    await this.history.add(renaming);
    const draft = await drafts.get(from);
    if (draft) {
      await drafts.keep({ ...draft, file: to });
      await drafts.drop(from);
    }
    const [meta, newMeta] = [from, to].map((file) => join(this.root, file + META));
    if (await lstat(meta).catch(nullIfMissing)) await retryWhileLocked(() => rename(meta, newMeta));
  }

  /** A file that cannot be parsed may name the level if it has its name in it, or cannot even be looked at. */
  private async mayName(file: string, level: string): Promise<boolean> {
    const snapshot = await readSnapshot(join(this.root, file));
    if (!snapshot || 'problem' in snapshot) return snapshot !== null;
    const isItsCampaign = foldPath(file) === foldPath(posix.join(folderOf(level), CAMPAIGN_FILE));
    return isItsCampaign || foldPath(snapshot.text).includes(foldPath(baseName(level)));
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}
