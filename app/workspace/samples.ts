import { readFile, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { UserError, codeOf, explained } from '../disk/errors';
import { makeFolder } from '../disk/makeFolder';

/** What a file manager leaves in a folder that its user sees as empty. */
const LITTER = new Set(['.DS_Store', 'Thumbs.db', 'desktop.ini']);

export const SAMPLES_FOLDER_NAME = 'Levelwright samples';

/** Copies the sample workspace into a new or empty folder. */
export function copySamples(from: string, to: string): Promise<void> {
  return explained(`The samples cannot be copied to ${to}`, async () => {
    const present = await readdir(to).catch((error: unknown) => {
      if (codeOf(error) === 'ENOENT') return [];
      throw error;
    });
    if (present.some((name) => !LITTER.has(name))) {
      throw new UserError(`${to} is not empty. Choose a new or empty folder for the samples.`);
    }
    await copyFolder(from, to);
  });
}

/** Plain reads and writes, because they work inside an asar archive and do not copy a read-only mode. */
async function copyFolder(from: string, to: string): Promise<void> {
  const entries = await readdir(from, { withFileTypes: true });
  await makeFolder(to);
  for (const entry of entries) {
    const [source, copy] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) await copyFolder(source, copy);
    else if (!LITTER.has(entry.name)) await writeFile(copy, await readFile(source), { flag: 'wx' });
  }
}
