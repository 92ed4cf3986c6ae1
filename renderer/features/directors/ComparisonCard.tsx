import { Play } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { JsonObject } from '../../../shared/base/json';
import type { Game } from '../../../shared/core/game';
import { isSameDocument } from '../../../shared/level/documentFolder';
import { formatCount, percent } from '../../../shared/base/text';
import {
  COMPARED,
  MOST_COMPARISON_PLAYERS,
  describeChanges,
  showCompared,
  type ArmResult,
  type Compared,
  type DirectorComparison,
} from '../../../shared/lab/directorComparison';
import { comparisonPlayersOf, prepareComparison, type Prepared } from '../../../shared/lab/prepare';
import { NumberInput } from '../../ui/controls/NumberInput';
import { DataTable, type DataColumn } from '../../ui/charts/DataTable';
import { IntervalPlot, type IntervalRow } from '../../ui/charts/IntervalPlot';
import {
  JobFailure,
  Pending,
  RunCommands,
  RunNotes,
  RunPicker,
  loadRun,
  playAndKeep,
  runJob,
  useBusy,
  useRuns,
  type ListedRun,
} from '../lab/kit';
import { windowFiles } from '../lab';
import { useLoaded } from '../../session/useAsked';
import { helperWorker } from '../../session/workers/pool';
import { directorsStore, useDirectors, useFlowBand } from './directorState';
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
  readonly game: Game;
  readonly prepared: Prepared | undefined;
  readonly director: JsonObject | undefined;
}

export function ComparisonCard({ file, game, prepared, director }: ComparisonCardProps): ReactNode {
  const session = useSession();
  const key = `${file} ${prepared?.record.campaign}`;
  const { players: chosen, compared } = useDirectors();
  const players = chosen[game.id] ?? comparisonPlayersOf(game);
  const band = useFlowBand(prepared?.plan);
  // All of the game's, so that one whose director was renamed or deleted can still be opened.
  const runs = useRuns().runs.filter(({ record }) => record?.comparison && record.game === game.id);
  const run =
    compared[file] === undefined
      ? runs.find(({ record }) => isSameDocument(record!.comparison!.file, file))
      : runs.find(({ id }) => id === compared[file]);
  const show = (id: string): void =>
    directorsStore(session).setState(({ compared }) => ({ compared: { ...compared, [file]: id } }));
  const isBusy = useBusy();
  const compare = (): void =>
    void runJob(session, key, 'Comparing three arms', async (controls) => {
      const options = { ...(await windowFiles(session)), players };
      const arms = await prepareComparison(prepared!.record.campaign!, { file, band }, options);
      const id = await playAndKeep(session, arms, controls);
      if (id !== null) show(id);
    });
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
            onCommit={(count) =>
              directorsStore(session).setState({ players: { ...chosen, [game.id]: count } })
            }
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
      {runs.length > 0 && (
        <div className="row director-runs">
          <RunPicker
            label="Comparison on show"
            runs={runs}
            chosen={run}
            none={run ? undefined : 'Open an earlier comparison'}
            onChoose={show}
          />
          {run && <RunCommands run={run} owner={key} />}
        </div>
      )}
      {run ? (
        <KeptComparison run={run} />
      ) : (
        <p className="soft">
          The same bots play the campaign three times: as designed, under this director, and under random
          changes that ignore how they play.
        </p>
      )}
    </section>
  );
}

function KeptComparison({ run }: { readonly run: ListedRun }): ReactNode {
  const session = useSession();
  const { value, problem } = useLoaded(run, async (listed) => {
    const loaded = await loadRun(session, listed);
    return helperWorker(session).call((service) => service.comparisonOf(loaded));
  });
  if (!value) return <Pending run={run} problem={problem} />;
  return (
    <>
      <RunNotes record={run.record!} />
      <Results result={value} />
    </>
  );
}

function Results({
  result: { verdict, arms, differences, players, band },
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
        {formatCount(players)} bots in each arm, with 95% intervals. The flow band is a win rate of{' '}
        {percent(band.low)} to {percent(band.high)} over {band.window} attempts. These are not measurements of
        people.
      </p>
    </>
  );
}
