import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  readdirSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve, sep } from 'node:path';
import { onTestFinished } from 'vitest';
import { Workspace } from '../../app/workspace/workspace';
import type { JsonObject } from '../../shared/base/json';
import { newLevel } from '../../shared/level/envelope';
import { writeLevel } from '../../shared/level/write';
import { PLAYABLE_GAMES } from '../../shared/games/playable';

export const ROOT = resolve(import.meta.dirname, '../..');
export const DIST = resolve(ROOT, process.env.LEVELWRIGHT_DIST ?? 'dist');
export const [GAME] = PLAYABLE_GAMES;
/** Windows has no pipes in folders and no modes, and makes links only for administrators. */
export const POSIX = process.platform !== 'win32';
/** How long `expect.poll` and `vi.waitFor` keep looking on a busy machine. */
export const PATIENCE = { timeout: 30_000 };

export type Files = Record<string, string | Uint8Array>;

export const level = (name: string, fields: JsonObject = {}) => ({ ...newLevel(GAME, name), ...fields });
export const levelText = (name: string, fields: JsonObject = {}) => writeLevel(GAME, level(name, fields));

export function campaignText(...chapters: string[][]) {
  const listed = chapters.map((levels, index) => ({ name: `Part ${index + 1}`, levels }));
  return JSON.stringify({ format: 1, game: GAME.id, name: 'Tour', chapters: listed });
}

/** A temporary folder that is removed when the test ends. */
export function folderWith(files: Files = {}) {
  const root = realpathSync.native(mkdtempSync(join(tmpdir(), 'levelwright-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true, maxRetries: 5 }));
  const path = (file: string) => join(root, file);
  const write = (file: string, content: string | Uint8Array) => {
    mkdirSync(dirname(path(file)), { recursive: true });
    writeFileSync(path(file), content);
  };
  for (const [file, content] of Object.entries(files)) write(file, content);
  return {
    root,
    path,
    write,
    text: (file: string) => readFileSync(path(file), 'utf8'),
    /** Every file, hidden ones included. */
    files: () =>
      readdirSync(root, { recursive: true, encoding: 'utf8' })
        .filter((file) => !statSync(path(file)).isDirectory())
        .map((file) => file.replaceAll(sep, '/'))
        .sort(),
  };
}

export async function openWorkspace(folder: string, home: string) {
  const workspace = await Workspace.open(folder, home);
  onTestFinished(() => workspace.close());
  return workspace;
}

export async function workspaceWith(files: Files = {}) {
  const [disk, home] = [folderWith(files), folderWith()];
  const workspace = await openWorkspace(disk.root, home.root);
  return {
    disk,
    home,
    workspace,
    revision: async (file: string) => (await workspace.read([file]))[0].revision,
    chapters: async () => (await workspace.list()).campaigns[0].chapters.map(({ files }) => files),
  };
}
