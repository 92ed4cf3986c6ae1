import { createHash } from 'node:crypto';
import { chunk } from 'es-toolkit';
import type { GitChange, GitChanges } from '../../shared/api/gitProtocol';
import type { LevelFile } from '../../shared/api/protocol';
import { sameJson, type JsonObject } from '../../shared/base/json';
import type { Catalogue } from '../../shared/core/catalogue';
import { designOf } from '../../shared/level/envelope';
import { parseObject } from '../../shared/level/parseJson';
import { MAX_LEVEL_BYTES } from '../../shared/level/read';
import { assertLevelPath, folderOf, kindOf, locate } from '../disk/paths';
import { readSnapshot, snapshotOf, type Snapshot } from '../disk/snapshot';
import { contentsOf, lastCommit, type Commit, type StoredFile } from './git';
import { inBatches } from './inBatches';
import { toLevelFile } from './levelFile';
import { findFiles } from './scan';

/** So many of the largest levels fit in one answer of git's. */
const AT_ONCE = 60;
const SHA1_DIGITS = 40;

/** Git is a comfort, so a folder in which it cannot be asked is like one with no repository. */
const noGit = (): null => null;

export async function gitChanges(
  root: string,
  games: Catalogue,
  files?: readonly string[],
): Promise<GitChanges | null> {
  const commit = await lastCommit(root).catch(noGit);
  if (!commit) return null;
  const levels = files?.filter((file) => kindOf(file) === 'level') ?? (await findFiles(root)).levels;
  const changes: Record<string, GitChange> = {};
  for (const batch of chunk(levels, AT_ONCE)) {
    const found = await changesAmong(root, games, commit, batch).catch(noGit);
    if (!found) return null;
    Object.assign(changes, found);
  }
  return { commit: commit.id, changes };
}

export async function committedLevel(
  root: string,
  games: Catalogue,
  file: string,
): Promise<LevelFile | null> {
  assertLevelPath(file);
  const stored = (await lastCommit(root).catch(noGit))?.files.get(file.normalize());
  const contents = mayBeLevel(stored) && (await contentsOf(root, [stored]).catch(noGit));
  return contents ? toLevelFile(games, file, snapshotOf(contents[0])) : null;
}

async function changesAmong(
  root: string,
  games: Catalogue,
  commit: Commit,
  files: readonly string[],
): Promise<Record<string, GitChange>> {
  const changes: Record<string, GitChange> = {};
  const looked = await inBatches(files, async (file) => {
    const saved = await locate(root, file).then(readSnapshot, () => null);
    const stored = commit.files.get(file.normalize());
    if (!saved?.bytes) return [];
    if (!stored && !isInSubmodule(commit, file)) changes[file] = 'new';
    return mayBeLevel(stored) && !hasBytes(stored, saved.bytes) ? [{ file, saved, stored }] : [];
  });
  const differing = looked.flat();
  if (differing.length === 0) return changes;
  const contents = await contentsOf(
    root,
    differing.map(({ stored }) => stored),
  );
  for (const [i, { file, saved }] of differing.entries()) {
    const [before, after] = [snapshotOf(contents[i]), saved].map((one) => designIn(games, file, one));
    // What a filter stored, such as a pointer to a large file, says nothing of the level.
    if (before && !sameJson(before, after)) changes[file] = 'changed';
  }
  return changes;
}

/** A game that is not trusted yet reads no level, so its files are compared as they are typed. */
function designIn(games: Catalogue, file: string, snapshot: Snapshot): JsonObject | undefined {
  const { document } = toLevelFile(games, file, snapshot);
  if (document) return designOf(document);
  if (!('text' in snapshot)) return undefined;
  const parsed = parseObject(snapshot.text);
  return parsed.problem === undefined ? designOf(parsed.value) : undefined;
}

function mayBeLevel(stored: StoredFile | undefined): stored is StoredFile {
  return (stored?.size ?? Infinity) <= MAX_LEVEL_BYTES;
}

function isInSubmodule(commit: Commit, path: string): boolean {
  const folder = folderOf(path);
  return (
    folder !== '' && (commit.files.get(folder.normalize())?.size === null || isInSubmodule(commit, folder))
  );
}

function hasBytes({ id }: StoredFile, bytes: Uint8Array): boolean {
  const hash = createHash(id.length === SHA1_DIGITS ? 'sha1' : 'sha256');
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id;
}
