import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { JsonObject } from '../../shared/base/json';
import { explained } from '../disk/errors';
import { KeyedQueue } from '../disk/queue';
import { jsonObject, readRecord, writeRecord } from '../disk/userData';

const RECENT_KEPT = 10;
const queue = new KeyedQueue();

/** Merges `set` into the stored preferences, and returns them all. */
export function mergePreferences(home: string, set?: JsonObject): Promise<JsonObject> {
  const path = join(home, 'preferences.json');
  return queue.run([path], async () => {
    const stored = await readRecord(path, z.object({ preferences: jsonObject }));
    const preferences = { ...stored?.preferences, ...set };
    if (set) await explained('Your settings were not saved', () => writeRecord(path, { preferences }));
    return preferences;
  });
}

/** Newest first. Folders that are away (an unplugged disk) are left out but not forgotten. */
export async function recentWorkspaces(home: string): Promise<string[]> {
  const folders = await readRecent(home);
  const stats = await Promise.all(folders.map((folder) => stat(folder).catch(() => null)));
  return folders.filter((_folder, index) => stats[index]?.isDirectory());
}

export async function lastWorkspace(home: string): Promise<string | null> {
  return (await recentWorkspaces(home)).at(0) ?? null;
}

/** Never fails: a workspace opens even when the list cannot be written. */
export function rememberWorkspace(home: string, folder: string): Promise<void> {
  return queue.run([recentPath(home)], async () => {
    const folders = [...new Set([folder, ...(await readRecent(home))])].slice(0, RECENT_KEPT);
    await writeRecord(recentPath(home), { folders }).catch(() => undefined);
  });
}

async function readRecent(home: string): Promise<string[]> {
  return (await readRecord(recentPath(home), z.object({ folders: z.array(z.string()) })))?.folders ?? [];
}

function recentPath(home: string): string {
  return join(home, 'recent.json');
}
