import { InvalidArgumentError, type Command } from 'commander';
import { TRUSTED_FOR_THIS_RUN } from '../../games/trust';
import { runInBrowser } from '../../launch/browser';
import { runDesktop } from '../../launch/desktop';
import { installationAt } from '../../disk/installation';
import { workspaceRoot } from '../../disk/paths';
import { lastWorkspace } from '../../workspace/settings';
import { userDataFolder } from '../../disk/userData';

interface OpenOptions {
  readonly browser?: boolean;
  readonly launch: boolean;
  readonly port?: number;
  readonly trust?: boolean;
}

export function registerOpen(program: Command): void {
  program
    .command('open')
    .description('open the editor')
    .argument('[DIR]', 'the workspace folder (default: the last one; the first time, you choose)')
    .option('--browser', 'use the browser instead of the desktop app')
    .option('--no-launch', 'serve the editor and print its URL, but start nothing')
    .option('--port <N>', 'the port to serve on (default: any free one)', parsePort)
    .option('--trust', "run the code in the workspace's games folder, this time only")
    .action(openEditor);
}

async function openEditor(
  named: string | undefined,
  { browser, launch, port, trust }: OpenOptions,
): Promise<void> {
  const installation = installationAt(import.meta.dirname);
  const home = userDataFolder();
  const folder = named === undefined ? await lastWorkspace(home) : await workspaceRoot(named);
  if (trust && folder !== null) process.env[TRUSTED_FOR_THIS_RUN] = folder;
  if (launch && !browser) {
    const { env, platform } = process;
    const outcome = await runDesktop(installation, folder, { env, platform, say: console.error });
    if ('exitCode' in outcome) {
      process.exitCode = outcome.exitCode;
      return;
    }
    console.error(`Opening in the browser, as the desktop app cannot start: ${outcome.unavailable}`);
  }
  await runInBrowser(folder, { home, installation, port, launch });
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) {
    throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
  }
  return Number(text);
}
