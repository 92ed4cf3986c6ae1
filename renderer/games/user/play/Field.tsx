import { useEffectEvent, useLayoutEffect, useState, type ReactNode } from 'react';
import type { GridView } from '../../../../shared/userGames/view';
import { SceneStage } from '../../../board/play/motion/SceneStage';
import type { PlaybackProps } from '../../../board/play/motion/usePlayback';
import type { Looks } from '../looks';
import { isHolding } from './gestures';
import { gridLayout, type GridLayout, type StackLayout } from './layout';
import { GridPainter } from './paintGrid';
import { StackPainter } from './paintStacks';
import { Scene, type Hand, type Marks } from './scene';

interface FieldProps extends PlaybackProps<GridView, never>, Marks {
  readonly looks: Looks;
  readonly layout: GridLayout | StackLayout;
  /** The hand as it was when it made the last move. */
  readonly released: Hand;
  readonly hurried: boolean;
}

/** The canvas with the board on it. */
export function Field(props: FieldProps): ReactNode {
  const { looks, layout, frame, from, hand, shown, hurried, reducedMotion } = props;
  const [scene] = useState(() => new Scene(looks, frame.view));
  const settle = useEffectEvent(props.onSettled);
  const released = useEffectEvent(() => props.released);

  useLayoutEffect(() => {
    const { view } = frame;
    const isStepBack = scene.view.played === view.played + 1;
    if (reducedMotion) scene.show(view);
    else if (from) scene.play(from.view, view, released(), () => settle());
    else if (isStepBack) scene.play(scene.view, view, { held: {} }, () => undefined);
    else if (scene.view !== view) scene.show(view);
    if (from && reducedMotion) settle();
  }, [scene, frame, from, reducedMotion]);

  const paint = (context: CanvasRenderingContext2D): void => {
    const marks = { hand, shown };
    if ('places' in layout) return new StackPainter(context, scene, layout, marks).paint();
    const seen = gridLayout(scene.view, layout.width, layout.height, scene.centre ?? layout.centre);
    new GridPainter(context, scene, seen, marks).paint();
  };
  const centre = 'centre' in layout ? layout.centre : ([0, 0] as const);
  return (
    <div aria-hidden>
      <SceneStage
        {...{ hurried, paint }}
        width={layout.width}
        height={layout.height}
        advance={(seconds) =>
          scene.advance(seconds, centre, isHolding(hand.held), reducedMotion || hand.isPanning === true)
        }
      />
    </div>
  );
}
