import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { writeAtomically } from '../workspace/atomicWrite';
import { explained } from '../workspace/errors';

/** Writes a file that the user asked for, and makes its folder if need be. */
export function writeOutput(file: string, data: string | Uint8Array): Promise<void> {
  return explained(`${file} cannot be written`, async () => {
    await mkdir(dirname(file), { recursive: true });
    await writeAtomically(file, data);
  });
}
