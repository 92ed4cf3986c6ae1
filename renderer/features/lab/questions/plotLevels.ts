import * as Plot from '@observablehq/plot';
import type { FunnelRow } from '../../../../shared/lab/views/funnel';
import { chapterBands, fittedName, type Band } from '../../campaign';
import { GRID_STYLE, PLOT_STYLE, TIP_STYLE, type Drawn } from '../../../ui/charts/Chart';
import { rowsOf, sharedPlaces, type Series, type Tagged } from './series';

export type LevelBar = Tagged<FunnelRow>;

/** One figure of the funnel, drawn level by level. */
export interface LevelMeasure {
  readonly value: (row: FunnelRow) => number | null;
  readonly format: (value: number) => string;
  /** What the figure is counted from, for the tip. */
  readonly counts: (row: FunnelRow) => string;
  /** The axis runs to 100%. */
  readonly whole?: boolean;
  readonly line?: boolean;
  /** Draws a bar faintly, as it rests on few players. */
  readonly unsure?: (row: FunnelRow) => boolean;
  /** A colour and a symbol that single a bar out. */
  readonly flag?: (row: LevelBar) => { readonly color: string; readonly glyph: string } | undefined;
}

const MARGINS = { marginLeft: 42, marginRight: 4, marginTop: 22, marginBottom: 20 };
const WIDEST_GROUP = 56;

/** Draws `shown`, on the scales that suit `all`. */
export function plotLevels(
  all: readonly Series[],
  shown: readonly Series[],
  measure: LevelMeasure,
  width: number,
  height: number,
): Drawn {
  const { value, format, counts, whole, line, unsure, flag } = measure;
  const rows = rowsOf(all, ({ funnel }) => funnel);
  const own = rowsOf(shown, ({ funnel }) => funnel);
  const place = sharedPlaces(all);
  const drawn = own.filter((row) => value(row) !== null).sort((a, b) => place(a) - place(b));
  const levels = Math.max(...rows.map(place));
  const room = (width - MARGINS.marginLeft - MARGINS.marginRight) / levels;
  const thickness = Math.min(0.8, WIDEST_GROUP / room) / shown.length;
  const middle = (row: LevelBar): number => place(row) + (row.index - (shown.length - 1) / 2) * thickness;
  const bands = chapterBands(all[0].figures.funnel.map(({ level, chapter }) => ({ number: level, chapter })));
  const figure = (row: LevelBar): string =>
    value(row) === null ? 'none' : `${format(value(row)!)} (${counts(row)})`;
  const describe = (row: LevelBar): string =>
    [
      `${row.level} ${row.name}`,
      ...rows
        .filter((one) => place(one) === place(row))
        .map((one) =>
          all.length === 1
            ? figure(one)
            : `${one.series.label}${one.level === row.level ? '' : `, as level ${one.level}`}: ${figure(one)}`,
        ),
    ].join('\n');
  const color = ({ series }: LevelBar): string => series.color;
  const flagged = drawn.filter((row) => flag?.(row));
  // A figure from a handful of players would flatten the rest, so its bar is cut off at the top instead.
  const sure = rows.filter((row) => !unsure?.(row));
  const greatest = Math.max(0, ...(sure.length > 0 ? sure : rows).map((row) => value(row) ?? 0));
  const top = whole || greatest === 0 ? 1 : flag ? Math.min(1, greatest * 1.15) : greatest;
  return Plot.plot({
    ...MARGINS,
    width,
    height,
    style: PLOT_STYLE,
    color: { type: 'identity' },
    opacity: { type: 'identity' },
    x: {
      domain: [0.5, levels + 0.5],
      label: null,
      ticks: Math.min(levels, Math.floor(width / 44)),
      tickSize: 0,
      tickFormat: (level: number) =>
        Number.isInteger(level) && level <= all[0].figures.funnel.length ? String(level) : '',
    },
    y: {
      domain: [0, top],
      clamp: true,
      nice: 3,
      ticks: 3,
      tickSize: 0,
      tickFormat: tickText(format),
      label: null,
    },
    marks: [
      Plot.rectX(
        bands.filter((_, i) => i % 2 === 0),
        { x1: 'from', x2: 'to', fill: 'var(--well)' },
      ),
      Plot.gridY({ ...GRID_STYLE, ticks: 3 }),
      Plot.text(bands, {
        x: 'from',
        text: (band: Band) => fittedName(band, room),
        frameAnchor: 'top',
        textAnchor: 'start',
        dx: 4,
        dy: -16,
      }),
      line
        ? [
            all.length === 1
              ? Plot.areaY(drawn, { x: place, y: value, fill: all[0].color, fillOpacity: 0.15 })
              : null,
            Plot.line(drawn, { x: place, y: value, z: 'index', stroke: color, strokeWidth: 2 }),
            Plot.dot(drawn, { x: place, y: value, r: Math.min(3, room / 5), fill: color }),
          ]
        : Plot.rect(drawn, {
            className: 'bars',
            x1: (row: LevelBar) => middle(row) - thickness / 2,
            x2: (row: LevelBar) => middle(row) + thickness / 2,
            y1: 0,
            y2: value,
            fill: (row: LevelBar) => (all.length === 1 && flag?.(row)?.color) || color(row),
            fillOpacity: (row: LevelBar) => (unsure?.(row) ? 0.3 : 1),
          }),
      Plot.text(flagged, {
        x: middle,
        y: value,
        dy: -8,
        text: (row: LevelBar) => flag!(row)!.glyph,
        fill: (row: LevelBar) => flag!(row)!.color,
      }),
      Plot.tip(
        own,
        Plot.pointerX({
          x: middle,
          y: (row: LevelBar) => value(row) ?? 0,
          title: describe,
          lineWidth: 40,
          maxRadius: room,
          ...TIP_STYLE,
        }),
      ),
    ],
  });
}

/** An axis needs no trailing zeros. */
export function tickText(format: (value: number) => string): (value: number) => string {
  return (value) =>
    format(value)
      .replace(/(\.\d*?)0+(%?)$/, '$1$2')
      .replace(/\.(%?)$/, '$1');
}
