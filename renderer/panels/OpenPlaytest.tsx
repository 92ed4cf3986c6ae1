import { useMemo, type ReactNode } from 'react';
import { directedPort } from '../directors/directedPlay';
import { uiOf } from '../games/registry';
import { Playtest } from '../playtest/Playtest';
import type { PlayRequest } from '../playtest/request';
import { titleOf } from '../store/entry';
import { useBots } from '../store/liveBots';
import { nextPlayable, openLevel } from '../store/navigation';
import { startPlaytest, useView } from '../store/view';
import { openDraft, useWorkspace } from '../store/workspace';

let opened = 0;

/** Plays the draft as it was when the playtest was asked for, whatever happens to its file meanwhile. */
export function OpenPlaytest({ request }: { readonly request: PlayRequest }): ReactNode {
  const restarts = useView((view) => view.restarts);
  const botSeed = useBots((bots) => bots.settings.seed);
  const next = useWorkspace(nextPlayable);
  const { entry, port, key } = useMemo(() => {
    const entry = openDraft()!;
    return {
      key: ++opened,
      request,
      entry,
      port: directedPort({ game: entry.game.id, document: entry.draft }),
    };
  }, [request]);
  const playNext = (id: number): void => {
    openLevel(id);
    startPlaytest({ mode: 'play' });
  };
  return (
    <Playtest
      key={key}
      {...{ request, restarts, botSeed, port }}
      game={entry.game}
      view={uiOf(entry.game).play}
      Tools={uiOf(entry.game).PlayTools}
      name={titleOf(entry)}
      lesson={typeof entry.draft.lesson === 'string' ? entry.draft.lesson : undefined}
      onClose={() => useView.setState({ playtest: null })}
      onNext={next && (() => playNext(next.id))}
    />
  );
}
