import { sumOf } from '../base/numbers';
import { SAMPLE_RATIO_LIMIT, sampleRatioP } from './assignment';
import { compareRatios } from './bootstrap';
import { SIGNIFICANCE, compareMeans, compareProportions, type Difference } from './difference';
import { holm } from './holm';

export type MetricKind = 'proportion' | 'mean' | 'ratio';

/** One entry a player in each list. NaN leaves that player out of this metric. */
export type Metric = {
  readonly name: string;
  readonly values: ArrayLike<number>;
  readonly isShare?: true;
} & (
  | { readonly kind: 'proportion' | 'mean' }
  | { readonly kind: 'ratio'; readonly denominators: ArrayLike<number> }
);

export interface Group {
  readonly name: string;
  /** Positions in the metrics' lists. */
  readonly players: readonly number[];
  /** The planned share, in any unit. Equal unless given. */
  readonly share?: number;
}

/** `uncertain` never means "no effect": the sample cannot tell. */
export type Outcome = 'higher' | 'lower' | 'uncertain' | 'blocked';

export interface Contrast {
  readonly metric: string;
  readonly kind: MetricKind;
  /** A ratio of a part to its whole, such as first tries won. */
  readonly isShare?: true;
  readonly arm: string;
  /** Null when a group has too few players to test. */
  readonly test: Difference | null;
  /** The p-value after Holm's adjustment over all the contrasts. It decides the outcome. */
  readonly holm: number;
  readonly outcome: Outcome;
}

export interface GroupComparison {
  /** The control comes first. */
  readonly groups: readonly { readonly name: string; readonly count: number }[];
  readonly srm: { readonly p: number; readonly blocked: boolean };
  /** By metric, then by arm. */
  readonly contrasts: readonly Contrast[];
}

/** Tests each later group against the first, on each metric, with the player as the unit. */
export function compareGroups(
  groups: readonly Group[],
  metrics: readonly Metric[],
  seed: number,
): GroupComparison {
  const p = sampleRatioP(
    groups.map(({ players }) => players.length),
    groups.map(({ share = 1 }) => share),
  );
  const blocked = p < SAMPLE_RATIO_LIMIT;
  const tests = testEach(groups, metrics, (metric, control, arm) => testOf(metric, control, arm, seed));
  return {
    groups: groups.map(({ name, players }) => ({ name, count: players.length })),
    srm: { p, blocked },
    contrasts: judged(tests, blocked),
  };
}

/** One test for each metric and each group after the first, in the order of `contrasts`. */
export function testEach(
  [control, ...arms]: readonly Group[],
  metrics: readonly Metric[],
  test: (metric: Metric, control: Group, arm: Group) => Difference | null,
): Omit<Contrast, 'holm' | 'outcome'>[] {
  return metrics.flatMap((metric) =>
    arms.map((arm) => ({
      metric: metric.name,
      kind: metric.kind,
      isShare: metric.isShare,
      arm: arm.name,
      test: test(metric, control, arm),
    })),
  );
}

/** Adds the adjusted p-value and the outcome to tests that were made together. */
export function judged<Test extends { readonly test: Difference | null }>(
  tests: readonly Test[],
  blocked = false,
): (Test & Pick<Contrast, 'holm' | 'outcome'>)[] {
  const adjusted = holm(tests.map(({ test }) => test?.p ?? 1));
  return tests.map((one, i) => {
    const isSure = one.test !== null && adjusted[i] < SIGNIFICANCE;
    const outcome = !isSure ? 'uncertain' : one.test.difference > 0 ? 'higher' : 'lower';
    return { ...one, holm: adjusted[i], outcome: blocked ? 'blocked' : outcome };
  });
}

function testOf(metric: Metric, control: Group, arm: Group, seed: number): Difference | null {
  const lists = metric.kind === 'ratio' ? [metric.values, metric.denominators] : [metric.values];
  const [[a, belowA], [b, belowB]] = [control, arm].map(({ players }) => {
    const known = players.filter((player) => lists.every((list) => !Number.isNaN(list[player])));
    return lists.map((list) => Float64Array.from(known, (player) => list[player]));
  });
  if (metric.kind === 'mean') return compareMeans(a, b);
  if (metric.kind === 'proportion') return compareProportions([sumOf(a), a.length], [sumOf(b), b.length]);
  return compareRatios(
    { numerators: a, denominators: belowA },
    { numerators: b, denominators: belowB },
    seed,
  );
}
