import { homedir } from 'node:os';
import open from 'open';
import { createHandler } from '../api/handler';
import { serveOnLoopback } from '../api/loopback';
import { createWelcomeHandler } from '../api/welcome';
import { rememberWorkspace } from '../workspace/settings';
import { Workspace } from '../workspace/workspace';
import type { Installation } from '../disk/installation';

interface BrowserOptions {
  readonly home: string;
  readonly installation: Installation;
  readonly port?: number;
  readonly launch: boolean;
}

/**
 * Serves the editor until the process is told to stop; with no folder, the welcome first.
 * Standard output gets the URL and nothing else.
 */
export async function runInBrowser(folder: string | null, options: BrowserOptions): Promise<void> {
  const { home, installation } = options;
  let workspace: Workspace | undefined;
  let handler = createWelcomeHandler(installation, homedir(), enter);
  async function enter(chosen: string): Promise<void> {
    workspace = await Workspace.open(chosen, home);
    await rememberWorkspace(home, workspace.root);
    handler = createHandler(workspace, installation.renderer);
  }
  try {
    if (folder !== null) await enter(folder);
    const server = await serveOnLoopback((request) => handler(request), options.port);
    const stopped = stopSignal();
    const what = workspace ? `serving ${workspace.root}` : 'waiting for you';
    console.error(`Levelwright is ${what} at this address. Press Ctrl+C to stop.`);
    console.log(server.url);
    if (options.launch) {
      open(server.url).catch(() => console.error('No browser could be started. Open the address yourself.'));
    }
    await stopped;
    await server.close();
  } finally {
    await workspace?.close();
  }
}

/** Catches the first signal, so that a save under way can finish. A second ends the process as usual. */
function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    const stop = (): void => {
      process.off('SIGINT', stop).off('SIGTERM', stop);
      resolve();
    };
    process.on('SIGINT', stop).on('SIGTERM', stop);
  });
}
