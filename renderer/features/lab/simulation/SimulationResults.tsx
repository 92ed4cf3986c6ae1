import { Footprints } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import type { Game } from '../../../../shared/core/game';
import { plural } from '../../../../shared/base/text';
import { Choice } from '../../../ui/controls/Choice';
import { SERIES_COLORS } from '../../../ui/charts/Chart';
import { loadFigures, Questions, type Charted } from '../questions/Questions';
import type { Series } from '../questions/series';
import { Pending, RunCommands, RunNotes, RunPicker } from '../RunParts';
import { describeRun, useRuns, whenRun, type ListedRun } from '../runs';
import { useLoaded } from '../../../session/useAsked';
import { runDifferences } from './runDifferences';
import { EACH_PROFILE, EVERYONE, show, SIMULATION, useShown } from './simulationState';
import { useSession } from '../../../session/session';

function seriesOf(game: Game, runs: readonly Charted[], profile: string): Series[] {
  const [{ record, profiles }] = runs;
  const labelOf = (id: string): string => game.bots.profiles.find((one) => one.id === id)?.label ?? id;
  const order = (id: string): number => game.bots.profiles.findIndex((one) => one.id === id);
  const found =
    profile === EACH_PROFILE
      ? [...profiles]
          .sort(([a], [b]) => order(a) - order(b))
          .map(([id, figures]) => ({ label: labelOf(id), record, figures }))
      : runs.flatMap((run, i) => {
          const figures = profile === EVERYONE ? run.all : run.profiles.get(profile);
          const alone = profile === EVERYONE ? 'All profiles' : labelOf(profile);
          const label = runs.length === 1 ? alone : i === 0 ? 'This run' : 'The other run';
          return figures ? { label, record: run.record, figures } : [];
        });
  return found.map((series, i) => ({ ...series, color: SERIES_COLORS[i % SERIES_COLORS.length] }));
}

interface ChartsProps {
  readonly game: Game;
  readonly first: Charted;
  readonly second: Charted | undefined;
  readonly profile: string;
}

function Charts({ game, first, second, profile }: ChartsProps): ReactNode {
  const series = useMemo(
    () => seriesOf(game, second ? [first, second] : [first], profile),
    [game, first, second, profile],
  );
  return <Questions series={series} />;
}

export function SimulationResults({ game }: { readonly game: Game }): ReactNode {
  const session = useSession();
  const { runs: all, loaded } = useRuns();
  const shown = useShown((state) => state[game.id]);
  const runs = all.filter(
    ({ record }) =>
      !record || (record.game === game.id && !record.experiment && !record.comparison && record.players > 0),
  );
  const run = runs.find(({ id }) => id === shown?.run) ?? runs.find(({ record }) => record) ?? runs.at(0);
  const others = runs.filter((one) => one !== run && one.record);
  const beside = others.find(({ id }) => id === shown?.beside);
  const { value: first, problem } = useLoaded(run, (listed) => loadFigures(session, listed));
  const { value: second, problem: otherProblem } = useLoaded(beside, (listed) =>
    loadFigures(session, listed),
  );
  const choices = [
    { value: EVERYONE, label: 'All profiles' },
    ...(beside ? [] : [{ value: EACH_PROFILE, label: 'Split by profile' }]),
    ...game.bots.profiles
      .filter(({ id }) => first?.profiles.has(id))
      .map(({ id, label }) => ({ value: id, label })),
  ];
  const profile = choices.find(({ value }) => value === shown?.profile)?.value ?? EVERYONE;
  if (!loaded) return null;
  if (!run) {
    return (
      <div className="empty">
        <Footprints />
        <h2>No simulation of this game yet</h2>
        <p>
          Press Simulate to send bots through the campaign, and see where they quit, how close their losses
          are, and what becomes of their currency.
        </p>
      </div>
    );
  }
  const oneCampaign = new Set(runs.flatMap(({ record }) => record?.name ?? [])).size === 1;
  const describe = (one: ListedRun): string =>
    one.record && oneCampaign
      ? `${whenRun(one.record)} · ${plural(one.record.players, 'player')} · seed ${one.record.seed}`
      : describeRun(one);
  return (
    <>
      <header className="lab-header run-header">
        <RunPicker
          label="Run"
          runs={runs}
          chosen={run}
          describe={describe}
          onChoose={(id) => show(session, game.id, { run: id })}
        />
        {others.length > 0 && (
          <RunPicker
            label="Run to compare with"
            runs={others}
            chosen={beside}
            none="Compare with no other run"
            describe={describe}
            onChoose={(id) => show(session, game.id, { beside: id })}
          />
        )}
        <Choice
          label="Profiles"
          value={profile}
          options={choices}
          onChange={(id) => show(session, game.id, { profile: id })}
        />
        <span className="grow" />
        <RunCommands run={run} owner={SIMULATION} />
      </header>
      {first ? (
        <div className="lab-scroll">
          <RunNotes record={first.record} />
          {otherProblem !== undefined && (
            <p className="lab-note" data-tone="bad" role="alert">
              The other run cannot be read. {otherProblem}
            </p>
          )}
          {second && (
            <p className="small soft" role="status" aria-label="Differences between the runs">
              {runDifferences(game, first.record, second.record)}
            </p>
          )}
          <Charts game={game} first={first} second={second} profile={profile} />
        </div>
      ) : (
        <Pending run={run} problem={problem} />
      )}
    </>
  );
}
