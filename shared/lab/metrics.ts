import { OFFER_COLUMN } from '../core/campaignRules';
import type { Game } from '../core/game';
import { capitalise, plural } from '../base/text';
import type { Metric, MetricKind } from '../stats/groups';
import type { Experiment, Measure } from './experiment';
import { chosenPlayers, eachAttempt } from './players';
import type { Tables } from './run';
import { LabRefused } from './limits';
import { campaignRulesOf, known } from './settings';
import { findColumn, numbersOf, type Table } from './table';

export type Scope = 'campaign' | 'level';

/** What each attempt adds to its player's total. An empty cell adds nothing. */
type Count = (attempts: Table) => (row: number) => number;

export interface MetricSpec {
  readonly id: string;
  readonly label: string;
  readonly kind: MetricKind;
  readonly better: 'higher' | 'lower';
  /** Whether it is given the number of a level to look at. */
  readonly level: 'required' | 'optional' | 'never';
}

interface Definition extends MetricSpec {
  /** Left out, the metric is the players' `finished`. */
  readonly count?: Count;
  readonly per?: Count;
  readonly isShare?: true;
}

/** A metric as one experiment uses it. `name` reads well inside a sentence. */
export interface ChosenMetric extends Definition {
  readonly name: string;
  readonly role: 'primary' | 'guardrail';
  readonly at?: number;
}

const cell =
  (name: string): Count =>
  (attempts) => {
    const values = findColumn(attempts, name)?.values;
    return (row) => values?.[row] || 0;
  };

const where =
  (test: (won: number, attempt: number) => boolean): Count =>
  (attempts) => {
    const [won, number] = [numbersOf(attempts, 'won'), numbersOf(attempts, 'attempt_no')];
    return (row) => +test(won[row], number[row]);
  };

const ALL = where(() => true);
const ENDED = where((won) => won >= 0);
const WON = cell('won');

function definitions(game: Game, scope: Scope): Definition[] {
  const { currency, attemptColumns } = campaignRulesOf(game);
  const isCampaign = scope === 'campaign';
  const level = isCampaign ? 'optional' : 'never';
  const total = (id: string, label: string, better: MetricSpec['better'], count = cell(id)): Definition => ({
    id,
    label,
    better,
    count,
    level,
    kind: 'mean',
  });
  const ratio = (
    id: string,
    label: string,
    better: MetricSpec['better'],
    count: Count,
    per: Count,
  ): Definition => ({
    ...total(id, label, better, count),
    per,
    kind: 'ratio',
  });
  const share = (...parts: Parameters<typeof ratio>): Definition => ({ ...ratio(...parts), isShare: true });
  const firstTry = share(
    'first_try',
    'First-try rate',
    'higher',
    where((won, attempt) => attempt === 1 && won === 1),
    where((won, attempt) => attempt === 1 && won >= 0),
  );
  const finished = { id: 'finished', kind: 'proportion', better: 'higher', level: 'never' } as const;
  const opening: Definition[] = isCampaign
    ? [
        { ...finished, label: 'Finishing the campaign' },
        {
          ...total(
            'reached',
            'Reaching a level',
            'higher',
            where((_, attempt) => attempt === 1),
          ),
          kind: 'proportion',
          level: 'required',
        },
        { ...total('levels_cleared', 'Levels cleared per player', 'higher', WON), level: 'never' },
        firstTry,
      ]
    : [
        { ...firstTry, kind: 'proportion' },
        { ...finished, label: 'Clearing the level' },
      ];
  const money = isCampaign && currency !== undefined && capitalise(currency);
  const hasContinues = isCampaign && attemptColumns.some(({ name }) => name === OFFER_COLUMN.name);
  return [
    ...opening,
    total('attempts', 'Attempts per player', 'lower', ALL),
    share('win_rate', 'Wins per attempt', 'higher', WON, ENDED),
    ratio('attempts_per_clear', 'Attempts per clear', 'lower', ALL, WON),
    share(
      'near_miss_share',
      'Near misses per loss',
      'higher',
      cell('near_miss'),
      where((won) => won === 0),
    ),
    ...(money
      ? [
          total('earned', `${money} earned per player`, 'higher'),
          total('spent', `${money} spent per player`, 'higher'),
        ]
      : []),
    ...(hasContinues ? [total('continues', 'Continues per player', 'lower', cell('continued'))] : []),
    ...attemptColumns.flatMap(({ name, label, better }) =>
      better
        ? [
            total(name, `${label} per player`, better),
            ratio(`${name}_per_attempt`, `${label} per attempt`, better, cell(name), ALL),
          ]
        : [],
    ),
  ];
}

/** What an experiment on this game can measure. */
export function metricsFor(game: Game, scope: Scope): MetricSpec[] {
  return definitions(game, scope).map(({ count, per, isShare, ...spec }) => spec);
}

export function scopeOf({ level }: Pick<Experiment, 'level'>): Scope {
  return level === undefined ? 'campaign' : 'level';
}

/** The primary metric, then the guardrails, of an experiment `withNumberedMetrics`. Throws `LabRefused`. */
export function chooseMetrics(game: Game, experiment: Experiment, levels = Infinity): ChosenMetric[] {
  const scope = scopeOf(experiment);
  const offered = definitions(game, scope);
  const choose = ({ metric, level, better }: Measure, i: number): ChosenMetric => {
    if (typeof level === 'string') throw new LabRefused(`The level "${level}" has no number in this run.`);
    const lack = `An experiment on ${scope === 'level' ? 'one' : 'a'} ${game.title} ${scope} has no metric`;
    const id = known(
      metric,
      offered.map((one) => one.id),
      lack,
    );
    const found = offered.find((one) => one.id === id) as Definition;
    if (found.level === (level === undefined ? 'required' : 'never')) {
      throw new LabRefused(
        `The metric "${id}" ${level === undefined ? 'needs the number of a' : 'takes no'} "level".`,
      );
    }
    if (level !== undefined && level > levels) {
      throw new LabRefused(
        `The metric "${id}" looks at level ${level}, but the campaign has ${plural(levels, 'level')}.`,
      );
    }
    return {
      ...found,
      name: phrase(found, level),
      role: i === 0 ? 'primary' : 'guardrail',
      better: better ?? found.better,
      at: level,
    };
  };
  const chosen = [experiment.primary, ...experiment.guardrails].map(choose);
  const repeated = chosen.find(({ name }, i) => chosen.findIndex((other) => other.name === name) < i);
  if (repeated) throw new LabRefused(`The metric "${repeated.id}" is listed twice.`);
  return chosen;
}

function phrase({ id, label, kind }: Definition, level: number | undefined): string {
  if (id === 'reached') return `the share reaching level ${level}`;
  const opening =
    id === 'finished'
      ? 'the share '
      : id === 'first_try'
        ? 'the '
        : kind === 'mean'
          ? 'the number of '
          : 'the rate of ';
  return `${opening}${label.charAt(0).toLowerCase()}${label.slice(1)}${level === undefined ? '' : ` on level ${level}`}`;
}

/** The metric's value for each row of `players`. */
export function measurePlayers(
  tables: Tables,
  { name, kind, count, per, at, isShare }: ChosenMetric,
): Metric {
  if (!count) return { name, kind: 'proportion', values: numbersOf(tables.players, 'finished') };
  const levels = numbersOf(tables.attempts, 'level');
  const totalsOf = (counted: Count): Float64Array => {
    const totals = new Float64Array(tables.players.length);
    const valueAt = counted(tables.attempts);
    eachAttempt(tables, chosenPlayers(tables.players, {}), (attempt, player) => {
      if (at === undefined || levels[attempt] === at) totals[player] += valueAt(attempt);
    });
    return totals;
  };
  const values = totalsOf(count);
  if (!per) return { name, kind: kind === 'proportion' ? kind : 'mean', values };
  const denominators = totalsOf(per);
  if (kind === 'ratio') return { name, kind, values, denominators, isShare };
  return { name, kind, values: values.map((value, player) => value / denominators[player]) };
}
