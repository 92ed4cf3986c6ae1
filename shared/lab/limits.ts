import type { Game } from '../core/game';

export const DEFAULT_PLAYERS = 4000;
export const MAX_PLAYERS = 1_000_000;
export const MAX_SEED = 2 ** 32 - 1;

/** A fault in what the user gave the lab. Its message is for the designer. */
export class LabRefused extends Error {}

/** The players of a run, unless others are asked for. */
export function usualPlayersOf(game: Game | undefined): number {
  return game?.bots.usualPlayers ?? DEFAULT_PLAYERS;
}
