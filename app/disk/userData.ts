import { mkdir, readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import envPaths from 'env-paths';
import { z } from 'zod';
import { isObject, type JsonObject } from '../../shared/base/json';
import { writeAtomically } from './atomicWrite';

const FORMAT = 1;

/** Passes an object through untouched, where a zod record would rebuild it. */
export const jsonObject = z.custom<JsonObject>(isObject, 'expected an object');

/** Where drafts, trash and settings live. Both shells use it, so a draft made in one comes back in the other. */
export function userDataFolder(): string {
  const override = process.env.LEVELWRIGHT_HOME;
  return override ? resolve(override) : envPaths('levelwright', { suffix: '' }).data;
}

/** Null for a record that is missing, damaged or of another format: none of these may stop the editor. */
export async function readRecord<T>(path: string, schema: z.ZodType<T>): Promise<T | null> {
  try {
    const record: unknown = JSON.parse(await readFile(path, 'utf8'));
    return isObject(record) && record.format === FORMAT ? schema.parse(record) : null;
  } catch {
    return null;
  }
}

export async function writeRecord(path: string, record: object): Promise<void> {
  await makePrivateFolder(dirname(path));
  await writeAtomically(path, `${JSON.stringify({ format: FORMAT, ...record }, null, 2)}\n`);
}

export async function makePrivateFolder(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
}
