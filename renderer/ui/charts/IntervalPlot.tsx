import * as Plot from '@observablehq/plot';
import { useCallback, type ReactNode } from 'react';
import type { MetricKind, Outcome } from '../../../shared/stats/groups';
import { showChange } from '../../../shared/stats/verdict';
import { Chart, PLOT_STYLE, type Drawn } from './Chart';

export interface IntervalRow {
  readonly label: string;
  /** Null when it could not be tested. */
  readonly test: { readonly difference: number; readonly low: number; readonly high: number } | null;
  readonly outcome: Outcome;
}

interface IntervalPlotProps {
  readonly label: string;
  /** Differences in one metric, since they share an axis. */
  readonly rows: readonly IntervalRow[];
  readonly kind: MetricKind;
  /** Colours a clear difference as good or bad. */
  readonly better?: 'higher' | 'lower';
  /** What the zero line stands for: the control's name. */
  readonly control: string;
}

const ROW = 30;
const MARGINS = { marginTop: 18, marginBottom: 34, marginRight: 150 };
const LABEL_EMS = 15;

/** Each difference with its 95% interval. An uncertain one is hollow and grey. */
export function IntervalPlot({ label, rows, kind, better, control }: IntervalPlotProps): ReactNode {
  const draw = useCallback(
    (width: number, height: number): Drawn => {
      const tested = rows.flatMap(({ test, outcome }, y) => (test ? [{ ...test, outcome, y }] : []));
      const reach = Math.max(...tested.flatMap(({ low, high }) => [-low, high]), 0) || 0.01;
      const isClear = ({ outcome }: { outcome: Outcome }): boolean =>
        outcome === 'higher' || outcome === 'lower';
      const color = (row: { outcome: Outcome }): string =>
        !isClear(row)
          ? 'var(--ink-soft)'
          : !better
            ? 'var(--accent)'
            : row.outcome === better
              ? 'var(--good)'
              : 'var(--bad)';
      const figures = ({ test }: IntervalRow): string =>
        test
          ? `${showChange(test.difference, kind)}  (${showChange(test.low, kind)} to ${showChange(test.high, kind)})`
          : 'too few players';
      const longest = Math.max(...rows.map((row) => row.label.length));
      return Plot.plot({
        ...MARGINS,
        marginLeft: 20 + Math.min(LABEL_EMS * 11.5, longest * 6.6),
        width,
        height,
        style: PLOT_STYLE,
        color: { type: 'identity' },
        x: {
          domain: [-reach * 1.08, reach * 1.08],
          ticks: 5,
          tickSize: 0,
          tickFormat: (value: number) => showChange(value, kind).replace(/\.0$/, ''),
          label: kind === 'proportion' ? 'Difference, in percentage points' : 'Difference',
          labelAnchor: 'center',
          labelArrow: false,
        },
        y: { type: 'point', domain: rows.map((_, y) => y), padding: 0.5 },
        marks: [
          Plot.gridX({ stroke: 'var(--line)', strokeOpacity: 1, ticks: 5 }),
          Plot.axisY({
            text: (y: number) => rows[y].label,
            tickSize: 0,
            label: null,
            fill: 'var(--ink)',
            lineWidth: LABEL_EMS,
            textOverflow: 'ellipsis',
          }),
          Plot.ruleX([0], { stroke: 'var(--ink)' }),
          Plot.text([control], { x: () => 0, frameAnchor: 'top', dy: -14 }),
          Plot.ruleY(tested, {
            y: 'y',
            x1: 'low',
            x2: 'high',
            stroke: color,
            strokeWidth: 3,
            strokeLinecap: 'round',
          }),
          Plot.dot(tested, {
            x: 'difference',
            y: 'y',
            r: 5,
            stroke: color,
            strokeWidth: 2,
            fill: (row: { outcome: Outcome }) => (isClear(row) ? color(row) : 'var(--panel)'),
          }),
          Plot.text(rows, {
            y: (_: IntervalRow, y: number) => y,
            text: figures,
            frameAnchor: 'right',
            textAnchor: 'start',
            dx: 10,
            fill: 'var(--ink)',
            fontVariant: 'tabular-nums',
          }),
        ],
      });
    },
    [rows, kind, better, control],
  );
  return (
    <Chart label={label} height={MARGINS.marginTop + MARGINS.marginBottom + rows.length * ROW} draw={draw} />
  );
}
