import type { ReactNode } from 'react';
import { formatCount } from '../../../../shared/base/text';
import { LEAST_IN_AN_ARM, type ArmsComparison } from '../../../../shared/studies/people/arms';
import { imbalanceOf, showChange, showP, showValue, verdictOf } from '../../../../shared/stats/verdict';
import { CsvButton, DataTable, type DataColumn } from '../../../ui/charts/DataTable';
import type { Shown } from './shown';

type Row = ArmsComparison['means'][number];

function answerOf({ groups, srm, contrasts, isTooFew }: ArmsComparison): string {
  const imbalance = srm && imbalanceOf({ groups, srm });
  if (imbalance) return imbalance;
  if (groups.length < 2) return 'Only one arm has results, so there is nothing to compare.';
  if (isTooFew)
    return `Too few to tell: each arm needs at least ${LEAST_IN_AN_ARM} players. The averages below could differ by chance alone.`;
  const sure = contrasts.filter(({ outcome }) => outcome !== 'uncertain');
  if (sure.length === 0)
    return 'Uncertain: every difference could be chance. That does not show that the arms are alike.';
  return sure.map((one) => verdictOf({ ...one, metric: `“${one.metric}”` }, groups[0].name)).join(' ');
}

export function ArmsCard({
  shown,
  comparison,
}: {
  readonly shown: Shown;
  readonly comparison: ArmsComparison;
}): ReactNode {
  const { experiment, groups, contrasts, means, isTooFew } = comparison;
  const question = `Did the arms of “${experiment}” differ for ${shown.people}?`;
  const columns: DataColumn<Row>[] = [
    { label: 'Average for each player', value: ({ metric }) => metric },
    ...groups.flatMap(({ name, count }, i): DataColumn<Row>[] => {
      const own: DataColumn<Row> = {
        label: `${name} (${formatCount(count)})`,
        value: ({ values }) => values[i],
        format: (value) => showValue(value, 'mean'),
      };
      if (i === 0 || isTooFew) return [own];
      const contrastOf = ({ metric }: Row): (typeof contrasts)[number] | undefined =>
        contrasts.find((one) => one.metric === metric && one.arm === name);
      const difference = (row: Row): string | undefined => {
        const test = contrastOf(row)?.test;
        return test
          ? `${showChange(test.difference, 'mean')} (${showChange(test.low, 'mean')} to ${showChange(test.high, 'mean')})`
          : undefined;
      };
      return [
        own,
        { label: 'Difference (95% interval)', value: difference },
        { label: 'p', value: (row) => contrastOf(row)?.test?.p, format: showP },
        {
          label: 'Holm p',
          meaning: 'Allows for the number of comparisons. Below 0.05, a difference is clear.',
          value: (row) => contrastOf(row)?.holm,
          format: showP,
        },
      ];
    }),
  ];
  const table = { label: `Arms of ${experiment}, ${shown.people}`, columns, rows: means };
  return (
    <section className="lab-card" aria-label={question}>
      <header className="row question-header">
        <h3 className="grow">{question}</h3>
        <CsvButton {...table} />
      </header>
      <p className="answer">{answerOf(comparison)}</p>
      <DataTable {...table} />
    </section>
  );
}
