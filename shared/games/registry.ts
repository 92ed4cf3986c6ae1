import type { Game } from '../core/game';
import { balance } from './balance/game';
import { collapse } from './collapse/game';
import { mosaic } from './mosaic/game';

export const GAMES: readonly Game[] = [collapse, mosaic, balance];
