import type { GameFile } from '../userGames/gameFile';
import type { Traits } from '../userGames/puzzler/traits';

export interface OwnGames {
  readonly trusted: boolean;
  readonly games: readonly GameFile[];
  /** A message for each file that cannot be a game at all. */
  readonly unused: readonly string[];
}

/** A game that ships with Levelwright to be copied and changed. */
export interface Starter {
  readonly id: string;
  readonly title: string;
  readonly group: 'puzzle' | 'action';
  /** What the player does. */
  readonly summary: string;
  /** What its file is an example of. */
  readonly shows: string;
  /** Its rules, in the starters' workspace. */
  readonly file: string;
  /** A `data:` address. */
  readonly picture: string;
}

interface NewGame {
  readonly name: string;
  readonly from: string;
  /** Trusts the workspace, but only if it has no game files besides these, which the user has agreed to run. */
  readonly trusting?: readonly string[];
}

export interface GameRoutes {
  /** Reads the workspace's game files again. `trust` first stores the user's choice, outside the workspace. */
  games: { input: { trust?: boolean }; output: OwnGames };
  /** Writes the puzzler's skill and patience beside the game's file. */
  keepPuzzler: { input: { game: string; traits: Traits }; output: { file: string } };
  starters: { input: Record<string, never>; output: readonly Starter[] };
  /** Copies a starter into the workspace, and gives the new game's id. */
  newGame: { input: NewGame; output: { game: string } };
}

/** Where `GET` gives a trusted game's JavaScript, from the page's own address. */
export function gameModulePath({ id, version }: Pick<GameFile, 'id' | 'version'>): string {
  return `api/games/${encodeURIComponent(id)}/${version}`;
}
