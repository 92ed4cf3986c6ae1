import { existsSync } from 'node:fs';
import { readFile, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { z } from 'zod';
import { DATABASE_FILE, RUN_FILES } from '../../shared/lab/files/runFiles';
import { writeAtomically } from '../disk/atomicWrite';
import { makeFolder } from '../disk/makeFolder';
import { UserError, explained, nullIfMissing } from '../disk/errors';
import { digest } from '../disk/snapshot';
import { readRecord, userDataFolder, writeRecord } from '../disk/userData';

/** One kind of file that Levelwright writes for the user. */
export interface Output {
  /** Completes "FILE is not …". Receipts are filed under it. */
  readonly what: string;
  /** Whether a file's content shows it to be one. It decides for a file that has no receipt. */
  recognises(bytes: Buffer): boolean;
  /** It gets no receipt: other programs may write it too, or its folder records what belongs there. */
  readonly byContentAlone?: boolean;
}

/** What was written at a path. Content alone cannot tell a query's result from any table, nor show an edited cell. */
const receiptSchema = z.object({ what: z.string(), digests: z.array(z.string()) });
/** Several, as git may bring an earlier one back. */
const DIGESTS_KEPT = 50;

/** Throws a `UserError` if writing `output` there would lose anything but an earlier one of its kind. */
export async function assertReplaceable(file: string, output: Output): Promise<void> {
  const reason = await explained(`${file} cannot be written`, () => objection(file, output));
  if (reason) throw new UserError(`${file} ${reason}, so it was left as it is. Move it, or write elsewhere.`);
}

/** The one way to write a file that the user named. It makes the folder if need be. */
export function writeOutput(file: string, data: string | Uint8Array, output: Output): Promise<void> {
  return explained(`${file} cannot be written`, async () => {
    await makeFolder(dirname(file));
    await writeAtomically(file, data, () => assertReplaceable(file, output));
    // Without a receipt the content decides, so a read-only home is no failure.
    if (!output.byContentAlone) await keepReceipt(file, data, output).catch(() => undefined);
  });
}

export type OutputFile = Parameters<typeof writeOutput>;

/** In order, and only if none is refused. */
export async function writeOutputs(files: readonly OutputFile[]): Promise<void> {
  const paths = new Set<string>();
  const twice = files.find(([file]) => paths.size === paths.add(resolve(file)).size);
  if (twice) throw new UserError(`${twice[0]} is named for two outputs. Give each a file of its own.`);
  for (const [file, , output] of files) await assertReplaceable(file, output);
  for (const file of files) await writeOutput(...file);
}

async function objection(file: string, output: Output): Promise<string | null> {
  const stats = await stat(file).catch(nullIfMissing);
  if (!stats) return null;
  if (!stats.isFile())
    throw new Error(`it is ${stats.isDirectory() ? 'a folder, not a' : 'not an ordinary'} file`);
  if (stats.size === 0) return null;
  const real = await realpath(file);
  const bytes = await readFile(real);
  if (!output.byContentAlone) {
    const receipt = await readRecord(receiptPath(real), receiptSchema);
    if (receipt?.digests.includes(digest(bytes)))
      return receipt.what === output.what ? null : `is ${receipt.what}, not ${output.what}`;
    if (RUN_FILES.includes(basename(real)) && existsSync(join(dirname(real), DATABASE_FILE)))
      return 'is part of a run';
    if (receipt?.what === output.what) return 'has been changed since Levelwright wrote it';
  }
  return output.recognises(bytes) ? null : `is not ${output.what}`;
}

async function keepReceipt(file: string, data: string | Uint8Array, { what }: Output): Promise<void> {
  const path = receiptPath(await realpath(file));
  const earlier = await readRecord(path, receiptSchema);
  const digests = new Set([digest(data), ...(earlier?.what === what ? earlier.digests : [])]);
  await writeRecord(path, { what, digests: [...digests].slice(0, DIGESTS_KEPT) });
}

function receiptPath(realPath: string): string {
  return join(userDataFolder(), 'outputs', `${digest(realPath)}.json`);
}
