import { existsSync, readFileSync, renameSync, rmSync, rmdirSync, writeFileSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import type { TextFile } from '../../shared/level/jsonSchema';
import { retryWhileLocked, writableMode, writeFlushed } from '../disk/atomicWrite';
import { makeFolder, makeFolderSync } from '../disk/makeFolder';
import { UserError, explained, nullIfMissing } from '../disk/errors';
import { PLAN_FILE, STAGING_FOLDER } from '../workspace/exportFolder';
import { inBatches } from '../workspace/inBatches';
import { locateInside } from '../disk/paths';
import { digest } from '../disk/snapshot';
import { readRecord, writeRecord } from '../disk/userData';

/** `before` is the digest of what the step may replace. A step's new file is staged under the step's number. */
const stepSchema = z.object({ path: z.string(), before: z.string().nullable(), removes: z.boolean() });
type Step = z.infer<typeof stepSchema>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Writes `files`, in order, and then deletes `removed`: all of that or none. Everything slow happens in a hidden
 * folder, and what is left is a burst of renames that the next export finishes if it is killed. `out` is a real path.
 * Gives the paths that it had to touch.
 */
export async function commitExport(
  out: string,
  files: readonly TextFile[],
  removed: readonly string[],
): Promise<string[]> {
  const changes = [...files, ...removed.map((path) => ({ path, text: null }))];
  const read = await inBatches(changes, ({ path, text }) =>
    explained(`Nothing was exported, as ${join(out, path)} cannot be written`, async () => {
      const place = await locateInside(out, path);
      const old = await readFile(place).catch(nullIfMissing);
      const isSame = text === null ? old === null : old?.equals(Buffer.from(text));
      return isSame ? [] : [{ path, text, old, mode: await writableMode(place) }];
    }),
  );
  const needed = read.flat();
  if (needed.length === 0) return [];
  const steps = needed.map(({ path, text, old }) => ({
    path,
    before: old && digest(old),
    removes: text === null,
  }));
  await explained(`Nothing was exported, as ${out} cannot be written`, async () => {
    const made = await makeFolder(out);
    await mkdir(join(out, STAGING_FOLDER));
    try {
      await inBatches([...needed.entries()], async ([i, { text, mode }]) => {
        if (text !== null) await writeFlushed(staged(out, i), text, mode);
      });
      await writeRecord(join(out, PLAN_FILE), { steps });
      await uninterrupted(async () => {
        let done = 0;
        try {
          await retryWhileLocked(() => {
            for (; done < steps.length; done++) {
              if (!take(out, steps[done], done))
                throw new UserError(
                  `Nothing was exported: another program changed ${join(out, steps[done].path)}.`,
                );
            }
            return Promise.resolve();
          });
        } catch (error) {
          for (const { path, old } of needed.slice(0, done)) putBack(out, path, old);
          throw error;
        }
      });
    } finally {
      await clearStaging(out);
      if (made !== undefined) removeIfEmpty(out);
    }
  });
  return needed.map(({ path }) => path);
}

/** Completes an export that was killed among its renames, and clears away one that was killed before them. */
export function finishKilledExport(out: string): Promise<void> {
  return explained(`The export in ${out} was cut off, and cannot be finished`, async () => {
    if (!existsSync(join(out, STAGING_FOLDER))) return;
    const steps =
      (await readRecord(join(out, PLAN_FILE), z.object({ steps: z.array(stepSchema) })))?.steps ?? [];
    for (const [i, step] of steps.entries()) {
      await locateInside(out, step.path);
      if (step.removes || existsSync(staged(out, i))) take(out, step, i);
    }
    await clearStaging(out);
  });
}

/** False, with nothing done, if the file is not the one that was checked. */
function take(out: string, { path, before, removes }: Step, i: number): boolean {
  const place = join(out, path);
  if (existsSync(place) && digest(readFileSync(place)) !== before) return false;
  if (removes) remove(out, path);
  else {
    makeFolderSync(dirname(place));
    renameSync(staged(out, i), place);
  }
  return true;
}

function putBack(out: string, path: string, old: Buffer | null): void {
  if (!old) return remove(out, path);
  makeFolderSync(dirname(join(out, path)));
  writeFileSync(join(out, path), old);
}

function remove(out: string, path: string): void {
  rmSync(join(out, path), { force: true });
  if (dirname(path) !== '.') removeIfEmpty(join(out, dirname(path)));
}

function removeIfEmpty(folder: string): void {
  try {
    rmdirSync(folder);
  } catch {
    // Something else is in it.
  }
}

/** The plan goes first, so that no plan ever outlives a file that it still needs. */
async function clearStaging(out: string): Promise<void> {
  await rm(join(out, PLAN_FILE), { force: true });
  await rm(join(out, STAGING_FOLDER), { recursive: true, force: true });
}

function staged(out: string, step: number): string {
  return join(out, STAGING_FOLDER, String(step));
}

/** Ctrl+C in these few moments is let pass, as the export is about to end anyway. */
async function uninterrupted(work: () => Promise<void>): Promise<void> {
  const pass = (): void => undefined;
  for (const signal of SIGNALS) process.on(signal, pass);
  try {
    await work();
  } finally {
    for (const signal of SIGNALS) process.off(signal, pass);
  }
}
