import { useMemo } from 'react';
import type { TwinPair } from '../../../shared/twins/twins';
import type { Likeness } from '../../../shared/core/twins';
import { nameOf } from '../../../shared/level/envelope';
import { entryByFile, useWorkspace } from '../../session/documents/workspace';
import { distanceText, offsetsFrom } from './distance';
import type { Shelf } from './draftShelf';
import { followTwins } from './followTwins';
import { sessionStore, storeHook, useSession, type Session } from '../../session/session';

interface NearestTwin extends Likeness {
  readonly id: number;
  readonly name: string;
  /** Such as "3 levels later". */
  readonly distance: string;
  /** How many more twins the level has. */
  readonly others: number;
  /** One of the two drafts has changed since they were compared. */
  readonly outdated: boolean;
}

interface Found {
  readonly file: string;
  /** The most alike first. */
  readonly pairs: readonly TwinPair[];
  readonly shelf: Shelf;
}

const foundStore = sessionStore<Found | null>(() => null);
const useFound = storeHook(foundStore);

/** Keeps `useNearestTwin` up to date for one level, until the returned function is called. */
export function followLevel(session: Session, game: string, file: string): () => void {
  const stop = followTwins(session, {
    game,
    search: (service, job) => service.twinsOf(job, game, file),
    onAnswer: (pairs, shelf) =>
      foundStore(session).setState(pairs.length > 0 ? { file, pairs, shelf } : null, true),
  });
  return () => {
    stop();
    foundStore(session).setState(null, true);
  };
}

/** The twin most alike to the level that is followed; among equals, the closest in the campaign. */
export function useNearestTwin(id: number | null): NearestTwin | undefined {
  const session = useSession();
  const found = useFound();
  const campaigns = useWorkspace((state) => state.campaigns);
  const nearest = useMemo(() => {
    if (!found) return undefined;
    const offsets = offsetsFrom(found.file, campaigns);
    const gap = ({ b }: TwinPair): number => Math.abs(offsets.get(b) ?? Infinity);
    const pair = found.pairs.reduce((best, one) =>
      one.similarity === best.similarity && gap(one) < gap(best) ? one : best,
    );
    const twin = entryByFile(session, pair.b);
    return twin && { pair, id: twin.id, offset: offsets.get(pair.b) };
  }, [session, found, campaigns]);
  const current = useWorkspace(
    ({ entries }) =>
      id !== null &&
      nearest !== undefined &&
      entries.get(id)?.draft === found?.shelf.get(nearest.pair.a) &&
      entries.get(nearest.id)?.draft === found?.shelf.get(nearest.pair.b),
  );
  if (!found || !nearest) return undefined;
  const { b: file, similarity, reason } = nearest.pair;
  return {
    id: nearest.id,
    name: nameOf(found.shelf.get(file) ?? null, file),
    similarity,
    reason,
    distance: distanceText(nearest.offset),
    others: found.pairs.length - 1,
    outdated: !current,
  };
}
