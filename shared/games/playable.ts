import { balance } from './balance/playable';
import { collapse } from './collapse/playable';
import { mosaic } from './mosaic/playable';
import type { PlayableGame } from '../core/playable';

/** The built-in games with their rules, for workers and commands. */
export const PLAYABLE_GAMES: readonly PlayableGame[] = [collapse, mosaic, balance];
