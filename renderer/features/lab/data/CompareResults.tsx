import { useMemo, type ReactNode } from 'react';
import { formatCount, listWords } from '../../../../shared/base/text';
import type { TableComparison } from '../../../../shared/lab/compare';
import type { Difference } from '../../../../shared/stats/difference';
import type { Contrast } from '../../../../shared/stats/groups';
import {
  imbalanceOf,
  showChange,
  shownAs,
  showP,
  showValue,
  verdictOf,
} from '../../../../shared/stats/verdict';
import { CsvButton, DataTable, type DataColumn } from '../../../ui/charts/DataTable';
import { IntervalPlot } from '../../../ui/charts/IntervalPlot';

const KINDS = { proportion: 'Share of players', mean: 'Mean for a player', ratio: 'Ratio of totals' };

function figure(label: string, key: keyof Difference, show: typeof showValue): DataColumn<Contrast> {
  return { label, value: ({ test }) => test?.[key], format: (value, row) => show(value, shownAs(row)) };
}

const COLUMNS: readonly DataColumn<Contrast>[] = [
  { label: 'Metric', value: ({ metric }) => metric },
  { label: 'Group', value: ({ arm }) => arm },
  figure('Control', 'control', showValue),
  figure('Treatment', 'treatment', showValue),
  figure('Difference', 'difference', showChange),
  figure('95% low', 'low', showChange),
  figure('95% high', 'high', showChange),
  { ...figure('p', 'p', showP), meaning: 'How often chance alone would give a difference this large.' },
  {
    label: 'Holm p',
    meaning: 'The p-value, allowing for the number of comparisons. Below 0.05 it gives a verdict.',
    value: ({ test, holm }) => test && holm,
    format: showP,
  },
];

export function CompareResults({
  result,
  outdated,
}: {
  readonly result: TableComparison;
  readonly outdated: boolean;
}): ReactNode {
  const { groups, srm, contrasts, notes } = result;
  const imbalance = imbalanceOf(result);
  const sizes = listWords(
    groups.map(({ name, count }) => `${formatCount(count)} in ${name}`),
    'and',
  );
  return (
    <div className="stack compare-results" data-outdated={outdated}>
      {imbalance && (
        <p className="lab-note" data-tone="bad" role="alert">
          {imbalance} If the groups were not meant to be equal, give their planned shares.
        </p>
      )}
      {notes.map((note) => (
        <p key={note} className="lab-note">
          {note}
        </p>
      ))}
      {[...new Set(contrasts.map(({ metric }) => metric))].map((metric) => (
        <MetricCard key={metric} result={result} metric={metric} />
      ))}
      <section className="lab-card" aria-label="Figures">
        <div className="row">
          <h3>Figures</h3>
          <p className="grow soft small">
            {sizes}. Sample-ratio p: {showP(srm.p)}.
          </p>
          <CsvButton label="Comparison" columns={COLUMNS} rows={contrasts} />
        </div>
        <DataTable label="Comparison" columns={COLUMNS} rows={contrasts} />
      </section>
    </div>
  );
}

function MetricCard({
  result,
  metric,
}: {
  readonly result: TableComparison;
  readonly metric: string;
}): ReactNode {
  const control = result.groups[0].name;
  const rows = useMemo(
    () => result.contrasts.filter((one) => one.metric === metric).map((one) => ({ ...one, label: one.arm })),
    [result, metric],
  );
  const { kind } = rows[0];
  return (
    <section className="lab-card" aria-label={metric}>
      <div className="row">
        <h3 className="clip">{metric}</h3>
        <span className="soft small">{KINDS[kind]}</span>
      </div>
      <div className="beside-plot">
        <div className="stack answer">
          {rows.map((row) => (
            <p key={row.arm}>{verdictOf(row, control)}</p>
          ))}
        </div>
        <IntervalPlot
          label={`Difference in ${metric} from ${control}`}
          rows={rows}
          kind={shownAs(rows[0])}
          control={control}
        />
      </div>
    </section>
  );
}
