import { readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, resolve, sep } from 'node:path';
import { Refusal, type SourceFile } from '../../shared/codecs/codec';
import { MOST_BYTES } from '../../shared/codecs/limits';
import { openFile, tooLarge, type Shelf } from '../../shared/codecs/sourceFile';
import { describeFsError, isMissing } from '../disk/errors';

const slashed = (path: string): string => path.split(sep).join('/');

/** The files that the user named. Each reads those that it names from the disk, once. */
export function openFromDisk(paths: readonly string[]): SourceFile[] {
  const known = new Map<string, Uint8Array>();
  const shelf: Shelf = (wanted) => {
    try {
      const real = realpathSync(wanted);
      const stats = statSync(real);
      if (!stats.isFile())
        throw new Error(`it is ${stats.isDirectory() ? 'a folder, not a' : 'not an ordinary'} file`);
      if (stats.size > MOST_BYTES) throw tooLarge(basename(wanted));
      if (!known.has(real)) known.set(real, readFileSync(real));
      return { path: slashed(resolve(wanted)), bytes: known.get(real)! };
    } catch (error) {
      if (isMissing(error)) return undefined;
      throw error instanceof Refusal
        ? error
        : new Refusal(`${wanted} cannot be read: ${describeFsError(error)}.`);
    }
  };
  return paths.map((path) => {
    if (!shelf(path)) throw new Refusal(`${path} cannot be opened: there is no such file.`);
    return openFile(shelf, slashed(resolve(path)));
  });
}
