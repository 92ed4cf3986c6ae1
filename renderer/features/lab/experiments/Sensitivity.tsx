import { SlidersHorizontal } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Comparison, ExperimentResults } from '../../../../shared/lab/results';
import type { SweepStep } from '../../../../shared/lab/sweep';
import { shownAs } from '../../../../shared/stats/verdict';
import { CsvButton, DataTable, type DataColumn } from '../../../ui/charts/DataTable';
import { IntervalPlot } from '../../../ui/charts/IntervalPlot';
import { useBusy } from '../job';
import type { ListedRun } from '../runs';
import { betterOf, COMPARISON_COLUMNS, METRIC_COLUMN, metricTitle } from './comparisonTable';
import { runSweep, useExperiments } from './experimentState';
import { useSession } from '../../../session/session';

type Row = Comparison & { readonly label: string; readonly holds: boolean };

const COLUMNS: readonly DataColumn<Row>[] = [
  { label: 'Bots', value: ({ label }) => label },
  METRIC_COLUMN,
  ...COMPARISON_COLUMNS,
  { label: 'Verdict', value: ({ holds }) => (holds ? 'Holds' : 'Changes') },
];

function stepRows({ label, factor, contrasts, holds }: SweepStep): Row[] {
  return contrasts.map((contrast) => ({ ...contrast, label: `${label} ×${factor}`, holds }));
}

interface SensitivityProps {
  readonly owner: string;
  readonly run: ListedRun;
  readonly results: ExperimentResults;
}

export function Sensitivity({ owner, run, results }: SensitivityProps): ReactNode {
  const session = useSession();
  const sweep = useExperiments(({ sweeps }) => sweeps.get(run));
  const busy = useBusy();
  const rows = [
    ...results.contrasts.map((contrast) => ({ ...contrast, label: 'As run', holds: true })),
    ...(sweep?.steps.flatMap(stepRows) ?? []),
  ];
  const table = { label: 'Sensitivity', columns: COLUMNS, rows };
  const [control, ...arms] = results.groups;
  return (
    <section className="lab-card" aria-label="Sensitivity">
      <header className="row question-header">
        <h3 className="grow">Would other bots give the same verdict?</h3>
        {sweep && <CsvButton {...table} />}
      </header>
      {sweep ? (
        <>
          <p className="answer">{sweep.sentence}</p>
          {arms.map(({ name }) => {
            const own = rows.filter(({ role, arm }) => role === 'primary' && arm === name);
            const title = `${metricTitle(own[0])}, in “${name}”`;
            return (
              <div key={name}>
                <h4>{title}</h4>
                <IntervalPlot
                  label={`Sensitivity: ${title}`}
                  rows={own}
                  kind={shownAs(own[0])}
                  better={betterOf(own)}
                  control={control.name}
                />
              </div>
            );
          })}
          <details>
            <summary className="small">All the figures, with the guardrails</summary>
            <DataTable {...table} />
          </details>
        </>
      ) : (
        <div className="row">
          <p className="grow soft">
            The bots are assumptions. A sweep repeats the experiment with one of their parameters changed at a
            time.
          </p>
          <button
            type="button"
            className="button"
            disabled={busy}
            onClick={() => void runSweep(session, owner, run)}
          >
            <SlidersHorizontal /> Check sensitivity
          </button>
        </div>
      )}
    </section>
  );
}
