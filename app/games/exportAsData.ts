import { Worker } from 'node:worker_threads';
import { A_FUNCTION } from '../../shared/userGames/description';
import { GameFault, describeThrow, type Part } from '../../shared/userGames/gameFile';
import { TIME_LIMIT_SECONDS, tooSlow } from '../../shared/userGames/timeLimit';
import { moduleUrl } from './stripTypes';

/** Given as text, so that the thread needs no file, in a checkout, a package or the desktop app's archive. */
const READER = `
const { parentPort, workerData: { url, marker, call } } = require('node:worker_threads');
// A file that awaits something for ever must meet the time limit, and not end the thread.
setInterval(() => {}, 1000);
parentPort.postMessage({ started: true });
import(url)
  .then((module) => (call ? call.path.reduce((part, key) => part[key], module.default)(call.argument) : module.default))
  .then((result) => ({
    json: JSON.stringify(result ?? null, (key, value) => (typeof value === 'function' ? marker : value)),
  }))
  .catch((error) => ({ thrown: { message: String(error?.message ?? error), stack: String(error?.stack) } }))
  .then((answer) => parentPort.postMessage(answer));
`;

interface Message {
  readonly started?: true;
  readonly json?: string;
  readonly thrown?: unknown;
}

/** A function in the default export, and what it is given. */
type Call = Readonly<{ path: readonly string[]; argument: unknown }>;

/** Runs a game file on a thread of its own, and gives its default export without its code, or what `call` returns. */
export async function exportAsData(
  file: string,
  code: string,
  parts?: readonly Part[],
  call?: Call,
): Promise<unknown> {
  const workerData = { url: moduleUrl(code), marker: A_FUNCTION, call };
  const called = call && `${call.path.join('.')}()`;
  const thread = new Worker(READER, { eval: true, workerData, execArgv: [], stdout: true, stderr: true });
  let timer: NodeJS.Timeout | undefined;
  try {
    return await new Promise((resolve, reject) => {
      const fail = (thrown: unknown): void =>
        reject(new GameFault(describeThrow(file, called ? `in ${called}` : 'while loading', thrown, parts)));
      const giveUp = (): void =>
        reject(new GameFault(tooSlow(file, called ?? 'the code outside its functions')));
      thread.on('error', fail).on('exit', () => fail('it ended the program'));
      thread.on('message', ({ started, json, thrown }: Message) => {
        if (started) timer = setTimeout(giveUp, TIME_LIMIT_SECONDS * 1000);
        else if (json === undefined) fail(thrown);
        else resolve(JSON.parse(json));
      });
    });
  } finally {
    clearTimeout(timer);
    await thread.terminate();
  }
}
