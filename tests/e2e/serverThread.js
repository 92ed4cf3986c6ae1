// Runs the built `levelwright open` for one test after another, for `serveOnThread` in server.ts.
import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { pathToFileURL } from 'node:url';
import { parentPort, workerData } from 'node:worker_threads';

const TOKEN_BYTES = 16;

// One token and one port for all of them, as the browser keeps compiled scripts by their address.
const { randomBytes } = crypto;
const token = randomBytes(TOKEN_BYTES);
crypto.randomBytes = (size) => (size === TOKEN_BYTES ? token : randomBytes(size));
syncBuiltinESMExports();
let port = '0';

let complaints = '';
let count = 0;

process.stderr.write = (text) => Boolean((complaints += text));
process.stdout.write = (url) => {
  port = new URL(url).port;
  parentPort.postMessage({ url: url.trim() });
  return true;
};

parentPort.on('message', async (order) => {
  if (order === 'stop') return process.emit('SIGINT');
  complaints = '';
  process.env.LEVELWRIGHT_HOME = order.home;
  process.argv = [process.execPath, workerData, 'open', order.folder, '--no-launch', '--port', port];
  process.removeAllListeners('uncaughtException');
  for (const stream of [process.stdout, process.stderr]) stream.removeAllListeners('error');
  // Under a new address the program starts afresh. The chunks that it imports stay compiled.
  await import(`${pathToFileURL(workerData).href}?${count++}`);
  parentPort.postMessage({ complaints });
});
