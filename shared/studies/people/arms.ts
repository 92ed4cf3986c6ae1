import { DEFAULT_SEED } from '../../check/report';
import { momentsOf } from '../../stats/difference';
import { compareGroups, type GroupComparison, type Metric } from '../../stats/groups';
import { attemptsOf, type PlayedAttempt } from '../attempts';
import { answersOf, wonOf } from './outcome';
import { isLive, type Tester } from './tester';

/** Below this, a few testers who happen to be alike would pass for a sure difference. */
export const LEAST_IN_AN_ARM = 5;

export interface ArmsComparison extends Omit<GroupComparison, 'srm'> {
  readonly experiment: string;
  /** Null for a live game, whose planned shares are not known. */
  readonly srm: GroupComparison['srm'] | null;
  readonly isTooFew: boolean;
  /** For each metric, its mean in each arm. NaN where no tester has a value. */
  readonly means: readonly Readonly<{ metric: string; values: readonly number[] }>[];
}

const count = (attempts: readonly PlayedAttempt[]): number =>
  attempts.filter((one) => wonOf(one) === 1).length;

const MEASURES: Readonly<Record<string, (attempts: readonly PlayedAttempt[]) => number>> = {
  'Levels cleared': (attempts) =>
    new Set(attempts.filter((one) => wonOf(one) === 1).map(({ level }) => level)).size,
  'First tries won without a continue, in percent': (attempts) => {
    const first = attempts.filter((one) => one.attempt === 1 && wonOf(one) !== null);
    return (100 * count(first.filter(({ end }) => !end?.continued))) / first.length;
  },
  'Attempts a level': (attempts) => attempts.length / new Set(attempts.map(({ level }) => level)).size,
  'Minutes played': (attempts) =>
    attempts.reduce((sum, { end, seconds }) => sum + (end ? (end.duration ?? NaN) : seconds), 0) / 60,
};

/** One for each experiment that the testers were assigned in. The tester is the unit. */
export function compareArms(testers: readonly Tester[]): ArmsComparison[] {
  const names = new Set(testers.flatMap(({ experiment, arm }) => (arm === null ? [] : (experiment ?? []))));
  return [...names].map((name) =>
    comparisonOf(
      name,
      testers.filter(({ experiment }) => experiment === name),
    ),
  );
}

function comparisonOf(experiment: string, testers: readonly Tester[]): ArmsComparison {
  const live = testers.some(isLive);
  const arms = [...new Map(testers.flatMap((one) => one.arms).map((arm) => [arm.name, arm])).values()];
  const isControl = ({ name }: { name: string }): number => +/^(control|baseline)$/i.test(name);
  if (live) arms.sort((a, b) => isControl(b) - isControl(a) || (a.name < b.name ? -1 : 1));
  const groups = arms.map(({ name, buckets }) => {
    const players = [...testers.keys()].filter((i) => testers[i].arm === name);
    return { name, players, share: live ? players.length || 1 : buckets };
  });
  const played = testers.map(({ events }) => attemptsOf(events));
  const given = testers.map(answersOf);
  const scales = new Map(
    testers
      .flatMap(({ questions }) => questions)
      .filter(({ kind }) => kind === 'scale')
      .map(({ id, text }) => [id, text]),
  );
  const metrics = [
    ...Object.entries(MEASURES).map(([name, measure]) => ({ name, values: played.map(measure) })),
    ...[...scales].map(([id, name]) => ({
      name,
      values: given.map((one) => (typeof one[id] === 'number' ? one[id] : NaN)),
    })),
  ].filter(({ values }) => values.some(Number.isFinite));
  const known = (values: readonly number[], players: readonly number[]): number[] =>
    players.map((i) => values[i]).filter(Number.isFinite);
  const testable = metrics.filter(({ values }) =>
    groups.every(({ players }) => known(values, players).length >= LEAST_IN_AN_ARM),
  );
  const { srm, ...compared } = compareGroups(
    groups,
    testable.map((one): Metric => ({ ...one, kind: 'mean' })),
    DEFAULT_SEED,
  );
  return {
    ...compared,
    experiment,
    srm: live ? null : srm,
    isTooFew: compared.contrasts.length === 0,
    means: metrics.map(({ name, values }) => ({
      metric: name,
      values: groups
        .map(({ players }) => known(values, players))
        .map((some) => (some.length > 0 ? momentsOf(some).mean : NaN)),
    })),
  };
}
