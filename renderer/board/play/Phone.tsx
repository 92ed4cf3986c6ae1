import { RotateCcw, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { AttemptDriver, PlayPort } from './attemptDriver';
import { EndCard } from './EndCard';
import { LiveDriver } from './liveDriver';
import type { PlayView } from './playView';
import { useReducedMotion } from './reducedMotion';
import './phone.css';

interface PhoneProps {
  readonly view: PlayView;
  readonly driver: AttemptDriver<PlayPort>;
  readonly name: string;
  readonly lesson?: string;
  /** A recording is on screen, so the board takes no input. */
  readonly watching: boolean;
  readonly onPlayAgain: () => void;
  readonly onNext?: () => void;
  /** Buttons for the end of an attempt, in place of the usual ones. */
  readonly actions?: ReactNode;
}

/** The game as a player sees it, with none of the designer's tools. It fills the box it is given. */
export function Phone(props: PhoneProps): ReactNode {
  const { view, driver, name, lesson, watching, onPlayAgain, onNext, actions } = props;
  const { serial, loading, frames, moves, step, animating, waiting, hint, isHinting, error } = useStore(
    driver.store,
  );
  const reducedMotion = useReducedMotion();
  const frame = frames.at(step);
  const still = !loading && !animating;

  return (
    <div className="phone">
      <div className="phone-screen" style={{ color: view.ink }} aria-busy={!still && error === null}>
        <view.Backdrop />
        <header className="phone-title">
          <h2>{name}</h2>
          {lesson && <p>{lesson}</p>}
        </header>
        {frame && error === null && (
          <view.Board
            key={serial}
            start={frames[0]}
            frame={frame}
            from={animating ? frames[step - 1] : null}
            onSettled={driver.settle}
            hurried={waiting > 0}
            reducedMotion={reducedMotion}
            onMove={watching ? null : driver.play}
            onRestart={onPlayAgain}
            isHinting={isHinting}
            hint={still ? (hint?.move ?? null) : null}
            upcoming={still && watching ? (moves.at(step) ?? null) : null}
            query={driver.port.query}
            live={driver instanceof LiveDriver ? driver : undefined}
          />
        )}
        {frame && error === null && still && frame.status !== 'playing' && (
          <EndCard
            won={frame.status === 'won'}
            docked={frame.status === 'lost' || view.showsOffWin === true}
            ending={view.ending(frame)}
            onPlayAgain={watching ? undefined : onPlayAgain}
            onNext={watching ? undefined : onNext}
            actions={actions}
          />
        )}
        {error !== null && (
          <div className="phone-card phone-error" role="alert">
            <TriangleAlert />
            <h3>The game stopped</h3>
            <p>{error}</p>
            <button type="button" className="phone-button" onClick={onPlayAgain}>
              <RotateCcw /> Try again
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
