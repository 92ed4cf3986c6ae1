import { realpath, stat } from 'node:fs/promises';
import { basename, dirname, isAbsolute, join, posix, relative, sep } from 'node:path';
import { CAMPAIGN_FILE } from '../../shared/level/campaign';
import { documentFolderOf } from '../../shared/level/documentFolder';
import { UserError, explained, nullIfMissing } from './errors';

/** With those of documents, the top folders of a workspace whose JSON files are not levels. */
const RESERVED_FOLDERS = new Set(['games', 'runs']);

/** Whether a workspace path, file or folder, lies where levels are not looked for. `..` counts as hidden. */
export function isSkipped(path: string): boolean {
  const parts = path.split('/');
  return RESERVED_FOLDERS.has(parts[0]) || documentFolderOf(path) !== undefined || parts.some(isHidden);
}

export function isHidden(name: string): boolean {
  return name.startsWith('.') || name === 'node_modules';
}

/** Whether a workspace path, file or folder, lies where experiments and directors are kept. */
export function holdsDocuments(path: string): boolean {
  return documentFolderOf(path) !== undefined && !path.split('/').some(isHidden);
}

/** What a workspace path names, going by its spelling alone. */
export function kindOf(path: string): 'level' | 'campaign' | 'document' | null {
  const parts = path.split('/');
  // On Windows a backslash is a second separator, and a colon names a drive or a hidden stream.
  const misleading = path.includes('\0') || (sep === '\\' && /[\\:]/.test(path));
  if (misleading || parts.includes('') || !/\.json$/i.test(path)) return null;
  if (isSkipped(path)) return holdsDocuments(path) ? 'document' : null;
  return parts.at(-1)?.toLowerCase() === CAMPAIGN_FILE ? 'campaign' : 'level';
}

/** The folder of a workspace path; empty for the workspace itself. */
export function folderOf(path: string): string {
  return path.includes('/') ? posix.dirname(path) : '';
}

export function toWorkspacePath(root: string, absolutePath: string): string {
  return relative(root, absolutePath).split(sep).join('/');
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== '..' && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

export function assertLevelPath(file: string): void {
  if (kindOf(file) !== 'level') throw new UserError(`${file} is not a level file of this workspace.`);
}

/** Where a level or campaign is on disk. `root` must be a real path. The file need not exist. */
export async function locate(root: string, file: string): Promise<string> {
  const real = await realInside(root, file);
  const kind = kindOf(file);
  if (kind === null || kindOf(toWorkspacePath(root, real)) !== kind) {
    throw new UserError(`${file} is not a ${kind ?? 'level'} file of this workspace.`);
  }
  return join(root, file);
}

/** Where any workspace path is on disk, provided that no link leads it outside. It need not exist. */
export async function locateInside(root: string, file: string): Promise<string> {
  await realInside(root, file);
  return join(root, file);
}

async function realInside(root: string, file: string): Promise<string> {
  const real = await explained(`${file} cannot be reached`, () => realLocation(join(root, file)));
  if (!isInside(root, real)) throw new UserError(`${file} is a link that leads out of the workspace.`);
  return real;
}

/** The path with the links resolved in as much of it as exists. */
export async function realLocation(path: string): Promise<string> {
  const real = await realpath(path).catch(nullIfMissing);
  if (real !== null || dirname(path) === path) return real ?? path;
  return join(await realLocation(dirname(path)), basename(path));
}

/** The real path of a folder that the user named. Drafts are filed under it, however it was spelled. */
export function workspaceRoot(folder: string): Promise<string> {
  return explained(`${folder} cannot be opened`, async () => {
    const root = await realpath(folder).catch(nullIfMissing);
    if (root === null) throw new UserError(`There is no folder at ${folder}.`);
    if (!(await stat(root)).isDirectory())
      throw new UserError(`${folder} is a file. Open the folder that holds it.`);
    return root;
  });
}
