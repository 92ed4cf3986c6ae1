import { ArrowRight, Check, RotateCcw } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { Ending } from './playView';

interface EndCardProps {
  readonly won: boolean;
  /** It keeps to the bottom, so that the board stays in view. Otherwise it takes the middle of the screen. */
  readonly docked: boolean;
  readonly ending: Ending;
  readonly onPlayAgain?: () => void;
  readonly onNext?: () => void;
  readonly actions?: ReactNode;
}

export function EndCard({ won, docked, ending, onPlayAgain, onNext, actions }: EndCardProps): ReactNode {
  const card = useRef<HTMLDivElement>(null);
  const offersNext = onNext !== undefined;
  const offersAgain = onPlayAgain !== undefined;

  // Enter then does the natural thing: on after a win, again after a loss.
  useEffect(() => {
    if (document.querySelector('[role=dialog]')) return;
    card.current?.querySelector<HTMLElement>('.leading')?.focus({ preventScroll: true });
  }, [offersAgain]);

  return (
    <div
      ref={card}
      className={`phone-card ${docked ? 'phone-docked' : 'phone-centred'}`}
      role="status"
      aria-label={won ? 'Level won' : 'Level lost'}
    >
      {won && (
        <span className="phone-medal">
          <Check />
        </span>
      )}
      <h3>{ending.title}</h3>
      <p>{ending.detail}</p>
      {actions && <div className="phone-actions">{actions}</div>}
      {offersAgain && !actions && (
        <div className="phone-actions">
          <button
            type="button"
            className={`phone-button ${won && offersNext ? '' : 'leading'}`}
            onClick={onPlayAgain}
          >
            <RotateCcw /> Play again
          </button>
          {offersNext && (
            <button type="button" className={`phone-button ${won ? 'leading' : ''}`} onClick={onNext}>
              Next level <ArrowRight />
            </button>
          )}
        </div>
      )}
    </div>
  );
}
