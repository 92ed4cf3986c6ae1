import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Where this copy of Levelwright keeps its parts. */
export interface Installation {
  /** The folder that holds package.json. */
  readonly root: string;
  readonly renderer: string;
  readonly preload: string;
  /** What Electron is asked to run. */
  readonly shell: string;
  readonly samples: string;
  readonly starters: string;
  /** In a checkout the samples are edited in place. An update would replace an installed copy's. */
  readonly isCheckout: boolean;
}

/** `nodeFolder` is the build's `node` folder, which is `import.meta.dirname` in all built code. */
export function installationAt(nodeFolder: string): Installation {
  const root = resolve(nodeFolder, '../..');
  return {
    root,
    renderer: resolve(nodeFolder, '../renderer'),
    preload: resolve(nodeFolder, '../preload/preload.cjs'),
    // Given the package, Electron takes its name and version; but its `main` knows only the usual build.
    shell: nodeFolder === join(root, 'dist', 'node') ? root : join(nodeFolder, 'main.js'),
    samples: join(root, 'levels'),
    starters: join(root, 'starters'),
    isCheckout: existsSync(join(root, 'vite.config.ts')),
  };
}
