import { expose } from 'comlink';
import { gameService } from './gameService';
import { service } from './service';

expose({ ...service, ...gameService });
