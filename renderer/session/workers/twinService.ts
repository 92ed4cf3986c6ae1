import {
  findTwins,
  signatureOf,
  twinsOf,
  type TwinCandidate,
  type TwinPair,
} from '../../../shared/twins/twins';
import type { Game } from '../../../shared/core/game';
import type { JsonObject } from '../../../shared/base/json';
import { GAMES } from '../../../shared/games/registry';
import { naturalCompare } from '../../../shared/level/order';
import { jobs } from './jobRunner';

/** A file's new draft, or with null, the news that it has none. */
export type DraftChange = readonly [file: string, document: JsonObject | null];

/** The drafts that the page has sent, by game and file. */
const shelves = new Map<string, Map<string, TwinCandidate>>();
const signatures = new WeakMap<JsonObject, unknown>();

function shelfOf(game: string): Map<string, TwinCandidate> {
  const shelf = shelves.get(game) ?? new Map<string, TwinCandidate>();
  shelves.set(game, shelf);
  return shelf;
}

/** Signatures outlast the search that made them, so a cancelled one is not wasted. */
function cachedSignature(game: Game, document: JsonObject): unknown {
  if (!signatures.has(document)) signatures.set(document, signatureOf(game, document));
  return signatures.get(document);
}

/** A search gives null if `cancel` is called with its ticket first. */
export const twinService = {
  shelveDrafts(gameId: string, changes: readonly DraftChange[]): void {
    const game = GAMES.find(({ id }) => id === gameId);
    if (!game) throw new Error(`There is no game called "${gameId}".`);
    const shelf = shelfOf(gameId);
    for (const [file, document] of changes) {
      if (document) shelf.set(file, { file, game, document });
      else shelf.delete(file);
    }
  },

  twinsOf(ticket: number, game: string, file: string): Promise<TwinPair[] | null> {
    const shelf = shelfOf(game);
    const level = shelf.get(file);
    return level
      ? jobs.run(ticket, twinsOf(level, [...shelf.values()], cachedSignature))
      : Promise.resolve([]);
  },

  twinPairs(ticket: number, game: string): Promise<TwinPair[] | null> {
    const levels = [...shelfOf(game).values()].sort((a, b) => naturalCompare(a.file, b.file));
    return jobs.run(ticket, findTwins(levels, cachedSignature));
  },
};
