import type { Game } from '../core/game';
import { collapse } from './collapse/game';

export const GAMES: readonly Game[] = [collapse];
