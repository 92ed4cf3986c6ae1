import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';

const CLI = resolve(process.env.LEVELWRIGHT_DIST ?? 'dist', 'node', 'cli.js');

/** Starts the built editor on a folder, as a user would, with `home` as their home and its data folder. */
export async function serve(folder: string | null, home: string, cli = CLI) {
  const child = spawn(
    process.execPath,
    [cli, 'open', ...(folder ? [folder] : []), '--browser', '--no-launch'],
    {
      env: { ...process.env, LEVELWRIGHT_HOME: home, HOME: home, USERPROFILE: home },
    },
  );
  const url = await new Promise<string>((found, failed) => {
    let printed = '';
    const read = (chunk: Buffer) => {
      printed += chunk.toString();
      const address = /^(http:\/\/\S+)\r?\n/m.exec(printed);
      if (address) found(address[1]);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('exit', () => failed(new Error(`The editor did not start:\n${printed}`)));
  });
  const kill = async () => {
    if (child.kill('SIGKILL')) await once(child, 'exit');
  };
  return { url, kill, stop: kill };
}

/** Node never frees a module, and each start loads one. */
const STARTS_PER_THREAD = 40;

let idle: { thread: Worker; starts: number } | undefined;

/** As `serve`, without a new process. After a `stop`, the next one has the same address; after a `kill`, another. */
export async function serveOnThread(folder: string, home: string) {
  const { thread, starts } = idle ?? {
    thread: new Worker(new URL('serverThread.js', import.meta.url), { workerData: CLI, execArgv: [] }),
    starts: 0,
  };
  idle = undefined;
  thread.postMessage({ folder, home });
  const [{ url, complaints }] = await once(thread, 'message');
  const kill = async () => void (await thread.terminate());
  if (!url) {
    await kill();
    throw new Error(`The editor did not start:\n${complaints}`);
  }
  async function stop() {
    if (thread.threadId === -1 || starts + 1 === STARTS_PER_THREAD) return kill();
    thread.postMessage('stop');
    await once(thread, 'message');
    thread.unref();
    idle = { thread, starts: starts + 1 };
  }
  return { url: url as string, kill, stop };
}
