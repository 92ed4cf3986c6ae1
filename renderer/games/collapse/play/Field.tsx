import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Cell } from '../../../../shared/core/finding';
import type { CollapseEvent, CollapseView } from '../../../../shared/games/collapse/types';
import { usePixelRatio } from '../../../board/canvas/pixelRatio';
import { SceneStage } from '../../../board/play/motion/SceneStage';
import { usePlayback, type PlaybackProps } from '../../../board/play/motion/usePlayback';
import { useBoxSize } from '../../../board/play/useBoxSize';
import { fitStructure, occupiedCells } from './layout';
import { paintScene } from './paint';
import { Scene } from './scene';

interface FieldProps extends PlaybackProps<CollapseView, CollapseEvent> {
  readonly start: CollapseView;
  readonly targets: readonly Cell[] | null;
  readonly hurried: boolean;
  /** Told how many blocks are on screen, each time the field is drawn. */
  readonly onCount: (blocks: number) => void;
  readonly onTap: () => void;
}

/** The canvas with the structure on it. */
export function Field(props: FieldProps): ReactNode {
  const { start, frame, targets, hurried, reducedMotion, onCount, onTap } = props;
  const box = useRef<HTMLDivElement>(null);
  const { width, height } = useBoxSize(box);
  const ratio = usePixelRatio();
  const [scene] = useState(() => new Scene(frame.view));
  const layout = fitStructure(start, Math.floor(width * ratio), Math.floor(height * ratio));

  usePlayback(scene, props);
  useLayoutEffect(() => scene.light(targets, !reducedMotion), [scene, targets, reducedMotion]);

  const advance = (seconds: number): boolean => {
    scene.advance(seconds, layout);
    onCount(occupiedCells(scene.picture).length);
    return scene.isMoving;
  };

  return (
    <div ref={box} className="collapse-field" onClick={onTap} aria-hidden>
      <SceneStage
        width={layout.width}
        height={layout.height}
        hurried={hurried}
        advance={advance}
        paint={(context) => paintScene(context, scene, layout)}
      />
    </div>
  );
}
