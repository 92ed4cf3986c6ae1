import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { answer } from './cli/lab/sqlTask';

if (parentPort) expose({ answer }, nodeEndpoint(parentPort));
