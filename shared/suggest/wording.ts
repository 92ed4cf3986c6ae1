import { plural } from '../base/text';
import type { Game } from '../core/game';
import type { Goal } from './goals';

export function standInText(standIn: Goal): string {
  return standIn === 'longer'
    ? 'Bots hardly ever win this level, so here harder means a longer shortest win.'
    : 'Bots nearly always win this level, so here easier means a shorter shortest win.';
}

/** Undefined unless the check looked for them. */
export function unneededText(game: Game, metrics: object): string | undefined {
  const pieces = game.solverFigures.unneeded?.(metrics);
  return pieces ? plural(pieces.length, 'unneeded piece') : undefined;
}
