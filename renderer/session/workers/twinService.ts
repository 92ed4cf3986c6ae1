import { memoize } from 'es-toolkit';
import {
  findTwins,
  signatureOf,
  twinsOf,
  type TwinCandidate,
  type TwinPair,
} from '../../../shared/twins/twins';
import type { Game } from '../../../shared/core/game';
import type { JsonObject } from '../../../shared/base/json';
import { naturalCompare } from '../../../shared/level/order';
import { type LoadedCatalogue, gameIn } from '../../../shared/core/catalogue';
import type { JobId, JobRunner } from './jobRunner';

/** A file's new draft, or with null, the news that it has none. */
export type DraftChange = readonly [file: string, document: JsonObject | null];

/** A search gives null if its job is cancelled. */
export interface TwinService {
  shelveDrafts(game: string, changes: readonly DraftChange[]): void;
  twinsOf(job: JobId, game: string, file: string): Promise<TwinPair[] | null>;
  twinPairs(job: JobId, game: string): Promise<TwinPair[] | null>;
}

export function twinService(games: LoadedCatalogue, jobs: JobRunner): TwinService {
  /** The drafts of a game that the page has sent, by file. */
  const shelfOf = memoize<(game: string) => Map<string, TwinCandidate>>(() => new Map());
  const signatures = new WeakMap<JsonObject, unknown>();

  /** Signatures outlast the search that made them, so a cancelled one is not wasted. */
  function cachedSignature(game: Game, document: JsonObject): unknown {
    if (!signatures.has(document)) signatures.set(document, signatureOf(game, document));
    return signatures.get(document);
  }

  return {
    shelveDrafts(gameId, changes) {
      const [game, shelf] = [gameIn(games, gameId), shelfOf(gameId)];
      for (const [file, document] of changes) {
        if (document) shelf.set(file, { file, game, document });
        else shelf.delete(file);
      }
    },

    twinsOf(job, game, file) {
      const shelf = shelfOf(game);
      const level = shelf.get(file);
      return level
        ? jobs.run(job, twinsOf(level, [...shelf.values()], cachedSignature))
        : Promise.resolve([]);
    },

    twinPairs(job, game) {
      const levels = [...shelfOf(game).values()].sort((a, b) => naturalCompare(a.file, b.file));
      return jobs.run(job, findTwins(levels, cachedSignature));
    },
  };
}
