import { memo, useMemo, type ReactNode } from 'react';
import { formatCount, listWords } from '../../../../shared/base/text';
import type { Comparison, ExperimentResults } from '../../../../shared/lab/results';
import { shownAs, showP } from '../../../../shared/stats/verdict';
import { gameById } from '../../../session/documents/entry';
import { SERIES_COLORS } from '../../../ui/charts/Chart';
import { CsvButton, DataTable } from '../../../ui/charts/DataTable';
import { IntervalPlot } from '../../../ui/charts/IntervalPlot';
import { loadFigures, Questions } from '../questions/Questions';
import { Pending, RunNotes } from '../RunParts';
import { type ListedRun } from '../runs';
import { useLoaded } from '../../../session/useAsked';
import { betterOf, COMPARISON_COLUMNS, METRIC_COLUMN, metricTitle, profileLabel } from './comparisonTable';
import { loadResults } from './experimentState';
import { Sensitivity } from './Sensitivity';
import { useSession } from '../../../session/session';

interface ResultProps {
  /** Of any job that it starts. */
  readonly owner: string;
  readonly run: ListedRun;
  /** The form no longer says what was run. */
  readonly setupChanged?: boolean;
}

export const ExperimentResult = memo(function ExperimentResult({
  owner,
  run,
  setupChanged,
}: ResultProps): ReactNode {
  const session = useSession();
  const { value: results, problem } = useLoaded(run, (listed) => loadResults(session, listed));
  const { record } = run;
  if (!results || !record) return <Pending run={run} problem={problem} />;
  const { contrasts, byProfile, groups } = results;
  const game = gameById(session, record.game);
  const [primary, ...guardrails] = [...new Set(contrasts.map(({ metric }) => metric))].map((name) =>
    contrasts.filter(({ metric }) => metric === name),
  );
  const control = groups[0].name;
  const profile = { label: 'Profile', value: (row: Comparison) => profileLabel(game, row) };
  const table = {
    label: 'Comparisons',
    columns: [METRIC_COLUMN, ...(byProfile.length > 0 ? [profile] : []), ...COMPARISON_COLUMNS],
    rows: [...contrasts, ...byProfile],
  };
  const withinProfile = (row: Comparison): string =>
    profileLabel(game, row) + (groups.length > 2 ? `, ${row.arm}` : '');
  return (
    <div className="lab-scroll">
      <RunNotes record={record} />
      {setupChanged && <p className="lab-note">The setup has changed since this run.</p>}
      <section className="lab-card" aria-label="Verdict">
        <h3>{record.aa ? 'Do identical arms come out alike?' : 'Did my change help, and how sure am I?'}</h3>
        {!record.aa && record.experiment?.hypothesis && (
          <p className="small soft">Hypothesis: {record.experiment.hypothesis}</p>
        )}
        <Finding rows={primary} control={control}>
          {paragraphsOf(results.verdict, primary).map((sentence, i) => (
            <p key={i}>
              <Effect of={primary.find((row) => row.sentence === sentence)} />
              {sentence}
            </p>
          ))}
        </Finding>
        <p className="small soft">{sampleNote(results)}</p>
      </section>
      {guardrails.length > 0 && (
        <section className="lab-card" aria-label="Guardrails">
          <h3>Did anything get worse?</h3>
          {guardrails.map((rows) => (
            <Finding key={rows[0].metric} rows={rows} control={control}>
              {rows.map((row) => (
                <p key={row.arm}>
                  <Effect of={row} />
                  {row.sentence}
                </p>
              ))}
            </Finding>
          ))}
        </section>
      )}
      {byProfile.length > 0 && (
        <section className="lab-card" aria-label="By profile">
          <h3>Is it the same for every profile?</h3>
          <Finding rows={byProfile} control={control} name={withinProfile}>
            {byProfile.map((row, i) => (
              <p key={i}>
                <strong>{profileLabel(game, row)}.</strong> <Effect of={row} />
                {row.sentence}
              </p>
            ))}
          </Finding>
        </section>
      )}
      <section className="lab-card" aria-label="Figures">
        <header className="row question-header">
          <h3 className="grow">All the figures</h3>
          <CsvButton {...table} />
        </header>
        <DataTable {...table} />
      </section>
      {!record.aa && <Sensitivity owner={owner} run={run} results={results} />}
      {record.campaign !== null && <ByArm run={run} />}
    </div>
  );
});

/** Gives each arm's sentence a paragraph of its own. */
function paragraphsOf(verdict: string, arms: readonly Comparison[]): string[] {
  const parted = arms.reduce((text, { sentence }) => text.split(sentence).join(`\n${sentence}\n`), verdict);
  return parted.split('\n').filter((part) => part.trim() !== '');
}

function sampleNote({ paired, groups, srm }: ExperimentResults): string {
  if (paired)
    return `${formatCount(groups[0].count)} bots played every arm from the same start, so the differences are paired. They are not people.`;
  const sizes = listWords(
    groups.map(({ name, count }) => `${formatCount(count)} in “${name}”`),
    'and',
  );
  const p = srm.p < 0.001 ? 'p < 0.001' : `p = ${showP(srm.p)}`;
  return `Bots, not people: ${sizes}, which ${srm.blocked ? 'does not fit' : 'fits'} the planned shares (${p}).`;
}

/** A sentence says higher or lower; this says whether that is good. */
function Effect({ of }: { readonly of: Comparison | undefined }): ReactNode {
  if (of?.effect === 'better') return <strong className="good">Better. </strong>;
  return of?.effect === 'worse' && <strong className="bad">Worse. </strong>;
}

interface FindingProps {
  /** Of one metric. */
  readonly rows: readonly Comparison[];
  readonly control: string;
  readonly name?: (row: Comparison) => string;
  readonly children: ReactNode;
}

/** Sentences beside their interval plot. */
function Finding({ rows, control, name = ({ arm }) => arm, children }: FindingProps): ReactNode {
  const title = metricTitle(rows[0]);
  return (
    <div className="beside-plot">
      <div className="stack answer">{children}</div>
      <div>
        <h4>{title}</h4>
        <IntervalPlot
          label={`${title}: differences from the control, with their 95% intervals`}
          rows={rows.map((row) => ({ ...row, label: name(row) }))}
          kind={shownAs(rows[0])}
          better={betterOf(rows)}
          control={control}
        />
      </div>
    </div>
  );
}

function ByArm({ run }: { readonly run: ListedRun }): ReactNode {
  const session = useSession();
  const { value: charted } = useLoaded(run, (listed) => loadFigures(session, listed));
  const series = useMemo(
    () =>
      charted?.record.experiment?.arms.flatMap(({ name }, i) => {
        const figures = charted.groups.get(name);
        return figures
          ? { label: name, color: SERIES_COLORS[i % SERIES_COLORS.length], record: charted.record, figures }
          : [];
      }),
    [charted],
  );
  if (!series?.length) return null;
  return (
    <>
      <p className="soft by-arm">
        <strong>The campaign, arm by arm.</strong> These charts describe the run; only the metrics above were
        tested.
      </p>
      <Questions series={series} />
    </>
  );
}
