import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { createProgram } from '../../../app/cli/program';
import { UserError } from '../../../app/workspace/errors';
import { DIST, folderWith } from '../fixtures';

/** A folder to run commands in without starting Node for each. It has a data folder of its own. */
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

  async function run(command: string | string[]) {
    const said = { stdout: '', stderr: '' };
    const spies = (['stdout', 'stderr'] as const).map((stream) =>
      vi.spyOn(process[stream], 'write').mockImplementation((text) => Boolean((said[stream] += text))),
    );
    const cwd = process.cwd();
    process.chdir(disk.root);
    try {
      const args = typeof command === 'string' ? command.split(' ') : command;
      await createProgram(join(DIST, 'node')).parseAsync(args, { from: 'user' });
      return { status: process.exitCode ?? 0, ...said };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return { status: 2, ...said, stderr: said.stderr + error.message };
    } finally {
      process.exitCode = undefined;
      process.chdir(cwd);
      for (const spy of spies) spy.mockRestore();
    }
  }

  /** Every byte under a folder. */
  const contents = (folder = '') =>
    Object.fromEntries(
      disk
        .files()
        .filter((file) => file.startsWith(folder))
        .map((file) => [file.slice(folder.length), readFileSync(disk.path(file), 'latin1')]),
    );
  return { ...disk, write, run, forget, contents };
}
