import { Play } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { canonicalJson, sameJson, type JsonObject } from '../../../shared/base/json';
import { formatCount } from '../../../shared/base/text';
import {
  COMPARED,
  MOST_COMPARISON_PLAYERS,
  compareDirector,
  describeChanges,
  showCompared,
  type ArmResult,
  type Compared,
  type DirectorComparison,
} from '../../../shared/lab/directorComparison';
import type { Prepared } from '../../../shared/lab/prepare';
import { Dimmed } from '../../ui/controls/Dimmed';
import { NumberInput } from '../../ui/controls/NumberInput';
import { DataTable, type DataColumn } from '../../ui/charts/DataTable';
import { IntervalPlot, type IntervalRow } from '../../ui/charts/IntervalPlot';
import { runJob, useBusy, JobFailure } from '../lab/kit';
import { labLanes } from '../lab';
import { directorsStore, useDirectors } from './directorState';
import { useSession } from '../../session/session';

const ARM_NAMES = { fixed: 'Fixed', adaptive: 'This director', random: 'Random' };

const COLUMNS: readonly DataColumn<ArmResult>[] = [
  { label: 'Arm', value: ({ arm }) => ARM_NAMES[arm] },
  ...(Object.keys(COMPARED) as Compared[]).map((metric) => ({
    ...COMPARED[metric],
    value: (arm: ArmResult) => arm[metric].value,
    format: String,
    render: ({ [metric]: { value, low, high } }: ArmResult) => (
      <>
        {showCompared(metric, value)}
        <small className="soft director-interval">
          {showCompared(metric, low)} to {showCompared(metric, high)}
        </small>
      </>
    ),
  })),
  {
    label: 'Size of changes',
    meaning:
      'The mean change in difficulty after an attempt, in the first and in the second half of each bot’s attempts.',
    value: ({ changes }) => describeChanges(changes),
  },
];

interface ComparisonCardProps {
  readonly file: string;
  readonly prepared: Prepared | undefined;
  readonly director: JsonObject | undefined;
}

export function ComparisonCard({ file, prepared, director }: ComparisonCardProps): ReactNode {
  const session = useSession();
  const key = `${file} ${prepared?.record.campaign}`;
  const { band, players, compared } = useDirectors();
  const last = compared[key];
  const course = useMemo(
    () =>
      canonicalJson([prepared?.record.levels.map(({ file, ...level }) => level), prepared?.record.settings]),
    [prepared],
  );
  const isStale =
    last !== undefined &&
    !(last.course === course && sameJson(last.director, director) && sameJson(last.result.band, band));
  const isBusy = useBusy();
  const compare = (): void => {
    if (!prepared || !director) return;
    void runJob(session, key, 'Comparing three arms', async (controls) => {
      const result = await compareDirector({ ...prepared.plan, players }, director, band, {
        ...controls,
        lanes: labLanes(session),
      });
      if (result)
        directorsStore(session).setState(({ compared }) => ({
          compared: { ...compared, [key]: { result, director, course } },
        }));
    });
  };
  return (
    <section className="lab-card" aria-label="Comparison">
      <header className="row">
        <h3 className="grow">Does it help?</h3>
        <label className="row small soft director-players">
          Bots
          <NumberInput
            min={10}
            max={MOST_COMPARISON_PLAYERS}
            value={players}
            onCommit={(players) => directorsStore(session).setState({ players })}
          />
        </label>
        <button
          type="button"
          className="button primary"
          disabled={isBusy || !prepared || !director}
          onClick={compare}
        >
          <Play /> Compare
        </button>
      </header>
      <JobFailure owner={key} />
      {isStale && (
        <p className="lab-note" role="status">
          The director, the levels or the flow band have changed since this comparison. Compare again to bring
          it up to date.
        </p>
      )}
      {last ? (
        <Dimmed when={isStale} className="stack">
          <Results result={last.result} />
        </Dimmed>
      ) : (
        <p className="soft">
          The same bots play the campaign three times: as designed, under this director, and under random
          changes that ignore how they play.
        </p>
      )}
    </section>
  );
}

function Results({
  result: { verdict, arms, differences, players },
}: {
  readonly result: DirectorComparison;
}): ReactNode {
  const rows = useMemo(
    () =>
      differences
        .filter(({ metric }) => COMPARED[metric].isShare)
        .map((test): IntervalRow => ({
          label: `${test.metric === 'completion' ? 'Finished' : 'In flow'}, against ${test.against}`,
          test,
          outcome: test.outcome,
        })),
    [differences],
  );
  return (
    <>
      <p className="director-verdict" role="status" aria-label="Verdict">
        {verdict}
      </p>
      <DataTable label="The three arms" columns={COLUMNS} rows={arms} />
      <IntervalPlot
        label="This director minus each other arm"
        rows={rows}
        kind="proportion"
        better="higher"
        control="No difference"
      />
      <p className="small soft">
        {formatCount(players)} bots in each arm, with 95% intervals. These are not measurements of people.
      </p>
    </>
  );
}
