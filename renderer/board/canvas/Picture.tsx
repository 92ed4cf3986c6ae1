import { once } from 'es-toolkit';
import { useEffect, useRef, type ReactNode } from 'react';
import { usePixelRatio } from './pixelRatio';

/** Draws into a context whose unit is one device pixel. */
export type Drawing = (context: CanvasRenderingContext2D, width: number, height: number) => void;

interface PictureProps {
  readonly width: number;
  readonly height: number;
  readonly draw: Drawing;
  readonly label?: string;
}

/** A picture that changes under the brush is redrawn when the brush pauses. */
const REDRAW_MS = 150;

const LONGEST_WAIT_MS = 500;

const scratchCanvas = once(() => document.createElement('canvas'));

function render(draw: Drawing, width: number, height: number): string {
  const scratch = Object.assign(scratchCanvas(), { width, height });
  draw(scratch.getContext('2d', { willReadFrequently: true })!, width, height);
  return scratch.toDataURL();
}

/** Returns a function that calls it off. Safari has no idle callbacks. */
function whenIdle(work: () => unknown): () => void {
  if (typeof requestIdleCallback !== 'function') {
    work();
    return () => undefined;
  }
  const handle = requestIdleCallback(work, { timeout: LONGEST_WAIT_MS });
  return () => cancelIdleCallback(handle);
}

/** A thumbnail or a swatch. It is an image because each canvas is a layer that every frame pays for. */
export function Picture({ width, height, draw, label = '' }: PictureProps): ReactNode {
  const element = useRef<HTMLImageElement>(null);
  const ratio = usePixelRatio();
  const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
  useEffect(() => {
    const image = element.current!;
    let cancel = (): void => undefined;
    // A row that only scrolls past is gone before the page is idle, and is never drawn.
    const show = (): void => void (cancel = whenIdle(() => (image.src = render(draw, across, down))));
    const timer = setTimeout(show, image.src ? REDRAW_MS : 0);
    return () => {
      clearTimeout(timer);
      cancel();
    };
  }, [draw, across, down]);
  return (
    <img ref={element} className="picture" width={width} height={height} alt={label} draggable={false} />
  );
}
