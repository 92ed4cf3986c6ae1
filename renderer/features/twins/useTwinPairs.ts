import { useEffect, useState } from 'react';
import type { TwinPair } from '../../../shared/twins/twins';
import { followTwins } from './followTwins';
import { useSession } from '../../session/session';

/** The twins among one game's levels; undefined while they are being looked for. */
export function useTwinPairs(game: string): readonly TwinPair[] | undefined {
  const session = useSession();
  const [found, setFound] = useState<{ readonly game: string; readonly pairs: readonly TwinPair[] }>();
  useEffect(
    () =>
      followTwins(session, {
        game,
        search: (service, job) => service.twinPairs(job, game),
        onSearch: () => setFound(undefined),
        onAnswer: (pairs) => setFound({ game, pairs }),
      }),
    [session, game],
  );
  return found?.game === game ? found.pairs : undefined;
}
