// Runs the built command line again and again on one thread, for `run` in harness.ts.
import { syncBuiltinESMExports } from 'node:module';
import os from 'node:os';
import { pathToFileURL } from 'node:url';
import { workerData } from 'node:worker_threads';

const { cli, port, finished } = workerData;
let said;
let count = 0;

// Other test files have the other cores. A test that is about threads gives --jobs.
os.availableParallelism = () => 1;
syncBuiltinESMExports();

for (const stream of ['stdout', 'stderr']) {
  process[stream].write = (text) => {
    said[stream] += text;
    return true;
  };
}

function answer(status, ended) {
  port.postMessage({ status, ...said, ended });
  Atomics.store(finished, 0, 1);
  Atomics.notify(finished, 0);
}

process.on('exit', (status) => answer(status, true));

port.on('message', async (args) => {
  said = { stdout: '', stderr: '' };
  process.argv = [process.execPath, cli, ...args];
  process.exitCode = undefined;
  // The last command's, which each start adds again.
  process.removeAllListeners('uncaughtException');
  for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners('error');
  // Under a new address the program starts afresh. The chunks that it imports, such as the rules, stay compiled.
  await import(`${pathToFileURL(cli).href}?${count++}`);
  answer(process.exitCode ?? 0, false);
});
