import { useEffectEvent, useLayoutEffect } from 'react';
import type { Outcome } from '../../../../shared/core/sim';
import type { BoardProps } from '../playView';

export interface Playable<View, Event> {
  /** Cuts to a position. */
  show(view: View, status: Outcome): void;
  play(before: View, events: readonly Event[], onDone: () => void): void;
}

export type PlaybackProps<View, Event> = Pick<
  BoardProps<View, Event>,
  'frame' | 'from' | 'reducedMotion' | 'onSettled'
>;

/** Keeps a scene on the board's frame. With reduced motion, a move is a cut. */
export function usePlayback<View, Event>(
  scene: Playable<NoInfer<View>, NoInfer<Event>>,
  { frame, from, reducedMotion, onSettled }: PlaybackProps<View, Event>,
): void {
  const settle = useEffectEvent(onSettled);
  useLayoutEffect(() => {
    if (from && !reducedMotion) scene.play(from.view, frame.events, () => settle());
    else scene.show(frame.view, frame.status);
    if (from && reducedMotion) settle();
  }, [scene, frame, from, reducedMotion]);
}
