import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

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
  return { url, kill };
}
