import { readFileSync } from 'node:fs';
import { onTestFinished, vi } from 'vitest';
import { folderWith } from '../fixtures';
import { run } from './harness';

/** A folder to run commands in, with a data folder of its own. */
export function projectWith(files: Record<string, object | string> = {}) {
  const disk = folderWith();
  const write = (file: string, content: object | string) =>
    disk.write(
      file,
      typeof content === 'string' || content instanceof Uint8Array ? content : JSON.stringify(content),
    );
  for (const [file, content] of Object.entries(files)) write(file, content);
  /** What is left is what another computer, or the release, would have. */
  const forget = () => vi.stubEnv('LEVELWRIGHT_HOME', folderWith().root);
  forget();
  onTestFinished(() => void vi.unstubAllEnvs());

  /** Every byte under a folder. */
  const contents = (folder = '') =>
    Object.fromEntries(
      disk
        .files()
        .filter((file) => file.startsWith(folder))
        .map((file) => [file.slice(folder.length), readFileSync(disk.path(file), 'latin1')]),
    );
  return { ...disk, write, run: (command: string | string[]) => run(disk.root, command), forget, contents };
}
