import type { BotResults, Bots, Judgement, ProfileResult, Tally } from '../../core/bots';
import { EMPTY } from '../../core/grid';
import { sumBy } from '../../base/numbers';
import { drawAt, Rng } from '../../base/rng';
import { judgeAgainstTarget } from '../../stats/target';
import { wilson } from '../../stats/wilson';
import { type Temperament } from './bot';
import { FIRST_CELL, NEAR_MISSES } from './sim';
import type { CollapseLevel } from './types';

const POPULATION = 50;
const DRAWS_PER_BOT = 5;
const TOLERANCE = 0.1;

const PROFILES = [
  {
    id: 'lookahead1',
    label: 'Looks 1 ahead',
    description: 'Judges each button by what it destroys at once.',
  },
  { id: 'lookahead2', label: 'Looks 2 ahead', description: 'Plans two moves with the buttons it knows.' },
  { id: 'lookahead3', label: 'Looks 3 ahead', description: 'Plans three moves with the buttons it knows.' },
];

/** Each profile's part of the population, so that all its bots are equally likely to play. */
export const SHARES = Object.fromEntries(
  PROFILES.map(({ id }, i) => [id, Math.ceil((POPULATION - i) / PROFILES.length) / POPULATION]),
);

export const bots: Bots<CollapseLevel> = {
  profiles: PROFILES,
  rateLabel: 'Wins at the first attempt',
  resultMeaning: 'The share of all bot runs that clear the level before the bot gives up.',
  figures: [
    { key: 'clears', label: 'Clears', description: 'Runs that won before giving up.', format: 'count' },
    {
      key: 'attemptsPerClear',
      label: 'Attempts per clear',
      description: 'All attempts, divided by the runs that won.',
      format: 'decimal',
    },
    {
      key: 'nearMissShare',
      label: 'Near misses',
      description: 'The share of lost attempts that left one or two blocks.',
      format: 'percent',
    },
  ],
  population,
  // One stream makes the population, then seeds run 0 of every profile, then run 1, and so on.
  botSeed: (seed, profile, run) => drawAt(seed, POPULATION * DRAWS_PER_BOT + run * PROFILES.length + profile),
  boardSeed: () => 0,
  measureCount: ({ rows }) => FIRST_CELL + rows.length * rows[0].length,
  summarise,
  judge,
};

function population(seed: number): Temperament[][] {
  const rng = new Rng(seed);
  const everyone = Array.from({ length: POPULATION }, (_, i) => ({
    lookahead: 1 + (i % PROFILES.length),
    carelessness: 0.1 + 0.4 * rng.float(),
    pull: 0.15 * rng.float(),
    openingMemory: 0.4 + 0.6 * rng.float(),
    queueMemory: rng.float() < 0.5 ? 1 : 0,
    patience: 5 + rng.int(26),
  }));
  return PROFILES.map((_, i) => everyone.filter(({ lookahead }) => lookahead === i + 1));
}

function summarise({ rows }: CollapseLevel, tallies: readonly Tally[]): BotResults {
  const losses = sumBy(tallies, (tally) => tally.attempts - tally.clears);
  const survival = (cell: number): number =>
    share(
      sumBy(tallies, ({ sums }) => sums[FIRST_CELL + cell]),
      losses,
    );
  return {
    profiles: Object.fromEntries(PROFILES.map(({ id }, i) => [id, profileResult(tallies[i])])),
    heatmap: rows.map((row, y) =>
      [...row].map((letter, x) => (letter === EMPTY ? null : survival(y * row.length + x))),
    ),
  };
}

function profileResult({ runs, wins, clears, attempts, sums }: Tally): ProfileResult {
  return {
    ...wilson(wins, runs),
    clears,
    attempts,
    attemptsPerClear: clears === 0 ? null : attempts / clears,
    nearMissShare: share(sums[NEAR_MISSES], attempts - clears),
  };
}

function judge(results: BotResults, target: number | undefined): Judgement {
  const profiles = Object.values(results.profiles);
  const clears = sumBy(profiles, (profile) => profile.clears ?? 0);
  const runs = sumBy(profiles, (profile) => profile.runs);
  const { rate, low, high } = wilson(clears, runs);
  return judgeAgainstTarget({ label: 'Clear rate', rate, low, high }, target, TOLERANCE);
}

function share(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}
