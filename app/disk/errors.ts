import type { LevelFile } from '../../shared/api/protocol';
import { messageOf } from '../../shared/base/text';

/** A failure whose message is written for the designer, and is shown as it is. */
export class UserError extends Error {}

/** The file is not the revision that a write expected. `current` is what is there now, or null if it is gone. */
export class Conflict extends UserError {
  constructor(
    file: string,
    readonly current: LevelFile | null,
  ) {
    super(
      current
        ? `${file} was changed by another program, so it was left as it is.`
        : `${file} was moved or deleted by another program.`,
    );
  }
}

const CAUSES: Readonly<Record<string, string>> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'your disk quota is used up',
  EROFS: 'the disk is read-only',
  EREADONLY: 'the file is read-only',
  EACCES: 'permission was denied (it may be read-only, or belong to someone else)',
  EPERM: 'it is read-only, or another program has locked it',
  EBUSY: 'another program has locked it',
  ENOENT: 'the file or its folder is gone',
  ENOTDIR: 'part of its path is a file, not a folder',
  EISDIR: 'it is a folder, not a file',
  EEXIST: 'something with that name is already there',
  ENAMETOOLONG: 'its name is too long',
  ELOOP: 'it is a link that leads back to itself',
  EMFILE: 'too many files are open',
  ENFILE: 'too many files are open',
  EFBIG: 'it is too large for the disk',
  EIO: 'the disk reported an error',
};

export function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

export function isMissing(error: unknown): boolean {
  return codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR';
}

/** The cause in words, to follow a colon: "the disk is full". */
export function describeFsError(error: unknown): string {
  return CAUSES[codeOf(error)] ?? messageOf(error);
}

/** Runs disk work, and turns a failure into "`what`: the cause." */
export async function explained<T>(what: string, work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof UserError) throw error;
    throw new UserError(`${what}: ${describeFsError(error)}.`, { cause: error });
  }
}

/** For `.catch`: a missing file is an answer, and any other failure is still a failure. */
export function nullIfMissing(error: unknown): null {
  if (isMissing(error)) return null;
  throw error;
}
