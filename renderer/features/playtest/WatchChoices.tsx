import { Bot, CircleHelp, CircleX, Play, Route } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Game } from '../../../shared/core/game';
import { Tip } from '../../ui/controls/Tip';
import type { Watcher } from '../../board/play/watcher';
import { Working } from './Working';

export function WatchChoices({
  game,
  watcher,
}: {
  readonly game: Game;
  readonly watcher: Watcher;
}): ReactNode {
  const { recording, noLine, isAwaited } = useStore(watcher.store);
  const isLoading = useStore(watcher.driver.store, ({ loading }) => loading && recording !== null);
  return (
    <div className="playtest-part" role="group" aria-label="Watch">
      {(isAwaited || isLoading) && <Working>Working out the moves…</Working>}
      <h3 className="playtest-label">Watch</h3>
      <div className="playtest-rows">
        {game.hasSolver && (
          <button type="button" className="playtest-row" onClick={watcher.watchShortestWin}>
            <Route />
            <span className="grow clip">Shortest win</span>
            <Play className="playtest-go" />
          </button>
        )}
        {noLine === 'too-large' && (
          <p className="playtest-note" role="status">
            <CircleHelp /> This level is too large to search. A line may still win it.
          </p>
        )}
        {noLine === 'unwinnable' && (
          <p className="playtest-note" data-tone="bad" role="status">
            <CircleX /> No line wins this level.
          </p>
        )}
        {game.bots.profiles.map(({ id, label, description }, profile) => (
          <Tip key={id} label="Watch a run of this bot" detail={description} side="left">
            <button
              type="button"
              className="playtest-row"
              aria-current={recording?.kind === 'bot' && recording.profile === profile}
              onClick={() => watcher.watchBot(profile, 0)}
            >
              <Bot />
              <span className="grow clip">Bot: {label}</span>
              <Play className="playtest-go" />
            </button>
          </Tip>
        ))}
      </div>
    </div>
  );
}
