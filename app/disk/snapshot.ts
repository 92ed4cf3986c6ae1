import { createHash } from 'node:crypto';
import { constants, open, stat } from 'node:fs/promises';
import { decodeText, encodeLike, type Decoded } from '../../shared/base/decode';
import { MAX_LEVEL_BYTES } from '../../shared/level/read';
import { codeOf, describeFsError, isMissing } from './errors';

/** A file at one moment: its text, or why it has none. `bytes` is absent when it was not read at all. */
export type Snapshot = Decoded & { readonly revision: string; readonly bytes?: Uint8Array };

export function digest(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex').slice(0, 32);
}

export function snapshotOf(bytes: Uint8Array): Snapshot {
  return { ...decodeText(bytes), revision: digest(bytes), bytes };
}

/** What `patch` makes of a file's text, in that file's encoding. It is given no text for a new file. */
export function patchedBytes(
  earlier: Snapshot | null | undefined,
  patch: (text: string | undefined) => string,
): Uint8Array {
  return earlier && 'text' in earlier
    ? encodeLike(earlier.bytes, patch(earlier.text))
    : Buffer.from(patch(undefined));
}

/** Null when there is no such file. It never throws, and never reads a huge file or waits on a pipe. */
export async function readSnapshot(path: string): Promise<Snapshot | null> {
  try {
    const stats = await stat(path);
    const revision = `unread-${stats.size}-${stats.mtimeMs}`;
    if (!stats.isFile()) {
      const kind = stats.isDirectory() ? 'a folder' : 'a pipe or a device';
      return { revision, problem: `It is ${kind}, not an ordinary file.` };
    }
    if (stats.size > MAX_LEVEL_BYTES) {
      const megabytes = (Math.ceil((stats.size / MAX_LEVEL_BYTES) * 10) / 10).toFixed(1);
      return { revision, problem: `The file is ${megabytes} MB; at most 1 MB is allowed.` };
    }
    // Not blocking, in case a pipe has just taken the file's place.
    const handle = await open(path, constants.O_RDONLY | constants.O_NONBLOCK);
    return snapshotOf(await handle.readFile().finally(() => handle.close()));
  } catch (error) {
    if (isMissing(error)) return null;
    return { revision: `unread-${codeOf(error)}`, problem: `It cannot be read: ${describeFsError(error)}.` };
  }
}
