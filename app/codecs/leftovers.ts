import { readFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import type { OutFile } from '../../shared/codecs/codec';
import { explained } from '../disk/errors';
import { realLocation } from '../disk/paths';
import { digest } from '../disk/snapshot';
import { readRecord, userDataFolder, writeRecord } from '../disk/userData';
import type { ExportJob } from '../exports/exportJob';

/** For each file in the folder: the export that wrote it last, and what it wrote. */
const recordSchema = z.object({
  files: z.array(z.object({ path: z.string(), job: z.string(), digest: z.string() })),
});

/**
 * Removes the files that the same export wrote before and no longer writes, so that a game does not load a deleted
 * level. One that has been edited since stays, with a warning.
 */
export async function removeLeftovers(
  { paths, out }: ExportJob,
  format: string,
  files: readonly OutFile[],
): Promise<{ removed: string[]; warnings: string[] }> {
  const [folder, ...sources] = await Promise.all([out, ...paths].map((path) => realLocation(resolve(path))));
  const job = digest(JSON.stringify([format, ...sources.sort()]));
  const recordPath = join(userDataFolder(), 'converted', `${digest(folder)}.json`);
  // On some disks, names that differ only in case are one file.
  const written = new Set(files.map(({ path }) => path.toLowerCase()));
  const earlier = (await readRecord(recordPath, recordSchema))?.files ?? [];
  const others = earlier.filter(({ path }) => !written.has(path.toLowerCase()));
  const [removed, warnings]: string[][] = [[], []];
  for (const one of others.filter((other) => other.job === job)) {
    const file = join(out, one.path);
    const bytes = await readFile(file).catch(() => undefined);
    if (!bytes) continue;
    if (digest(bytes) === one.digest) {
      await explained(`${file} cannot be removed`, () => rm(file));
      removed.push(one.path);
    } else warnings.push(`${file} is no longer part of the export. It was kept, as it has been changed.`);
  }
  const now = files.map(({ path, content }) => ({ path, job, digest: digest(content) }));
  // With no record nothing is removed, so a read-only home is no failure.
  await writeRecord(recordPath, { files: [...others.filter((other) => other.job !== job), ...now] }).catch(
    () => undefined,
  );
  return { removed, warnings };
}
