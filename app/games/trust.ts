import { join } from 'node:path';
import { z } from 'zod';
import { explained } from '../disk/errors';
import { digest } from '../disk/snapshot';
import { readRecord, writeRecord } from '../disk/userData';

/** `open --trust` puts the folder here, where the desktop app that it starts finds it too. */
export const TRUSTED_FOR_THIS_RUN = 'LEVELWRIGHT_TRUSTED_FOLDER';

/** In the user's data folder, so that a workspace cannot bring its own trust along. */
function recordPath(home: string, root: string): string {
  return join(home, 'trust', `${digest(root)}.json`);
}

export async function isTrusted(home: string, root: string): Promise<boolean> {
  if (process.env[TRUSTED_FOR_THIS_RUN] === root) return true;
  return (await readRecord(recordPath(home, root), z.object({ trusted: z.boolean() })))?.trusted ?? false;
}

export async function storeTrust(home: string, root: string, trusted: boolean): Promise<void> {
  if (!trusted) delete process.env[TRUSTED_FOR_THIS_RUN];
  await explained('Your choice was not saved', () =>
    writeRecord(recordPath(home, root), { folder: root, trusted }),
  );
}
