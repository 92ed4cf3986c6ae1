import { useEffect, useEffectEvent, useState } from 'react';
import type { Happening, Screen } from '../../../../shared/userGames/screen';
import type { GridView } from '../../../../shared/userGames/view';
import type { BoardProps } from '../../../board/play/playView';

interface Showing extends Pick<GridView, 'layers' | 'follow'> {
  /** It stays until `next` is called. */
  readonly message?: string;
  readonly next: () => void;
}

const HURRIED_SPEED = 4;

/**
 * Goes through what the last move did, and then settles. `opening` is said first, and after a win, the game's ending.
 * Someone who only watches is not stopped by messages.
 */
export function useHappenings(
  { stepSeconds }: Screen,
  { frame, from, onSettled, onMove, hurried, reducedMotion }: BoardProps<GridView, Happening>,
  opening: readonly string[],
): Showing {
  const [place, setPlace] = useState({ frame, from, passed: 0, isOpening: true });
  if (place.frame !== frame || (from && place.from !== from))
    setPlace({ frame, from, passed: 0, isOpening: false });
  else if (!from && place.from) setPlace({ ...place, from, passed: 0, isOpening: false });

  const ending = from && frame.status === 'won' ? frame.view.story!.ending : [];
  const said = (place.isOpening ? opening : ending).map((message): Happening => ({ message }));
  const all = [...(from ? frame.events : []), ...said].filter(({ message }) =>
    message === undefined ? !reducedMotion : onMove !== null && message.trim() !== '',
  );
  const now = all.at(place.passed);
  const isStep = now !== undefined && now.message === undefined;
  const isOver = from !== null && now === undefined;
  const next = (): void => setPlace({ ...place, passed: place.passed + 1 });

  const goOn = useEffectEvent(next);
  useEffect(() => {
    if (!isStep) return;
    const timer = setTimeout(goOn, (stepSeconds * 1000) / (hurried ? HURRIED_SPEED : 1));
    return () => clearTimeout(timer);
  }, [isStep, place, hurried, stepSeconds]);
  const settle = useEffectEvent(onSettled);
  useEffect(() => void (isOver && settle()), [isOver, frame]);

  const { layers, follow } = isStep ? now : frame.view;
  return { layers, follow, message: now?.message, next };
}
