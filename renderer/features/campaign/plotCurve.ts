import * as Plot from '@observablehq/plot';
import type { CurvePoint } from '../../../shared/campaign/curve';
import type { Role } from '../../../shared/core/game';
import { capitalise, percent } from '../../../shared/base/text';
import type { Figure } from './figures';

/** Roles differ by shape as well as by colour. */
export const ROLE_MARKS: Readonly<Record<Role, { symbol: Plot.SymbolName; glyph: string; color: string }>> = {
  tutorial: { symbol: 'square', glyph: '■', color: 'var(--good)' },
  breather: { symbol: 'triangle', glyph: '▲', color: 'var(--calm)' },
  regular: { symbol: 'circle', glyph: '●', color: 'var(--accent)' },
  checkpoint: { symbol: 'diamond', glyph: '◆', color: 'var(--warn)' },
  finale: { symbol: 'star', glyph: '★', color: 'var(--bad)' },
};

const MARGINS = { marginLeft: 46, marginRight: 14 };
const LETTER_WIDTH = 6.6;
/** Longer numbers would not fit the margin. */
const SHORTENED_FROM = 10_000;
const SHORT = new Intl.NumberFormat('en', { notation: 'compact' });

export interface Band {
  readonly name: string;
  readonly from: number;
  to: number;
}

export interface CurveOptions {
  readonly points: readonly CurvePoint[];
  /** The files to draw attention to. */
  readonly lit: readonly string[];
  /** What the lower panel plots. */
  readonly figure: Figure;
  readonly width: number;
  readonly height: number;
}

type Chart = ReturnType<typeof Plot.plot>;

export function chapterBands(points: readonly Pick<CurvePoint, 'chapter' | 'number'>[]): Band[] {
  const bands: Band[] = [];
  points.forEach(({ chapter, number }, i) => {
    if (i > 0 && points[i - 1].chapter === chapter) bands.at(-1)!.to = number + 0.5;
    else bands.push({ name: chapter ?? 'Unsorted', from: number - 0.5, to: number + 0.5 });
  });
  return bands;
}

/** `room` is the width of one level. */
export function fittedName({ name, from, to }: Band, room: number): string {
  const letters = Math.floor(((to - from) * room - 8) / LETTER_WIDTH);
  return name.length <= letters ? name : letters < 5 ? '' : `${name.slice(0, letters - 1)}…`;
}

function describe({ number, file, name, role, result, target }: CurvePoint, figure: Figure): string {
  const value = figure.byFile.get(file);
  return [
    `${number} ${name} (${capitalise(role)})`,
    result
      ? `Bots: ${percent(result.rate)}, from ${percent(result.low)} to ${percent(result.high)}`
      : 'No fresh report',
    target !== undefined && `Target: ${percent(target)}`,
    value !== undefined && `${figure.label}: ${figure.format(value)}`,
  ]
    .filter(Boolean)
    .join('\n');
}

/** One panel of the chart: chapters behind a line of levels, whose height is `y`. */
function panel(
  { points, lit, figure, width, height }: CurveOptions,
  y: (point: CurvePoint) => number | undefined,
  options: Plot.PlotOptions,
): Chart {
  const room = (width - MARGINS.marginLeft - MARGINS.marginRight) / points.length;
  const shown = points.filter((point) => y(point) !== undefined);
  return Plot.plot({
    ...MARGINS,
    width,
    height,
    style: { fontFamily: 'inherit', fontSize: 'var(--text-s)', overflow: 'visible' },
    color: { type: 'identity' },
    symbol: { type: 'identity' },
    ...options,
    x: { domain: [0.5, points.at(-1)!.number + 0.5], label: null, ...options.x },
    marks: [
      Plot.rectX(
        chapterBands(points).filter((_, i) => i % 2 === 0),
        { x1: 'from', x2: 'to', fill: 'var(--well)' },
      ),
      Plot.gridY({ stroke: 'var(--line-strong)', strokeOpacity: 0.5, ticks: options.y?.ticks }),
      Plot.ruleX(
        points.filter(({ file }) => lit.includes(file)),
        { x: 'number', stroke: 'var(--warn)', strokeOpacity: 0.3, strokeWidth: Math.max(4, room * 0.8) },
      ),
      Plot.line(points, { x: 'number', y, stroke: 'var(--line-strong)', strokeWidth: room < 3 ? 0.5 : 1.5 }),
      ...(options.marks ?? []),
      Plot.dot(shown, {
        x: 'number',
        y,
        r: Math.max(1.5, Math.min(4.5, room / 2.5)),
        symbol: ({ role }: CurvePoint) => ROLE_MARKS[role].symbol,
        fill: ({ role }: CurvePoint) => ROLE_MARKS[role].color,
      }),
      Plot.tip(
        points,
        Plot.pointerX({
          x: 'number',
          y: (point: CurvePoint) => y(point) ?? 0,
          title: (point: CurvePoint) => describe(point, figure),
          lineHeight: 1.3,
          fill: 'var(--raised)',
          stroke: 'var(--line-strong)',
        }),
      ),
    ],
  });
}

export function plotResults(options: CurveOptions): Chart {
  const { points, width } = options;
  const room = (width - MARGINS.marginLeft - MARGINS.marginRight) / points.length;
  const reach = Math.min(0.42, 22 / room);
  const across = (half: number): Plot.RectOptions => ({
    x1: ({ number }: CurvePoint) => number - half,
    x2: ({ number }: CurvePoint) => number + half,
  });
  return panel(options, ({ result }) => result?.rate, {
    marginTop: 24,
    marginBottom: 8,
    x: { axis: null },
    y: { domain: [0, 1], ticks: 4, tickSize: 0, tickFormat: (share: number) => percent(share), label: null },
    marks: [
      Plot.text(chapterBands(points), {
        x: 'from',
        text: (band: Band) => fittedName(band, room),
        frameAnchor: 'top',
        textAnchor: 'start',
        dx: 4,
        dy: -20,
        fontWeight: 600,
        fill: 'var(--ink)',
      }),
      Plot.rect(points, {
        ...across(reach * 0.7),
        y1: ({ result }: CurvePoint) => result?.low,
        y2: ({ result }: CurvePoint) => result?.high,
        fill: 'var(--accent)',
        fillOpacity: 0.28,
      }),
      Plot.ruleY(points, { ...across(reach), y: 'target', stroke: 'var(--ink)', strokeWidth: 1.5 }),
    ],
  });
}

export function plotFigure(options: CurveOptions): Chart {
  const { points, figure, width } = options;
  const tickFormat = (value: number): string =>
    value >= SHORTENED_FROM ? SHORT.format(value) : figure.format(value);
  return panel(options, ({ file }) => figure.byFile.get(file), {
    marginTop: 8,
    marginBottom: 22,
    x: {
      ticks: Math.min(points.length, Math.floor(width / 44)),
      tickSize: 0,
      tickFormat: (number: number) => (Number.isInteger(number) ? String(number) : ''),
    },
    y: { zero: true, nice: true, ticks: 3, tickSize: 0, tickFormat, label: null },
  });
}
