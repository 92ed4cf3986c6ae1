import { useEffect } from 'react';
import type { Move } from '../../../shared/core/sim';
import type { GameUi } from '../gameUi';
import { viewStore } from '../../session/view';
import { openDraft } from '../../session/documents/workspace';
import { rulesPort } from '../../session/workers/rulesPort';
import { useSession } from '../../session/session';

/** While `moves` is given, the canvas shows the position that they lead to in place of the draft. */
export function usePeek(
  asLevel: GameUi['viewAsLevel'],
  moves: readonly Move[] | undefined,
  caption: string,
): void {
  const session = useSession();
  const line = moves?.join();
  useEffect(() => {
    const entry = openDraft(session);
    if (!entry || !line || !asLevel) return undefined;
    const over = new AbortController();
    rulesPort(session, { game: entry.game.id, document: entry.draft })
      .frame({ seed: 0, moves: line.split(',').map(Number) })
      .then(
        (frame) =>
          !over.signal.aborted &&
          frame &&
          viewStore(session).setState({ peek: { document: asLevel(frame.view), caption } }),
      )
      // The draft may have become unplayable since the moves were listed; there is then nothing to show.
      .catch(() => undefined);
    return () => {
      over.abort();
      viewStore(session).setState({ peek: null });
    };
  }, [session, asLevel, line, caption]);
}
