import type { Game } from '../../../../shared/core/game';
import { capitalise } from '../../../../shared/base/text';
import type { Comparison } from '../../../../shared/lab/results';
import { showChange, shownAs, showP, showValue } from '../../../../shared/stats/verdict';
import type { DataColumn } from '../../../ui/charts/DataTable';

const EFFECTS = { better: 'Better', worse: 'Worse', uncertain: 'Uncertain', blocked: 'No verdict' };

export function metricTitle({ metric }: Comparison): string {
  return capitalise(metric.replace(/^the (number of |rate of )?/, ''));
}

export function profileLabel(game: Game | null, { profile }: Comparison): string {
  return game?.bots.profiles.find(({ id }) => id === profile)?.label ?? profile ?? 'All';
}

/** Which way is better, where an outcome shows it. */
export function betterOf(rows: readonly Comparison[]): 'higher' | 'lower' | undefined {
  const clear = rows.find(({ effect }) => effect === 'better' || effect === 'worse');
  return clear && ((clear.effect === 'better') === (clear.outcome === 'higher') ? 'higher' : 'lower');
}

function level(label: string, side: 'control' | 'treatment'): DataColumn<Comparison> {
  return {
    label,
    meaning: 'A rate has its 95% Wilson interval in brackets.',
    value: ({ test }) => test?.[side],
    format: (value, { kind, isShare, rates }) =>
      showValue(value, shownAs({ kind, isShare })) +
      (rates
        ? ` (${showValue(rates[side].low, kind).slice(0, -1)}–${showValue(rates[side].high, kind).slice(0, -1)})`
        : ''),
  };
}

function change(label: string, part: 'difference' | 'low' | 'high'): DataColumn<Comparison> {
  return {
    label,
    value: ({ test }) => test?.[part],
    format: (value, row) => showChange(value, shownAs(row)),
  };
}

export const METRIC_COLUMN: DataColumn<Comparison> = { label: 'Metric', value: metricTitle };

export const COMPARISON_COLUMNS: readonly DataColumn<Comparison>[] = [
  { label: 'Arm', value: ({ arm }) => arm },
  level('In the control', 'control'),
  level('In the arm', 'treatment'),
  {
    ...change('Difference', 'difference'),
    meaning: 'The arm less the control. For a rate, in percentage points.',
  },
  change('95% from', 'low'),
  change('95% to', 'high'),
  {
    label: 'p',
    meaning: 'How often chance alone would give a gap this large.',
    value: ({ test }) => test?.p,
    format: showP,
  },
  {
    label: 'Holm p',
    meaning: 'The same, allowing for how many comparisons were made. Under 0.05, the difference is clear.',
    value: ({ test, holm }) => test && holm,
    format: showP,
  },
  { label: 'Outcome', value: ({ effect }) => EFFECTS[effect] },
];
