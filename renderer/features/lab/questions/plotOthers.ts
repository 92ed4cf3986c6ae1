import * as Plot from '@observablehq/plot';
import { percent } from '../../../../shared/base/text';
import type { FitPoint } from '../../../../shared/lab/views/findings';
import { GRID_STYLE, PLOT_STYLE, TIP_STYLE, type Drawn } from '../../../ui/charts/Chart';
import { tickText } from './plotLevels';
import { rowsOf, type Series, type Tagged } from './series';

/** A bar in a group with a name: a chapter, or a band of progress. */
export interface GroupedBar {
  readonly group: string;
  /** Its place within the group, from 0. */
  readonly index: number;
  readonly color: string;
  readonly value: number;
  readonly low?: number;
  readonly high?: number;
  readonly tip: string;
}

interface GroupOptions {
  readonly format: (value: number) => string;
  /** The height of the axis. Charts that stand side by side share it. */
  readonly top: number;
  readonly axisLabel?: string;
}

const WIDEST_BAR = 56;
const ROOM_FOR_A_FIGURE = 26;
const EM = 11;

export function plotGroups(
  bars: readonly GroupedBar[],
  { format, top, axisLabel }: GroupOptions,
  width: number,
  height: number,
): Drawn {
  const groups = [...new Set(bars.map(({ group }) => group))];
  const each = Math.max(...bars.map(({ index }) => index)) + 1;
  const room = (width - 46) / groups.length;
  const thickness = Math.min(0.8 / each, WIDEST_BAR / room);
  const middle = ({ group, index }: GroupedBar): number =>
    groups.indexOf(group) + (index - (each - 1) / 2) * thickness;
  return Plot.plot({
    width,
    height,
    marginLeft: 42,
    marginRight: 4,
    marginTop: 16,
    marginBottom: 36,
    style: PLOT_STYLE,
    color: { type: 'identity' },
    x: { domain: [-0.5, groups.length - 0.5] },
    y: { domain: [0, top || 1], nice: 4, ticks: 4, tickSize: 0, tickFormat: tickText(format), label: null },
    marks: [
      Plot.gridY({ ...GRID_STYLE, ticks: 4 }),
      Plot.axisX(
        groups.map((_, i) => i),
        {
          text: (i: number) => groups[i],
          tickSize: 0,
          lineWidth: Math.max(2, room / EM - 1),
          ...(room < 7 * EM && { textOverflow: 'ellipsis' }),
          label: axisLabel ?? null,
          labelAnchor: 'center',
          labelArrow: false,
        },
      ),
      Plot.rect(bars, {
        className: 'bars',
        x1: (bar: GroupedBar) => middle(bar) - thickness / 2,
        x2: (bar: GroupedBar) => middle(bar) + thickness / 2,
        y1: 0,
        y2: 'value',
        fill: 'color',
        insetLeft: 1,
        insetRight: 1,
      }),
      Plot.ruleX(
        bars.filter(({ low }) => low !== undefined),
        { x: middle, y1: 'low', y2: 'high', stroke: 'var(--ink)', strokeWidth: 1.5 },
      ),
      Plot.text(thickness * room >= ROOM_FOR_A_FIGURE ? bars : [], {
        x: middle,
        y: ({ high, value }: GroupedBar) => high ?? value,
        dy: -8,
        text: ({ value }: GroupedBar) => format(value),
        fill: 'var(--ink)',
      }),
      Plot.tip(bars, Plot.pointerX({ x: middle, y: 'value', title: 'tip', ...TIP_STYLE })),
    ],
  });
}

type Point = Tagged<FitPoint>;

/** Points that nearly coincide share a label. */
function labelsOf(worst: readonly Point[], points: readonly Point[]): (Point & { text: string })[] {
  const scores = points.map(({ difficulty }) => difficulty);
  const near = (Math.max(...scores) - Math.min(...scores)) / 40;
  const labels: (Point & { text: string })[] = [];
  for (const point of worst.toSorted((a, b) => b.firstTry - a.firstTry)) {
    const shared = labels.find(
      ({ difficulty, firstTry }) =>
        Math.abs(difficulty - point.difficulty) <= near && firstTry - point.firstTry < 0.1,
    );
    if (shared) shared.text += `, ${point.level}`;
    else labels.push({ ...point, text: String(point.level) });
  }
  return labels;
}

export function plotFit(all: readonly Series[], width: number, height: number): Drawn {
  const points = rowsOf(all, ({ fit }) => fit.points);
  const worst = rowsOf(all.slice(0, 1), ({ fit }) => fit.worst);
  const at = { x: 'difficulty', y: 'firstTry' };
  const describe = ({ level, name, difficulty, firstTry, series }: Point): string =>
    `${level} ${name}${all.length > 1 ? `\n${series.label}` : ''}\nScore ${difficulty.toFixed(2)}, first try ${percent(firstTry)}`;
  return Plot.plot({
    width,
    height,
    marginLeft: 42,
    marginRight: 12,
    marginTop: 18,
    marginBottom: 36,
    style: PLOT_STYLE,
    color: { type: 'identity' },
    x: {
      nice: true,
      inset: 8,
      tickSize: 0,
      label: 'Difficulty score',
      labelAnchor: 'center',
      labelArrow: false,
    },
    y: { domain: [0, 1], ticks: 4, tickSize: 0, tickFormat: percent, label: null },
    marks: [
      Plot.gridY({ ...GRID_STYLE, ticks: 4 }),
      Plot.dot(points, {
        ...at,
        className: 'levels',
        r: 4,
        fill: ({ series }: Point) => series.color,
        fillOpacity: 0.75,
      }),
      Plot.dot(worst, { ...at, r: 7, stroke: 'var(--ink)' }),
      Plot.text(labelsOf(worst, points), {
        ...at,
        text: 'text',
        dy: -14,
        fill: 'var(--ink)',
        stroke: 'var(--panel)',
      }),
      Plot.tip(points, Plot.pointer({ ...at, title: describe, ...TIP_STYLE })),
    ],
  });
}
