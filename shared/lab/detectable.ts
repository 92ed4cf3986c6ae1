import type { Game } from '../core/game';
import { BUCKETS } from '../stats/assignment';
import { linearised } from '../stats/bootstrap';
import { momentsOf } from '../stats/difference';
import type { Metric, MetricKind } from '../stats/groups';
import { detectableMean, detectableProportion } from '../stats/power';
import { shownAs } from '../stats/verdict';
import { bucketCounts, type Experiment } from './experiment';
import { chooseMetrics, measurePlayers, scopeOf } from './metrics';
import { groupsOf } from './results';
import type { Run } from './run';
import { usualPlayersOf } from './limits';

export interface Detectable {
  /** How to show the difference. */
  readonly kind: MetricKind;
  /** Null for a mean or a ratio until a run has shown how much players differ. */
  readonly difference: number | null;
  /** No run has shown the rate, so this is the worst case, and the true figure may be smaller. */
  readonly isWorstCase: boolean;
}

/**
 * The smallest true difference in the primary metric that the experiment finds four times in five, for its
 * smallest arm. `earlier` is a run of the same levels, which tells how much players differ. Throws `LabRefused`.
 */
export function detectable(game: Game, experiment: Experiment, earlier?: Run): Detectable {
  const [primary] = chooseMetrics(game, experiment);
  const kind = shownAs(primary);
  const { players = usualPlayersOf(game) } = experiment;
  const isPaired = scopeOf(experiment) === 'level';
  const [controls, ...arms] = bucketCounts(experiment.arms).map((count) =>
    isPaired ? players : (players * count) / BUCKETS,
  );
  const treated = Math.min(...arms);
  const deviation = earlier ? deviationIn(earlier, measurePlayers(earlier.tables, primary), isPaired) : NaN;
  if (deviation > 0)
    return { kind, difference: detectableMean(deviation, controls, treated), isWorstCase: false };
  const difference = primary.kind === 'proportion' ? detectableProportion(0.5, controls, treated) : null;
  return { kind, difference, isWorstCase: true };
}

/** One player's deviation, for the arm where it is widest. Pairing takes out what a scenario's arms share. */
function deviationIn({ record, tables }: Run, metric: Metric, isPaired: boolean): number {
  const everyone = [...Array(tables.players.length).keys()];
  const groups = record.experiment
    ? groupsOf(record.experiment, tables).map(({ players }) => players)
    : [everyone];
  const [control, ...arms] = groups.map((players) => valuesOf(metric, players));
  const variance = (values: readonly number[]): number => momentsOf(values.filter(Number.isFinite)).variance;
  const variances = arms.map((arm) =>
    isPaired && record.campaign === null
      ? variance(arm.map((value, i) => value - control[i])) / 2
      : (variance(arm) + variance(control)) / 2,
  );
  return Math.sqrt(arms.length === 0 ? variance(control) : Math.max(...variances));
}

/** Values whose mean varies as the metric does. */
function valuesOf(metric: Metric, players: readonly number[]): number[] {
  const numerators = players.map((row) => metric.values[row]);
  if (metric.kind !== 'ratio') return numerators;
  return linearised({ numerators, denominators: players.map((row) => metric.denominators[row]) });
}
