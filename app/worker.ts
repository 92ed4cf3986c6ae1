import { parentPort, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { BotService } from './cli/check/botService';
import { loadGames, type Inheritance } from './games/threadGames';
import { prepareThread } from './games/threadMarks';

const inheritance = workerData as Inheritance;
if (inheritance.marks) prepareThread(inheritance.marks);
const games = await loadGames(inheritance);
if (parentPort) expose(new BotService(games), nodeEndpoint(parentPort));
