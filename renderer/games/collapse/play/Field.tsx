import type Konva from 'konva';
import { useEffectEvent, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Shape, Stage } from 'react-konva';
import type { Cell } from '../../../../shared/core/finding';
import type { Frame } from '../../../../shared/core/replay';
import type { CollapseEvent, CollapseView } from '../../../../shared/games/collapse/types';
import { usePixelRatio } from '../../../canvas/pixelRatio';
import { SharpLayer } from '../../../canvas/SharpLayer';
import { useBoxSize } from '../../../playtest/useBoxSize';
import { fitStructure, occupiedCells } from './layout';
import { paintScene } from './paint';
import { Scene } from './scene';

const HURRIED_SPEED = 2.5;
/** After a stall, the animation goes on from where it was instead of jumping. */
const LONGEST_TICK_MS = 50;

interface FieldProps {
  readonly start: CollapseView;
  readonly frame: Frame<CollapseView, CollapseEvent>;
  readonly from: Frame<CollapseView, CollapseEvent> | null;
  readonly targets: readonly Cell[] | null;
  readonly hurried: boolean;
  readonly reducedMotion: boolean;
  readonly onSettled: () => void;
  /** Told how many blocks are on screen, each time the field is drawn. */
  readonly onCount: (blocks: number) => void;
  readonly onTap: () => void;
}

/** The canvas with the structure on it. It redraws only while something moves. */
export function Field({
  start,
  frame,
  from,
  targets,
  hurried,
  reducedMotion,
  onSettled,
  onCount,
  onTap,
}: FieldProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const shape = useRef<Konva.Shape>(null);
  const { width, height } = useBoxSize(box);
  const ratio = usePixelRatio();
  const [scene] = useState(() => new Scene(frame.view));
  const layout = fitStructure(start, Math.floor(width * ratio), Math.floor(height * ratio));
  // The canvas must cover whole device pixels, or it is resampled. The hundredth survives Konva's rounding down.
  const toCss = (pixels: number): number => (pixels + 0.01) / ratio;

  const tick = useEffectEvent((ms: number): boolean => {
    scene.advance((ms / 1000) * (hurried ? HURRIED_SPEED : 1), layout);
    shape.current?.getLayer()?.draw();
    onCount(occupiedCells(scene.picture).length);
    return scene.isMoving;
  });
  const settle = useEffectEvent(onSettled);

  useLayoutEffect(() => {
    if (from && !reducedMotion) scene.play(from.view, frame.events, () => settle());
    else scene.show(frame.view, frame.status);
    if (from && reducedMotion) settle();
  }, [scene, frame, from, reducedMotion]);

  useLayoutEffect(() => {
    scene.light(targets, !reducedMotion);
    let last: number | undefined;
    let request = requestAnimationFrame(function loop(now) {
      const moving = tick(Math.min(now - (last ?? now), LONGEST_TICK_MS));
      last = now;
      if (moving) request = requestAnimationFrame(loop);
    });
    return () => cancelAnimationFrame(request);
  }, [scene, frame, from, targets, reducedMotion]);

  return (
    <div ref={box} className="collapse-field" onClick={onTap} aria-hidden>
      {layout.width > 0 && layout.height > 0 && (
        <Stage width={toCss(layout.width)} height={toCss(layout.height)} listening={false}>
          <SharpLayer>
            <Shape ref={shape} sceneFunc={(context) => paintScene(context._context, scene, layout)} />
          </SharpLayer>
        </Stage>
      )}
    </div>
  );
}
