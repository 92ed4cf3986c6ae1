import * as Plot from '@observablehq/plot';
import { percent } from '../../../shared/base/text';
import type { FlowBand } from '../../../shared/directors/flowBand';
import { showValue } from '../../../shared/directors/table';
import type { BotPreview, FlowPoint } from '../../../shared/lab/directorPreview';
import { GRID_STYLE, PLOT_STYLE, SERIES_COLORS, TIP_STYLE, type Drawn } from '../../ui/charts/Chart';

/** For the weak, the middling and the strong bot. */
export const BOT_STYLES = [
  { color: SERIES_COLORS[1], dash: '2 3', symbol: 'triangle', glyph: '▲' },
  { color: SERIES_COLORS[2], dash: '7 3', symbol: 'square', glyph: '■' },
  { color: SERIES_COLORS[0], dash: undefined, symbol: 'circle', glyph: '●' },
] as const;

const FRAME = { style: PLOT_STYLE, marginTop: 8, marginRight: 10, marginBottom: 32, marginLeft: 30 };
const AXIS = { tickSize: 0, labelAnchor: 'center', labelArrow: false } as const;
const UNIT_TICKS = [0, 0.25, 0.5, 0.75, 1];
const UNIT = { tickSize: 0, label: null, ticks: UNIT_TICKS, tickFormat: String };
const NOTE = { fill: 'var(--ink-soft)', stroke: 'var(--panel)', strokeWidth: 3 };

/** Each value's mean with up to this many neighbours on either side. */
const SMOOTHING = 7;

/** The reach narrows towards the start, so that the line begins where the director does. */
function smoothed(values: readonly number[]): number[] {
  return values.map((_, i) => {
    const reach = Math.min(i, SMOOTHING);
    const near = values.slice(i - reach, i + reach + 1);
    return near.reduce((sum, value) => sum + value) / near.length;
  });
}

export function plotDifficulty(bots: readonly BotPreview[], width: number, height: number): Drawn {
  const attempts = bots[0].difficulty.map((_, i) => i + 1);
  const tip = (attempt: number): string =>
    [
      `Attempt ${attempt}`,
      ...bots.map((bot) => `${bot.strength}: ${bot.difficulty[attempt - 1].toFixed(2)}`),
    ].join('\n');
  return Plot.plot({
    ...FRAME,
    width,
    height,
    x: { ...AXIS, label: 'Attempt', domain: [0, attempts.length], ticks: 6 },
    y: { ...UNIT, domain: [0, 1] },
    marks: [
      Plot.gridY(UNIT_TICKS, GRID_STYLE),
      Plot.ruleY([0.5], { stroke: 'var(--ink-soft)' }),
      ...bots.map((bot, i) =>
        Plot.line(attempts, {
          x: attempts,
          y: bot.difficulty,
          stroke: BOT_STYLES[i].color,
          strokeOpacity: 0.22,
          strokeWidth: 1,
        }),
      ),
      ...bots.map((bot, i) =>
        Plot.line(attempts, {
          x: attempts,
          y: smoothed(bot.difficulty),
          stroke: BOT_STYLES[i].color,
          strokeDasharray: BOT_STYLES[i].dash,
          strokeWidth: 1.75,
        }),
      ),
      Plot.ruleX(attempts, Plot.pointerX({ x: attempts, stroke: 'var(--ink-soft)' })),
      Plot.tip(attempts, Plot.pointerX({ ...TIP_STYLE, x: attempts, frameAnchor: 'top', title: tip })),
    ],
  });
}

export function plotFlow(
  bots: readonly BotPreview[],
  { low, high }: FlowBand,
  width: number,
  height: number,
): Drawn {
  const points = bots.flatMap((bot) => bot.points.map((point) => ({ ...point, strength: bot.strength })));
  const edges = [-0.04, 1.04];
  const tip = ({ strength, attempt, challenge, winRate }: FlowPoint & { strength: string }): string =>
    `${strength} bot, up to attempt ${attempt}\nDifficulty ${challenge.toFixed(2)}, won ${percent(winRate)}`;
  return Plot.plot({
    ...FRAME,
    width,
    height,
    x: { ...AXIS, label: 'Skill', domain: [-0.55, 1.55], ticks: [0, 0.5, 1], tickFormat: String },
    y: { ...UNIT, domain: edges },
    marks: [
      Plot.gridY(UNIT_TICKS, GRID_STYLE),
      Plot.areaX(edges, {
        y: edges,
        x1: edges.map((challenge) => challenge + low - 0.5),
        x2: edges.map((challenge) => challenge + high - 0.5),
        fill: 'var(--good)',
        fillOpacity: 0.16,
      }),
      ...bots.map((bot, i) =>
        Plot.dot(bot.points, {
          x: 'skill',
          y: 'challenge',
          symbol: BOT_STYLES[i].symbol,
          fill: BOT_STYLES[i].color,
          fillOpacity: 0.55,
          r: 2.5,
        }),
      ),
      Plot.text(['Too hard'], { ...NOTE, frameAnchor: 'top-left', dx: 4, dy: 14 }),
      Plot.text(['Too easy'], { ...NOTE, frameAnchor: 'bottom-right', dx: -4, dy: -14 }),
      Plot.text(['Flow'], {
        ...NOTE,
        fill: 'var(--good)',
        fontWeight: 600,
        x: () => 0.44 + (low + high) / 2,
        y: () => 0.94,
      }),
      Plot.tip(points, Plot.pointer({ ...TIP_STYLE, x: 'skill', y: 'challenge', title: tip })),
    ],
  });
}

/** One output, row by row. A setting holds until the next row. */
export function plotOutput(
  values: readonly number[],
  names: readonly string[] | undefined,
  width: number,
  height: number,
): Drawn {
  const rows = values.map((_, i) => i + 1);
  const ends = [...new Set([Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b))))];
  return Plot.plot({
    ...FRAME,
    marginLeft: 44,
    marginBottom: 18,
    width,
    height,
    x: { tickSize: 0, label: null, ticks: [...new Set([1, rows.length])], tickFormat: 'd' },
    y: { tickSize: 0, label: null, ticks: ends, tickFormat: (value: number) => showValue(value, names) },
    marks: [
      Plot.gridY(ends, GRID_STYLE),
      Plot.line(rows, {
        x: rows,
        y: values,
        curve: 'step-after',
        stroke: 'var(--accent)',
        strokeWidth: 1.75,
      }),
      Plot.tip(
        rows,
        Plot.pointerX({
          ...TIP_STYLE,
          x: rows,
          y: values,
          title: (row: number) => `Row ${row}: ${showValue(values[row - 1], names)}`,
        }),
      ),
    ],
  });
}
