import { unwatchFile, watchFile } from 'node:fs';
import { join } from 'node:path';
import type { GameFile } from '../../shared/userGames/gameFile';
import { isInside } from '../disk/paths';

const LOOK_EVERY_MS = 400;

/**
 * Watches only the pictures that games name, as a workspace may hold thousands of others. Looking at them by name
 * also works for one that is not there yet, is a link, or lies in an ignored folder.
 */
export class ArtWatcher {
  private readonly listeners = new Map<string, () => void>();
  private isClosed = false;

  constructor(
    private readonly root: string,
    private readonly report: (files: string[]) => void,
  ) {}

  follow(games: readonly GameFile[]): void {
    const files = new Set(games.flatMap(({ art = {} }) => Object.values(art).map(({ file }) => file)));
    for (const [file, listener] of this.listeners) {
      if (files.has(file)) continue;
      unwatchFile(join(this.root, file), listener);
      this.listeners.delete(file);
    }
    for (const file of files) {
      const path = join(this.root, file);
      if (this.isClosed || this.listeners.has(file) || !isInside(this.root, path)) continue;
      const listener = (): void => this.report([file]);
      watchFile(path, { interval: LOOK_EVERY_MS, persistent: false }, listener);
      this.listeners.set(file, listener);
    }
  }

  close(): void {
    this.isClosed = true;
    this.follow([]);
  }
}
