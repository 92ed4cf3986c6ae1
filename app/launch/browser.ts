import open from 'open';
import { createHandler } from '../api/handler';
import { serveOnLoopback } from '../api/loopback';
import { rememberWorkspace } from '../workspace/settings';
import { Workspace } from '../workspace/workspace';

export interface BrowserOptions {
  readonly home: string;
  readonly renderer: string;
  readonly port?: number;
  readonly launch: boolean;
}

/** Serves the editor until the process is told to stop. Standard output gets the URL and nothing else. */
export async function runInBrowser(folder: string, options: BrowserOptions): Promise<void> {
  const workspace = await Workspace.open(folder, options.home);
  try {
    const server = await serveOnLoopback(createHandler(workspace, options.renderer), options.port);
    await rememberWorkspace(options.home, workspace.root);
    const stopped = stopSignal();
    console.error(`Levelwright is serving ${workspace.root} at this address. Press Ctrl+C to stop.`);
    console.log(server.url);
    if (options.launch) {
      open(server.url).catch(() => console.error('No browser could be started. Open the address yourself.'));
    }
    await stopped;
    await server.close();
  } finally {
    await workspace.close();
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
