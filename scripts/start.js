import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { prepare } from './setup.js';

const cli = join(prepare(), 'node', 'cli.js');
// npm runs scripts in the project folder, but a relative DIR was typed somewhere else.
process.chdir(process.env.INIT_CWD ?? '.');
// In this process, so that signals and the exit code need no forwarding.
process.argv = [process.argv[0], cli, 'open', ...process.argv.slice(2)];
await import(pathToFileURL(cli).href);
