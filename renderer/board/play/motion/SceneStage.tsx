import type Konva from 'konva';
import { useEffectEvent, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Shape, Stage } from 'react-konva';
import { usePixelRatio } from '../../canvas/pixelRatio';
import { SharpLayer } from '../../canvas/SharpLayer';

const HURRIED_SPEED = 2.5;
/** After a stall, the animation goes on from where it was instead of jumping. */
const LONGEST_TICK_MS = 50;

interface SceneStageProps {
  /** In whole device pixels. */
  readonly width: number;
  readonly height: number;
  readonly hurried: boolean;
  /** Moves the scene on, and says whether it is still moving. */
  readonly advance: (seconds: number) => boolean;
  /** Draws into a context whose unit is one device pixel. */
  readonly paint: (context: CanvasRenderingContext2D) => void;
}

/** A sharp canvas and its clock. Each render wakes the clock, which stops again once nothing moves. */
export function SceneStage({ width, height, hurried, advance, paint }: SceneStageProps): ReactNode {
  const shape = useRef<Konva.Shape>(null);
  const lastTick = useRef<number | null>(null);
  const ratio = usePixelRatio();
  // The canvas must cover whole device pixels, or it is resampled. The hundredth survives Konva's rounding down.
  const toCss = (pixels: number): number => (pixels + 0.01) / ratio;

  const tick = useEffectEvent((now: number): boolean => {
    const ms = Math.min(now - (lastTick.current ?? now), LONGEST_TICK_MS);
    const moving = advance((ms / 1000) * (hurried ? HURRIED_SPEED : 1));
    lastTick.current = moving ? now : null;
    shape.current?.getLayer()?.draw();
    return moving;
  });

  useLayoutEffect(() => {
    let request = requestAnimationFrame(function loop(now) {
      if (tick(now)) request = requestAnimationFrame(loop);
    });
    return () => cancelAnimationFrame(request);
  });

  const draw = ({ _context: context }: Konva.Context): void => {
    context.save();
    context.resetTransform();
    paint(context);
    context.restore();
  };

  return (
    width > 0 &&
    height > 0 && (
      <Stage className="phone-stage" width={toCss(width)} height={toCss(height)} listening={false}>
        <SharpLayer>
          <Shape ref={shape} sceneFunc={draw} />
        </SharpLayer>
      </Stage>
    )
  );
}
