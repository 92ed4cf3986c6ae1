import { useEffect } from 'react';
import type { Move } from '../../../shared/core/sim';
import { uiOf } from '../../games/registry';
import { useView } from '../../session/view';
import { openDraft } from '../../session/documents/workspace';
import { rulesPort } from '../../session/workers/rulesPort';

/** While `moves` is given, the canvas shows the position that they lead to in place of the draft. */
export function usePeek(moves: readonly Move[] | undefined, caption: string): void {
  const line = moves?.join();
  useEffect(() => {
    const entry = openDraft();
    const asLevel = entry && uiOf(entry.game).viewAsLevel;
    if (!line || !asLevel) return undefined;
    let current = true;
    rulesPort({ game: entry.game.id, document: entry.draft })
      .frame({ seed: 0, moves: line.split(',').map(Number) })
      .then(
        (frame) =>
          current && frame && useView.setState({ peek: { document: asLevel(frame.view as never), caption } }),
      )
      // The draft may have become unplayable since the moves were listed; there is then nothing to show.
      .catch(() => undefined);
    return () => {
      current = false;
      useView.setState({ peek: null });
    };
  }, [line, caption]);
}
