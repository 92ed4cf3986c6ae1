import type { Game } from '../../../shared/core/game';
import type { JsonObject } from '../../../shared/base/json';
import type { Params } from '../../../shared/core/sim';
import { useBots } from './liveBots';
import { measureLevel, type Measurement } from './measurements';
import { useSession } from '../session';
import { useAsked } from '../useAsked';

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
  // The draft's own bots report a worker's failure.
  const { value: trial } = useAsked(
    [game, document, knobs, settings],
    document && free
      ? async (signal) => ({
          document,
          measurement: await measureLevel(
            session,
            game,
            game.parse(document).level,
            { ...settings, knobs },
            { signal },
          ),
        })
      : undefined,
    { keepLast: true },
  );
  return trial?.document === document ? (trial?.measurement ?? undefined) : undefined;
}
