import { useContext, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Stage } from 'react-konva';
import { CANVAS_ID, focusCanvas } from '../../ui/focus';
import { CanvasLayersContext } from './layers';
import { usePixelRatio } from './pixelRatio';
import { SharpLayer } from './SharpLayer';
import { useFrameInput, type PointerTool } from './useFrameInput';
import { useViewport, viewOf, viewportStore, type Box, type View } from './viewport';
import { useSession } from '../../session/session';

interface CanvasFrameProps {
  readonly label: string;
  readonly bounds: Box;
  readonly tool: PointerTool;
  readonly cursor: string;
  /** Konva nodes. */
  readonly scene: (view: View, ratio: number) => ReactNode;
  /** Controls laid over the canvas. */
  readonly controls?: (view: View) => ReactNode;
}

/** The editing surface of every game: a Konva stage that fits the level, pans and zooms. */
export function CanvasFrame({ label, bounds, tool, cursor, scene, controls }: CanvasFrameProps): ReactNode {
  const session = useSession();
  const element = useRef<HTMLDivElement>(null);
  const grabbing = useFrameInput(element, tool);
  const ratio = usePixelRatio();
  const frame = useViewport((viewport) => viewport.frame);
  const chosen = useViewport((viewport) => viewport.chosen);
  const layers = useContext(CanvasLayersContext);
  const { x, y, width, height } = bounds;

  useLayoutEffect(
    () => viewportStore(session).setState({ bounds: { x, y, width, height }, ratio }),
    [session, x, y, width, height, ratio],
  );
  useLayoutEffect(() => {
    viewportStore(session).setState({ chosen: null });
    if (document.activeElement === document.body) focusCanvas();
    const observer = new ResizeObserver(([{ contentRect }]) => {
      // The frame has no size while the playtest covers it.
      if (contentRect.width > 0)
        viewportStore(session).setState({ frame: { width: contentRect.width, height: contentRect.height } });
    });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [session]);

  const view = viewOf({ frame, bounds, ratio, chosen });
  // A canvas of a fractional number of device pixels would be stretched, and so blurred.
  const whole = (length: number): number => (Math.floor(length * ratio) + 1e-4) / ratio;
  return (
    <div className="canvas-frame">
      <div
        ref={element}
        id={CANVAS_ID}
        role="application"
        aria-label={label}
        tabIndex={0}
        style={{ cursor: grabbing ? 'grab' : cursor }}
        data-view={`${view.x} ${view.y} ${view.scale}`}
      >
        {frame.width > 0 && frame.height > 0 && (
          <Stage width={whole(frame.width)} height={whole(frame.height)} listening={false}>
            <SharpLayer>{scene(view, ratio)}</SharpLayer>
          </Stage>
        )}
      </div>
      {layers.map((Layer, i) => (
        <Layer key={i} view={view} />
      ))}
      {controls?.(view)}
    </div>
  );
}
