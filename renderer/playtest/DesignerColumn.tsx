import { ArrowLeft, RotateCcw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Game } from '../../shared/core/game';
import { MoveList } from './MoveList';
import { PlayControls } from './PlayControls';
import type { PlayView } from './playView';
import { WatchChoices } from './WatchChoices';
import { WatchControls } from './WatchControls';
import type { Watcher } from './watcher';

interface DesignerColumnProps {
  readonly game: Game;
  readonly view: PlayView;
  readonly watcher: Watcher;
  readonly onClose: () => void;
}

/** The tools beside the phone, which a player never sees. */
export function DesignerColumn({ game, view, watcher, onClose }: DesignerColumnProps): ReactNode {
  const recording = useStore(watcher.store, (state) => state.recording);
  return (
    <aside className="playtest-column" aria-label="Playtest tools">
      <div className="playtest-exits">
        <button type="button" className="button quiet" aria-keyshortcuts="Escape" onClick={onClose}>
          <ArrowLeft /> Back to editor <kbd aria-hidden>Esc</kbd>
        </button>
        <button type="button" className="button quiet" aria-keyshortcuts="R" onClick={watcher.restart}>
          <RotateCcw /> Restart <kbd aria-hidden>R</kbd>
        </button>
      </div>
      {recording ? (
        <WatchControls profiles={game.bots.profiles} watcher={watcher} recording={recording} />
      ) : (
        <PlayControls view={view} driver={watcher.driver} />
      )}
      <MoveList
        view={view}
        driver={watcher.driver}
        onPick={recording ? (step) => watcher.goTo(step) : null}
      />
      <WatchChoices game={game} watcher={watcher} />
    </aside>
  );
}
