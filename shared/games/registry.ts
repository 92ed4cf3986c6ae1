import { balance } from './balance/game';
import { collapse } from './collapse/game';
import { mosaic } from './mosaic/game';
import type { Catalogue } from '../core/catalogue';

/** Without their rules, which the page and the handler never run. */
export const BUILT_IN_GAMES: Catalogue = [collapse, mosaic, balance];
