import { parentPort, workerData } from 'node:worker_threads';
import { answer, type SqlTask } from './cli/lab/sqlTask';

const port = parentPort;
port?.postMessage(await answer(workerData as SqlTask, () => port.postMessage('started')));
