import type { Dirent } from 'node:fs';
import { lstat, readdir, realpath, stat } from 'node:fs/promises';
import { basename, join, posix } from 'node:path';
import { BESIDE_LEVELS, INDEX_FILE } from '../../shared/library/exportLevels';
import type { SkippedPath } from '../../shared/level/passedOver';
import { DATABASE_FILE, RECORD_FILE } from '../../shared/api/labProtocol';
import { naturalCompare } from '../../shared/level/order';
import { readCampaignFile } from './campaignFile';
import { UserError, describeFsError, explained, isMissing } from '../disk/errors';
import { STAGING_FOLDER, holdsExport } from './exportFolder';
import { IGNORE_FILE, isIgnored, rulesAbove, withRulesIn, type IgnoreRules } from './ignoreRules';
import { inBatches } from './inBatches';
import { jsonKindOf } from './jsonKind';
import { folderOf, isInside, isSkipped, kindOf, toWorkspacePath } from '../disk/paths';

/** Paths are relative to the folder, use `/`, and are in natural order. */
export interface FoundFiles {
  readonly levels: string[];
  readonly campaigns: string[];
  /** JSON that is plainly something else. */
  readonly others: string[];
  /** What may be or hold levels, but is not read. */
  readonly skipped: SkippedPath[];
  /** The outermost paths that an ignore file covers, and that lead to nothing in use. */
  readonly ignored: string[];
  /** Each link that is read, with the file that it leads to. */
  readonly links: [link: string, target: string][];
}

export function findFiles(folder: string): Promise<FoundFiles> {
  return explained(`${folder} cannot be opened`, async () => {
    const scan = new Scan(await realpath(folder));
    await scan.walk('', await rulesAbove(scan.root));
    return scan.sortOut();
  });
}

class Scan {
  private readonly files: string[] = [];
  private readonly ignored: string[] = [];
  private readonly exportFolders: string[] = [];
  private readonly skipped: SkippedPath[] = [];
  private readonly links: FoundFiles['links'] = [];

  constructor(readonly root: string) {}

  async walk(folder: string, above: IgnoreRules): Promise<void> {
    const place = join(this.root, folder);
    let entries = await readdir(place, { withFileTypes: true });
    const has = (name: string): boolean => entries.some((entry) => entry.name === name);
    const hasIndex = entries.some((entry) => entry.name === INDEX_FILE && entry.isFile());
    const rules = has(IGNORE_FILE) ? await withRulesIn(place, above) : above;
    if ((hasIndex || has(STAGING_FOLDER)) && (await holdsExport(place))) {
      entries = entries.filter(({ name }) => !BESIDE_LEVELS.includes(name));
      // An export holds copies. They are found only when it is the very folder that was asked for.
      if (folder !== '') this.exportFolders.push(folder);
    }
    // A run may be written anywhere, and its record is not a level.
    if (has(DATABASE_FILE)) entries = entries.filter(({ name }) => name !== RECORD_FILE);
    await Promise.all(entries.map((entry) => this.visit(posix.join(folder, entry.name), entry, rules)));
  }

  async sortOut(): Promise<FoundFiles> {
    const campaigns = this.files.filter((file) => kindOf(file) === 'campaign').sort(naturalCompare);
    const read = await inBatches(campaigns, (file) => readCampaignFile(this.root, file));
    const listed = read.flatMap(({ chapters }) => chapters.flatMap(({ files }) => files));
    await this.addIgnoredAmong(listed);
    const isListed = new Set(listed.map((file) => file.normalize()));
    const files = [...new Set(this.files)].filter((file) => kindOf(file) === 'level').sort(naturalCompare);
    const kinds = await inBatches(files, async (file) =>
      isListed.has(file.normalize()) ? 'level' : this.kindByContent(file),
    );
    const levels = files.filter((_, i) => kinds[i] === 'level');
    const inUse = new Set([...levels, ...this.links.map(([, target]) => target)].flatMap(withFoldersAbove));
    const skipped = await inBatches(this.skipped, async (one) => {
      const isOther = async (): Promise<boolean> =>
        (await jsonKindOf(join(this.root, one.file))).kind === 'other';
      return kindOf(one.file) === 'level' && !isListed.has(one.file.normalize()) && (await isOther())
        ? []
        : [one];
    });
    return {
      levels,
      campaigns,
      others: files.filter((_, i) => kinds[i] === 'other'),
      skipped: skipped.flat().sort((a, b) => naturalCompare(a.file, b.file)),
      ignored: this.ignored.filter((path) => !inUse.has(path)).sort(naturalCompare),
      links: this.links.sort(([a], [b]) => naturalCompare(a, b)),
    };
  }

  private async visit(path: string, entry: Dirent, rules: IgnoreRules): Promise<void> {
    if (isSkipped(path)) return;
    const place = join(this.root, path);
    const isLink = entry.isSymbolicLink();
    const isFolder = (isLink ? await stat(place).catch(() => entry) : entry).isDirectory();
    if (!isFolder && kindOf(path) === null) return;
    if (isIgnored(rules, place, isFolder)) this.ignored.push(path);
    else if (isLink) await this.follow(path, isFolder);
    else if (!isFolder) this.files.push(path);
    else {
      // A folder that cannot be listed must not keep the rest from opening.
      await this.walk(path, rules).catch((error: unknown) => {
        if (error instanceof UserError) throw error;
        if (!isMissing(error)) this.skip(path, `It cannot be opened: ${describeFsError(error)}.`);
      });
    }
  }

  /** Links to folders are never followed: one that stays inside leads to files that are found anyway. */
  private async follow(path: string, isFolder: boolean): Promise<void> {
    const real = await realpath(join(this.root, path)).catch(() => null);
    if (real === null) return this.skip(path, 'It is a link that leads nowhere.');
    if (!isInside(this.root, real))
      return this.skip(path, `It is a link that leads out of the folder ${basename(this.root)}.`, isFolder);
    const target = toWorkspacePath(this.root, real);
    if (isFolder ? isSkipped(target) : kindOf(target) !== kindOf(path))
      return this.skip(path, `It is a link to ${target}, where levels are not looked for.`, isFolder);
    if (isFolder) return;
    this.files.push(path);
    this.links.push([path, target]);
  }

  private skip(file: string, reason: string, isLinkedFolder = false): void {
    this.skipped.push({ file, reason, isLinkedFolder });
  }

  /** What a campaign lists is a level, whatever an ignore file says. */
  private async addIgnoredAmong(listed: readonly string[]): Promise<void> {
    const ignored = new Set(this.ignored.map((path) => path.normalize()));
    for (const file of new Set(listed)) {
      if (kindOf(file) !== 'level' || !withFoldersAbove(file.normalize()).some((path) => ignored.has(path)))
        continue;
      const place = join(this.root, file);
      if (!(await lstat(place).catch(() => null))) continue;
      if ((await realpath(place).catch(() => null)) === place) this.files.push(file);
      else await this.follow(file, false);
    }
  }

  /** A source that was put among an export's copies is still found. */
  private async kindByContent(file: string): Promise<'level' | 'other' | 'copy'> {
    const { kind, exportedFolder } = await jsonKindOf(join(this.root, file));
    if (kind === 'other') return kind;
    const isCopy =
      exportedFolder !== undefined &&
      this.exportFolders.some((one) => `${one}/${exportedFolder}` === folderOf(file));
    return isCopy ? 'copy' : 'level';
  }
}

function withFoldersAbove(path: string): string[] {
  return path === '' ? [] : [path, ...withFoldersAbove(folderOf(path))];
}
