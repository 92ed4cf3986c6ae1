import { useEffect, useState } from 'react';
import type { Game } from '../../../shared/core/game';
import type { JsonObject } from '../../../shared/base/json';
import type { Params } from '../../../shared/core/sim';
import { useBots } from './liveBots';
import { measureLevel, type Measurement } from './measurements';
import { useSession } from '../session';

interface Trial {
  readonly document: JsonObject;
  readonly measurement: Measurement | null;
}

/**
 * The bots' figures for a variant of the open level: other fields, or other knob values. It waits for the
 * draft's own bots, which share the workers and come first. Both arguments must keep their identity.
 */
export function useTrial(
  game: Game,
  document: JsonObject | undefined,
  knobs?: Params,
): Measurement | undefined {
  const session = useSession();
  const settings = useBots((bots) => bots.settings);
  const free = useBots((bots) => bots.phase === 'idle');
  const [trial, setTrial] = useState<Trial>();
  useEffect(() => {
    if (!document || !free) return undefined;
    let cancelled = false;
    measureLevel(
      session,
      game,
      game.parse(document).level,
      { ...settings, knobs },
      { cancelled: () => cancelled },
    ).then(
      (measurement) => cancelled || setTrial({ document, measurement }),
      // The draft's own bots report a worker's failure.
      () => undefined,
    );
    return () => void (cancelled = true);
  }, [session, game, document, knobs, settings, free]);
  return trial?.document === document ? (trial?.measurement ?? undefined) : undefined;
}
