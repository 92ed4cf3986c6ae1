import type * as Plot from '@observablehq/plot';
import { useEffect, useRef, type ReactNode } from 'react';

export type Drawn = ReturnType<typeof Plot.plot>;

export const PLOT_STYLE = { fontFamily: 'inherit', fontSize: 'var(--text-s)', overflow: 'visible' };
export const TIP_STYLE = { lineHeight: 1.3, fill: 'var(--raised)', stroke: 'var(--line-strong)' };
export const GRID_STYLE = { stroke: 'var(--line-strong)', strokeOpacity: 0.5 };

/** For series that have no meaning of their own, in both themes. */
export const SERIES_COLORS = [
  'var(--accent)',
  'var(--series-2)',
  'var(--calm)',
  'var(--series-4)',
  'var(--good)',
  'var(--ink-soft)',
];

interface ChartProps {
  readonly label: string;
  readonly height: number;
  /** Called again when it changes, and when the width does. */
  readonly draw: (width: number, height: number) => Drawn;
  /** Given the datum under the pointer, as a `Plot.pointer` mark finds it. */
  readonly onPick?: (datum: unknown) => void;
}

export function Chart({ label, height, draw, onPick }: ChartProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const pointed = useRef<unknown>(null);
  useEffect(() => {
    const element = box.current!;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const show = (width: number): void => {
      const chart = draw(width, height);
      pointed.current = null;
      chart.addEventListener('input', () => (pointed.current = chart.value as unknown));
      // Plot would pin its tip on a press, and stop following the pointer.
      chart.addEventListener('pointerdown', (event) => event.stopImmediatePropagation(), { capture: true });
      // Plot names its groups of marks, which means nothing to a screen reader. The box has the chart's name.
      chart.setAttribute('aria-hidden', 'true');
      element.replaceChildren(chart);
    };
    // Observers all fire in one frame. A first drawing has its own task, so that the page answers between them;
    // a later one is at once, so that a chart follows a slider.
    let drawn = element.childElementCount > 0;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      clearTimeout(timer);
      if (drawn) show(contentRect.width);
      else timer = setTimeout(show, 0, contentRect.width);
      drawn = true;
    });
    observer.observe(element);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [draw, height]);
  return (
    <div
      ref={box}
      className="lab-chart"
      style={{ height }}
      role="img"
      aria-label={label}
      data-picks={onPick !== undefined}
      onClick={() => pointed.current && onPick?.(pointed.current)}
    />
  );
}
