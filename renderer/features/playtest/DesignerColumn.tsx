import { ArrowLeft, RotateCcw } from 'lucide-react';
import { Suspense, type ComponentType, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Game } from '../../../shared/core/game';
import { DeadEndNote } from './DeadEndNote';
import { LiveHelp } from './LiveControls';
import { MoveList } from './MoveList';
import { PlayControls } from './PlayControls';
import type { PlayView, PlayToolsProps } from '../../board/play/playView';
import { WatchChoices } from './WatchChoices';
import { WatchControls } from './WatchControls';
import type { Watcher } from '../../board/play/watcher';
import { useShownKey } from '../../session/actions/actionState';
import { PlayDirector, useDirectedPlay } from '../directors';

interface DesignerColumnProps {
  readonly Tools?: ComponentType<PlayToolsProps>;
  readonly game: Game;
  readonly view: PlayView;
  readonly watcher: Watcher;
  readonly onClose: () => void;
  readonly children?: ReactNode;
}

/** The tools beside the phone, which a player never sees. */
export function DesignerColumn(props: DesignerColumnProps): ReactNode {
  const { game, view, watcher, onClose, Tools, children } = props;
  const recording = useStore(watcher.store, (state) => state.recording);
  const { moves, frames, step } = useStore(watcher.driver.store);
  const restartKey = useShownKey('restart');
  const isDirected = useDirectedPlay(({ chosen }) => chosen?.game === game.id);
  // The solver knows nothing of what a tester bought, nor of knobs that a director turns during play.
  const isPlain = watcher.driver.port.begin !== undefined && !isDirected;
  return (
    <aside className="playtest-column" aria-label="Playtest tools">
      <div className="playtest-exits">
        <button type="button" className="button quiet" aria-keyshortcuts="Escape" onClick={onClose}>
          <ArrowLeft /> Back to editor <kbd aria-hidden>Esc</kbd>
        </button>
        <button
          type="button"
          className="button quiet"
          aria-keyshortcuts={restartKey?.replace('Ctrl', 'Control')}
          onClick={watcher.restart}
        >
          <RotateCcw /> Restart {restartKey && <kbd aria-hidden>{restartKey}</kbd>}
        </button>
      </div>
      {recording ? (
        <WatchControls profiles={game.bots.profiles} watcher={watcher} recording={recording} />
      ) : game.realTime ? (
        <LiveHelp view={view} />
      ) : (
        <PlayControls view={view} driver={watcher.driver} />
      )}
      {game.hasSolver && isPlain && <DeadEndNote watcher={watcher} />}
      {children}
      {!game.realTime && (
        <MoveList
          view={view}
          driver={watcher.driver}
          isPlaying={!recording}
          onPick={(to) => (recording ? watcher.goTo(to) : watcher.driver.travel(() => to))}
        />
      )}
      {Tools && <Tools moves={moves.slice(0, step)} frames={frames.slice(0, step + 1)} />}
      <Suspense>
        {watcher.driver.port.begin && <PlayDirector game={game} onRestart={watcher.restart} />}
      </Suspense>
      <WatchChoices game={game} watcher={watcher} />
    </aside>
  );
}
