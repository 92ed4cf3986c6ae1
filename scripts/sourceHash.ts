import { createHash } from 'node:crypto';
import { readFileSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** All that a build is made of, so that no change to a solver can be left out. */
const SOURCES = [
  'shared',
  'app',
  'renderer',
  'scripts',
  'package.json',
  'package-lock.json',
  'vite.config.ts',
];

/** Changes with any of the product's code. Stored answers are kept under it. */
export function sourceHash(root: string): string {
  const hash = createHash('sha256');
  const add = (path: string): void => {
    const stats = statSync(join(root, path), { throwIfNoEntry: false });
    if (stats?.isFile()) hash.update(`${path}\0${stats.size}\0`).update(readFileSync(join(root, path)));
    if (stats?.isDirectory()) for (const name of readdirSync(join(root, path)).sort()) add(`${path}/${name}`);
  };
  SOURCES.forEach(add);
  return hash.digest('hex');
}
