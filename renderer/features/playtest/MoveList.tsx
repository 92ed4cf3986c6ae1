import { Flag } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useStore } from 'zustand';
import type { AttemptDriver } from '../../board/play/attemptDriver';
import type { PlayView } from '../../board/play/playView';
import { listedSteps } from './listedSteps';

interface MoveListProps {
  readonly view: PlayView;
  readonly driver: AttemptDriver;
  /** A row leads to its position. */
  readonly onPick: (step: number) => void;
  /** The moves after the position on screen were taken back. */
  readonly isPlaying: boolean;
}

export function MoveList({ view, driver, onPick, isPlaying }: MoveListProps): ReactNode {
  const { frames, moves, step } = useStore(driver.store);
  const current = useRef<HTMLLIElement>(null);
  useEffect(() => {
    const show = (): void => current.current?.scrollIntoView({ block: 'nearest' });
    show();
    // A note above the list takes room from it.
    const observer = new ResizeObserver(show);
    if (current.current) observer.observe(current.current.parentElement!);
    return () => observer.disconnect();
  }, [step]);

  const row = (i: number): ReactNode => (
    <>
      <span className="playtest-number figure" aria-hidden>
        {i > 0 && i}
      </span>
      {i === 0 ? (
        <Flag />
      ) : (
        view.MoveIcon && <view.MoveIcon before={frames[i - 1].view} move={moves[i - 1]} />
      )}
      <span className="grow">{i === 0 ? 'Start' : view.nameMove(frames[i - 1].view, moves[i - 1])}</span>
      <span className="soft small figure">{view.describe(frames[i].view)}</span>
    </>
  );

  return (
    <div className="playtest-part playtest-moves">
      <h3 className="playtest-label">Moves</h3>
      <ol className="playtest-rows" aria-label="Moves">
        {listedSteps(step, frames.length).map((i) => (
          <li key={i} ref={i === step ? current : undefined}>
            <button
              type="button"
              className="playtest-row"
              aria-current={i === step}
              data-undone={(isPlaying && i > step) || undefined}
              onClick={() => onPick(i)}
            >
              {row(i)}
            </button>
          </li>
        ))}
      </ol>
    </div>
  );
}
