import { formatCount, listWords } from '../base/text';
import { SIGNIFICANCE } from './difference';
import type { Contrast, GroupComparison, MetricKind } from './groups';

/** A share reads in per cent and points, whether it was tested as a proportion or as a ratio. */
export function shownAs({ kind, isShare }: Pick<Contrast, 'kind' | 'isShare'>): MetricKind {
  return isShare ? 'proportion' : kind;
}

/** A group's own figure: a percentage for a proportion, else three or so digits. */
export function showValue(value: number, kind: MetricKind): string {
  return kind === 'proportion' ? `${(value * 100).toFixed(1)}%` : digits(value);
}

/** A signed difference, without its unit. For a proportion it is in percentage points. */
export function showChange(value: number, kind: MetricKind): string {
  return `${value < 0 ? '−' : value > 0 ? '+' : ''}${size(value, kind)}`;
}

export function showP(p: number): string {
  return p < 0.001 ? '<0.001' : p.toFixed(3);
}

/** One sentence for one arm on one metric. */
export function verdictOf(contrast: Contrast, control: string): string {
  const { metric, arm, test, outcome } = contrast;
  const kind = shownAs(contrast);
  if (outcome === 'blocked')
    return `No verdict on ${metric} in ${arm}: the groups are not the planned sizes.`;
  if (!test) return `Uncertain: ${arm} or ${control} has too few players with a value for ${metric}.`;
  const unit = kind === 'proportion' ? ' points' : '';
  const interval = `${showChange(test.low, kind)} to ${showChange(test.high, kind)}${unit}`;
  if (outcome !== 'uncertain') {
    const gap = `${size(test.difference, kind)}${unit} ${outcome}`;
    return `In ${arm}, ${metric} is ${gap} than in ${control} (95% interval ${interval}).`;
  }
  const why =
    test.p < SIGNIFICANCE
      ? ', but among this many comparisons that could be chance'
      : ', which includes zero';
  return `Uncertain: in ${arm}, ${metric} differs from ${control} by ${interval}${why}.`;
}

/** Why there is no verdict, or null if the groups' sizes are in order. */
export function imbalanceOf({ groups, srm }: Pick<GroupComparison, 'groups' | 'srm'>): string | null {
  if (!srm.blocked) return null;
  const sizes = listWords(
    groups.map(({ name, count }) => `${formatCount(count)} in ${name}`),
    'and',
  );
  return `No verdict: ${sizes} is too far from the planned shares to be chance. Players were lost or assigned wrongly, so the groups may differ in other ways too.`;
}

function size(value: number, kind: MetricKind): string {
  if (kind !== 'proportion') return digits(Math.abs(value));
  const points = Math.abs(value) * 100;
  // An end of an interval that is close to zero must not read as zero.
  return points > 0 && points < 0.05 ? String(Number(points.toPrecision(1))) : points.toFixed(1);
}

function digits(value: number): string {
  const magnitude = Math.abs(value);
  const text =
    magnitude >= 1000
      ? formatCount(Math.round(magnitude))
      : String(Number(magnitude.toPrecision(magnitude >= 10 ? 4 : 3)));
  return value < 0 ? `−${text}` : text;
}
