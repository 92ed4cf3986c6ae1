import type { Rate } from '../core/bots';
import type { Game } from '../core/game';
import { sumOf } from '../base/numbers';
import { listWords } from '../base/text';
import { comparePairedRatios } from '../stats/bootstrap';
import { comparePaired, comparePairedProportions, type Difference } from '../stats/difference';
import {
  compareGroups,
  judged,
  testEach,
  type Contrast,
  type Group,
  type GroupComparison,
  type Metric,
} from '../stats/groups';
import { imbalanceOf, verdictOf } from '../stats/verdict';
import { wilson } from '../stats/wilson';
import { bucketCounts, type Experiment } from './experiment';
import { chooseMetrics, measurePlayers, scopeOf, type ChosenMetric } from './metrics';
import { chosenPlayers, type PlayerFilter } from './players';
import type { Run, Tables } from './run';
import { LabRefused } from './limits';

/** One arm against the control. `metric` is a phrase for people, and `id` the name in the experiment's file. */
export interface Comparison extends Contrast {
  readonly id: string;
  readonly level: number | null;
  readonly role: ChosenMetric['role'];
  /** Null for all the players together. */
  readonly profile: string | null;
  /** The outcome, given which way is better. */
  readonly effect: 'better' | 'worse' | 'uncertain' | 'blocked';
  /** For a proportion, each arm's own rate with its Wilson interval. */
  readonly rates: Readonly<{ control: Rate; treatment: Rate }> | null;
  readonly sentence: string;
}

export interface ExperimentResults extends GroupComparison {
  readonly paired: boolean;
  /** By metric, the primary one first, then by arm. */
  readonly contrasts: readonly Comparison[];
  /** The primary metric within each profile, when the experiment asks for it. They are adjusted among themselves. */
  readonly byProfile: readonly Comparison[];
  readonly verdict: string;
}

/** A pure function of the run. A bootstrap can take seconds, so it belongs in a worker. */
export function analyse(game: Game, { record, tables }: Run, filter: PlayerFilter = {}): ExperimentResults {
  const { experiment, seed } = record;
  if (!experiment) throw new LabRefused('This run is not an experiment.');
  const paired = scopeOf(experiment) === 'level';
  const chosen = chooseMetrics(game, experiment);
  const metrics = chosen.map((metric) => measurePlayers(tables, metric));
  const groups = groupsOf(experiment, tables, filter);
  const compare = (among: readonly Group[], some: readonly Metric[]): GroupComparison =>
    paired ? comparePairedGroups(among, some, seed) : compareGroups(among, some, seed);
  const describe = (contrast: Contrast, among: readonly Group[], profile: string | null): Comparison => {
    const at = chosen.findIndex(({ name }) => name === contrast.metric);
    return comparisonOf(contrast, chosen[at], metrics[at], among, profile);
  };

  const overall = compare(groups, metrics);
  const contrasts = overall.contrasts.map((contrast) => describe(contrast, groups, null));
  const parts = (experiment.byProfile ? game.bots.profiles : []).flatMap(({ id }) => {
    const among = groupsOf(experiment, tables, { ...filter, profile: id });
    if (among.every(({ players }) => players.length === 0)) return [];
    return compare(among, metrics.slice(0, 1)).contrasts.map((contrast) => ({ ...contrast, among, id }));
  });
  const byProfile = judged(parts, overall.srm.blocked).map(({ among, id, ...contrast }) =>
    describe(contrast, among, id),
  );
  const verdict = imbalanceOf(overall) ?? verdictSentence(contrasts, record.aa === true);
  return { ...overall, paired, contrasts, byProfile, verdict };
}

/** The rows of `players` in each arm, the control first. */
export function groupsOf(experiment: Experiment, tables: Tables, filter: PlayerFilter = {}): Group[] {
  const buckets = bucketCounts(experiment.arms);
  return experiment.arms.map(({ name }, i) => {
    const players: number[] = [];
    chosenPlayers(tables.players, { ...filter, group: name }).forEach(
      (isIn, row) => isIn && players.push(row),
    );
    return { name, players, share: scopeOf(experiment) === 'level' ? 1 : buckets[i] };
  });
}

/** The players at the same place in each group played the same scenario. Groups that cannot be are unpaired. */
function comparePairedGroups(
  groups: readonly Group[],
  metrics: readonly Metric[],
  seed: number,
): GroupComparison {
  const [control, ...arms] = groups;
  if (arms.some(({ players }) => players.length !== control.players.length))
    return compareGroups(groups, metrics, seed);
  const tests = testEach(groups, metrics, (metric, a, b) => pairedTest(metric, a, b, seed));
  return { ...compareGroups(groups, [], seed), contrasts: judged(tests) };
}

function pairedTest(metric: Metric, control: Group, arm: Group, seed: number): Difference | null {
  const pairs = [...control.players.keys()].filter(
    (i) => !Number.isNaN(metric.values[control.players[i]] + metric.values[arm.players[i]]),
  );
  const pick = (values: ArrayLike<number>, { players }: Group): number[] =>
    pairs.map((i) => values[players[i]]);
  if (metric.kind !== 'ratio') {
    const compare = metric.kind === 'proportion' ? comparePairedProportions : comparePaired;
    return compare(pick(metric.values, control), pick(metric.values, arm));
  }
  const [a, b] = [control, arm].map((group) => ({
    numerators: pick(metric.values, group),
    denominators: pick(metric.denominators, group),
  }));
  return comparePairedRatios(a, b, seed);
}

function comparisonOf(
  contrast: Contrast,
  { id, at, role, better }: ChosenMetric,
  { values, kind }: Metric,
  groups: readonly Group[],
  profile: string | null,
): Comparison {
  const { outcome, arm } = contrast;
  const rateOf = (name: string): Rate => {
    const players = groups.find((group) => group.name === name)?.players ?? [];
    const known = players.map((row) => values[row]).filter((value) => !Number.isNaN(value));
    return wilson(sumOf(known), known.length);
  };
  const control = groups[0].name;
  return {
    ...contrast,
    id,
    level: at ?? null,
    role,
    profile,
    effect:
      outcome === 'uncertain' || outcome === 'blocked' ? outcome : outcome === better ? 'better' : 'worse',
    rates: kind === 'proportion' ? { control: rateOf(control), treatment: rateOf(arm) } : null,
    sentence: verdictOf({ ...contrast, arm: `"${arm}"` }, `"${control}"`),
  };
}

function verdictSentence(contrasts: readonly Comparison[], isAA: boolean): string {
  const sentences = contrasts.filter(({ role }) => role === 'primary').map(({ sentence }) => sentence);
  const guardrails = contrasts.filter(({ role }) => role === 'guardrail');
  const broken = guardrails.filter(({ effect }) => effect === 'worse');
  if (broken.length > 0) {
    const harms = broken.map(({ metric, arm, outcome }) => `${metric} is ${outcome} in "${arm}"`);
    sentences.push(
      `${broken.length === 1 ? 'A guardrail is' : 'Guardrails are'} broken: ${listWords(harms, 'and')}.`,
    );
  } else if (guardrails.length > 0) sentences.push('No guardrail is clearly worse.');
  if (!isAA) return sentences.join(' ');
  const check = contrasts.every(({ effect }) => effect === 'uncertain')
    ? 'The A/A run finds no clear difference between identical arms, as it should.'
    : 'The A/A run finds a difference between identical arms. Chance does that in about one run in twenty, so try another seed.';
  return [check, ...sentences].join(' ');
}
