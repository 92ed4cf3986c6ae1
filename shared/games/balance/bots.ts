import type { BotResults, Bots, Judgement, ProfileResult, Tally } from '../../core/bots';
import { drawAt } from '../../base/rng';
import { judgeAgainstTarget } from '../../stats/target';
import { wilson } from '../../stats/wilson';
import { Mobile } from './mobile';
import type { BalanceLevel, Spot } from './types';

export interface BalanceResults extends BotResults {
  readonly mixedRate: number;
  readonly mixedSlipsPerAttempt: number;
  /** Every open hook, with the slips of all attempts. */
  readonly heatmap: readonly (Spot & Readonly<{ slips: number }>)[];
}

const TOLERANCE = 0.1;

const PROFILES = [
  {
    id: 'novice',
    label: 'Novice',
    description: 'Chooses loosely, misses the hook now and then, and often ignores the preview.',
    share: 0.3,
    temperament: { misdrop: 0.08, patience: 10, attention: 0.7, noise: 7 },
  },
  {
    id: 'casual',
    label: 'Casual',
    description: 'Keeps the arms fairly level, and usually heeds the preview.',
    share: 0.5,
    temperament: { misdrop: 0.04, patience: 13, attention: 0.9, noise: 5 },
  },
  {
    id: 'expert',
    label: 'Expert',
    description: 'Keeps the arms as level as it can, so it is slow to try a deep tilt.',
    share: 0.2,
    temperament: { misdrop: 0.01, patience: 16, attention: 0.98, noise: 2 },
  },
];

export const SHARES = Object.fromEntries(PROFILES.map(({ id, share }) => [id, share]));

export const bots: Bots<BalanceLevel, BalanceResults> = {
  profiles: PROFILES.map(({ id, label, description }) => ({ id, label, description })),
  rateLabel: 'Wins before giving up',
  resultMeaning: 'The share of attempts won by a mix of 30% novice, 50% casual and 20% expert bots.',
  figures: [
    {
      key: 'slipsPerAttempt',
      label: 'Slips per attempt',
      description: 'Actions that made an arm drop its pieces, in an average attempt.',
      format: 'decimal',
    },
  ],
  population: () => PROFILES.map(({ temperament }) => [temperament]),
  botSeed: (seed, profile, run) => drawAt(seed, run * PROFILES.length + profile),
  boardSeed: () => 0,
  measureCount: (level) => new Mobile(level).slotArm.length,
  summarise,
  judge,
};

function summarise(level: BalanceLevel, tallies: readonly Tally[]): BalanceResults {
  const mobile = new Mobile(level);
  const profiles = Object.fromEntries(PROFILES.map(({ id }, i) => [id, profileResult(tallies[i])]));
  return {
    profiles,
    mixedRate: mixedRate(profiles),
    mixedSlipsPerAttempt: mixedSlips(profiles),
    heatmap: mobile.slotArm.map((_, slot) => ({
      ...mobile.spot(slot),
      slips: tallies.reduce((total, { sums }) => total + sums[slot], 0),
    })),
  };
}

function profileResult({ wins, runs, sums }: Tally): ProfileResult {
  const slips = sums.reduce((total, count) => total + count, 0);
  return { ...wilson(wins, runs), slipsPerAttempt: runs === 0 ? 0 : slips / runs };
}

type Profiles = BotResults['profiles'];

function mixedRate(profiles: Profiles): number {
  return PROFILES.reduce((sum, { id, share }) => sum + share * profiles[id].rate, 0);
}

function mixedSlips(profiles: Profiles): number {
  return PROFILES.reduce((sum, { id, share }) => sum + share * (profiles[id].slipsPerAttempt ?? 0), 0);
}

/** The profiles are independent samples, so the weighted reaches of their Wilson intervals add in quadrature. */
function judge({ profiles }: BotResults, target: number | undefined): Judgement {
  const rate = mixedRate(profiles);
  const reach = (end: 'low' | 'high'): number =>
    Math.hypot(...PROFILES.map(({ id, share }) => share * (profiles[id][end] - profiles[id].rate)));
  const result = { label: 'Mixed rate', rate, low: rate - reach('low'), high: rate + reach('high') };
  return {
    ...judgeAgainstTarget(result, target, TOLERANCE),
    figures: [
      {
        label: 'Mixed slips per attempt',
        description: 'Slips in an average attempt, with the profiles weighted as in the mixed rate.',
        format: 'decimal',
        value: mixedSlips(profiles),
      },
    ],
  };
}
