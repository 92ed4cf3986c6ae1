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

/** A small still picture, such as a thumbnail or a swatch. */
export function Picture({ width, height, draw, label }: PictureProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const ratio = usePixelRatio();
  const [across, down] = [Math.round(width * ratio), Math.round(height * ratio)];
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) return;
    context.reset();
    draw(context, across, down);
  }, [draw, across, down]);
  const naming = label ? { role: 'img', 'aria-label': label } : { 'aria-hidden': true };
  return (
    <canvas
      ref={canvas}
      className="picture"
      width={across}
      height={down}
      style={{ width, height }}
      {...naming}
    />
  );
}
