import type { GameFile } from '../userGames/gameFile';

export interface OwnGames {
  readonly trusted: boolean;
  readonly games: readonly GameFile[];
  /** A message for each file that cannot be a game at all. */
  readonly unused: readonly string[];
}

export interface GameRoutes {
  /** Reads the workspace's game files again. `trust` first stores the user's choice, outside the workspace. */
  games: { input: { trust?: boolean }; output: OwnGames };
}

/** Where `GET` gives a trusted game's JavaScript, from the page's own address. */
export function gameModulePath({ id, version }: Pick<GameFile, 'id' | 'version'>): string {
  return `api/games/${encodeURIComponent(id)}/${version}`;
}
