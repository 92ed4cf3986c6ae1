import { parentPort } from 'node:worker_threads';
import { expose } from 'comlink';
import nodeEndpoint from 'comlink/dist/esm/node-adapter';
import { BotService } from './cli/check/botService';
import { inheritGames } from './games/threadGames';

await inheritGames();
if (parentPort) expose(new BotService(), nodeEndpoint(parentPort));
