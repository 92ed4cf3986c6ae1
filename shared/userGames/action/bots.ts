import { drawAt } from '../../base/rng';
import { percent } from '../../base/text';
import type { Bots, ProfileResult, Tally } from '../../core/bots';
import type { CampaignRules } from '../../core/campaignRules';
import { wilson } from '../../stats/wilson';
import { judgeBy } from '../bots';
import type { ActionDescription } from '../description';
import type { GridLevel } from '../level';
import { PROGRESS_PARTS } from '../sim';
import { FIGURES, PROGRESS, TICKS, type ActionSim } from './sim';

/** `reaction` is in seconds, as is `memorySpan`, the mean life of a note. */
export type Reflexes = Readonly<{ reaction: number; errorRate: number; memorySpan: number }>;

const PLAYERS = [
  { id: 'novice', label: 'Novice', reaction: 0.4, errorRate: 0.15, memorySpan: 6 },
  { id: 'regular', label: 'Regular', reaction: 0.28, errorRate: 0.07, memorySpan: 14 },
  { id: 'expert', label: 'Expert', reaction: 0.18, errorRate: 0.02, memorySpan: 40 },
];
/** Each run has a stream for the board, and one for each bot. */
const STREAMS = PLAYERS.length + 1;
/** An attempt is thousands of ticks, so there are fewer of them than in a game of turns. */
const [USUAL_RUNS, USUAL_PLAYERS] = [200, 300];

export function actionBots(game: ActionDescription, canPlay: () => boolean): Bots<GridLevel> {
  const profiles = PLAYERS.map(({ id, label, reaction, errorRate }) => ({
    id,
    label,
    description: `Reacts in ${reaction} s, and fumbles ${percent(errorRate)} of the time.`,
  }));
  const resultOf = ({ runs, wins, sums }: Tally): ProfileResult => ({
    ...wilson(wins, runs),
    progress: runs === 0 ? null : sums[PROGRESS] / (PROGRESS_PARTS * runs),
    seconds: runs === 0 ? null : sums[TICKS] / (game.action.ticksPerSecond * runs),
  });
  return {
    profiles,
    ...judgeBy(profiles.find(({ id }) => id === game.judgedBy)!),
    usualRuns: USUAL_RUNS,
    usualPlayers: USUAL_PLAYERS,
    rateLabel: 'Wins',
    figures: [
      {
        key: 'progress',
        label: 'Progress',
        description: 'How near an attempt comes to a win, on average.',
        format: 'percent',
      },
      { key: 'seconds', label: 'Seconds', description: 'The mean length of an attempt.', format: 'decimal' },
    ],
    population: () =>
      PLAYERS.map(({ reaction, errorRate, memorySpan }) => [{ reaction, errorRate, memorySpan }]),
    botSeed: (seed, profile, run) => drawAt(seed, run * STREAMS + profile + 1),
    boardSeed: (seed, run) => drawAt(seed, run * STREAMS),
    canPlay,
    measureCount: () => FIGURES,
    summarise: (_level, tallies) => ({
      profiles: Object.fromEntries(profiles.map(({ id }, i) => [id, resultOf(tallies[i])])),
    }),
  };
}

/** The lab's players, whose reflexes an experiment may scale. */
export const ACTION_CAMPAIGN: CampaignRules = {
  population: { shares: { novice: 0.3, regular: 0.5, expert: 0.2 }, patience: { min: 3, max: 8 } },
  botSettings: {
    reaction: { label: 'Reaction time', min: 0.02, max: 2, step: 0 },
    errorRate: { label: 'Error rate', min: 0, max: 1, step: 0 },
    memorySpan: { label: 'Memory span', min: 0, max: 600, step: 0 },
  },
  economy: {},
  attemptColumns: [{ name: 'seconds_played', label: 'Seconds played', type: 'real' }],
  createSpender: () => ({ end: (sim) => [(sim as ActionSim).seconds] }),
};
