import { mkdirSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';

/** Makes a folder and those above it, and gives the first that it had to make. */
export function makeFolder(path: string): Promise<string | undefined> {
  return mkdir(path, { recursive: true }).catch((error: unknown) => unlessThere(path, error));
}

export function makeFolderSync(path: string): void {
  try {
    mkdirSync(path, { recursive: true });
  } catch (error) {
    unlessThere(path, error);
  }
}

/** Windows refuses to make a drive's root, even recursively, although it is there. */
function unlessThere(path: string, error: unknown): undefined {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) throw error;
}
