import { useRef, useState, type ReactNode } from 'react';
import type { CellIndex, MosaicEvent, MosaicView } from '../../../../shared/games/mosaic/types';
import { usePixelRatio } from '../../../board/canvas/pixelRatio';
import { Tips } from '../../../board/play/hud/Tips';
import { SceneStage } from '../../../board/play/motion/SceneStage';
import { usePlayback } from '../../../board/play/motion/usePlayback';
import type { BoardProps } from '../../../board/play/playView';
import { useBoxSize } from '../../../board/play/useBoxSize';
import { CellGrid } from './CellGrid';
import { Goals, Hud } from './Hud';
import { fitBoard } from './layout';
import { paintScene } from './paint';
import type { Aim } from './paintAim';
import { Scene } from './scene';
import { tipsFor } from './tips';
import { describeTap } from './words';

export function Board(props: BoardProps<MosaicView, MosaicEvent>): ReactNode {
  const { frame, from, onMove, hint, upcoming } = props;
  const { view } = frame;
  const [scene] = useState(() => new Scene(view.squares));
  const [drawn, setDrawn] = useState(view.squares);
  const [pointed, setPointed] = useState<CellIndex | null>(null);
  const [rushed, setRushed] = useState<MosaicView | null>(null);
  const tapped = useRef<MosaicView | null>(null);
  usePlayback(scene, props);

  const [field, canvas] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [room, box] = [useBoxSize(field), useBoxSize(canvas)];
  const ratio = usePixelRatio();
  const pixels = (css: number): number => Math.floor(css * ratio);
  const layout = fitBoard(view, pixels(box.width), pixels(box.height), pixels(room.height));
  const { left, top, columns, rows, size } = layout;

  // Moves never queue: the tile that will land under a tap has not been seen yet. It hurries the move instead.
  const tap = (cell: CellIndex): void => {
    if (from) setRushed(view);
    if (from || tapped.current === view || !frame.legal.includes(cell)) return;
    tapped.current = view;
    onMove?.(cell);
  };

  const advance = (seconds: number): boolean => {
    scene.advance(seconds, layout);
    setDrawn(scene.squares);
    return scene.isMoving;
  };

  const aim = from ? null : (aimAt(view, onMove ? pointed : upcoming) ?? aimAt(view, hint));
  const squares = from ? drawn : view.squares;
  const shuffling = from && frame.events.some(({ type, after }) => type === 'shuffle' && after === drawn);
  const caption = shuffling ? 'No tap left: shuffling' : aim && describeTap(aim.preview);

  return (
    <div className="mosaic-play">
      <Hud view={view} squares={squares} />
      <div ref={field} className="mosaic-field">
        <div ref={canvas} className="mosaic-canvas">
          <SceneStage
            width={layout.width}
            height={layout.height}
            hurried={props.hurried || rushed === view}
            advance={advance}
            paint={(context) => paintScene(context, scene, layout, aim)}
          />
          <CellGrid
            view={view}
            style={{
              left: left / ratio,
              top: top / ratio,
              width: (columns * size) / ratio,
              height: (rows * size) / ratio,
            }}
            active={onMove !== null && (from ?? frame).status === 'playing'}
            moving={from !== null}
            hint={hint}
            upcoming={upcoming}
            onAim={setPointed}
            onTap={tap}
          />
        </div>
      </div>
      <div className="mosaic-dock" inert={!from && frame.status !== 'playing'}>
        <p className="mosaic-caption">{caption}</p>
        <Goals squares={squares} />
        <Tips present={frame.status === 'playing' ? tipsFor((from ?? frame).view.squares) : []} />
      </div>
    </div>
  );
}

function aimAt({ previews }: MosaicView, cell: CellIndex | null): Aim | null {
  if (cell === null) return null;
  const preview = previews[cell];
  return preview && { cell, preview };
}
