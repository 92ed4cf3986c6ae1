import type { BotResults, Bots, ProfileResult, Tally } from '../core/bots';
import { drawAt } from '../base/rng';
import { judgeAgainstTarget } from '../stats/target';
import { wilson } from '../stats/wilson';
import type { Description } from './description';
import { heatRows, type GridLevel } from './level';
import { FIRST_CELL, PROGRESS, PROGRESS_PARTS, WINNING_MOVES } from './sim';

const TOLERANCE = 0.1;
const PROFILES = [
  { id: 'random', label: 'Random', description: 'Makes any legal move.', depth: 0 },
  { id: 'greedy', label: 'Greedy', description: 'Makes the move that looks best at once.', depth: 1 },
  {
    id: 'search',
    label: 'Search',
    description: 'Plans several moves ahead along the lines that look best.',
    depth: 20,
  },
];
/** Each run has a stream for the board, and one for each profile. */
const STREAMS = PROFILES.length + 1;

export function gridBots({ judgedBy }: Description, canPlay: (level: GridLevel) => boolean): Bots<GridLevel> {
  const { label } = PROFILES.find(({ id }) => id === judgedBy)!;
  return {
    profiles: PROFILES.map(({ depth, ...profile }) => profile),
    rateLabel: 'Wins',
    resultMeaning: `The share of its attempts that the ${label} bot wins.`,
    figures: [
      {
        key: 'progress',
        label: 'Progress',
        description: 'How near an attempt comes to a win, on average.',
        format: 'percent',
      },
      {
        key: 'movesPerWin',
        label: 'Moves per win',
        description: 'The mean length of a winning attempt.',
        format: 'decimal',
      },
    ],
    population: () => PROFILES.map(({ depth }) => [{ depth }]),
    botSeed: (seed, profile, run) => drawAt(seed, run * STREAMS + profile + 1),
    boardSeed: (seed, run) => drawAt(seed, run * STREAMS),
    canPlay,
    measureCount: (level) => FIRST_CELL + level.width * heatRows(level),
    summarise,
    judge({ profiles }, target) {
      const { rate, low, high } = profiles[judgedBy];
      const result = { label: `${label} bot’s win rate`, rate, low, high };
      return { ...judgeAgainstTarget(result, target, TOLERANCE), profile: judgedBy };
    },
  };
}

function summarise(level: GridLevel, tallies: readonly Tally[]): BotResults {
  const [width, height] = [level.width, heatRows(level)];
  const losses = tallies.reduce((sum, { runs, wins }) => sum + runs - wins, 0);
  const heat = (cell: number): number | null => {
    const count = tallies.reduce((sum, { sums }) => sum + sums[FIRST_CELL + cell], 0);
    return count === 0 ? null : Math.round((count / losses) * 10_000) / 10_000;
  };
  return {
    profiles: Object.fromEntries(PROFILES.map(({ id }, i) => [id, profileResult(tallies[i])])),
    heatmap: Array.from({ length: height }, (_, y) =>
      Array.from({ length: width }, (_, x) => heat(y * width + x)),
    ),
  };
}

function profileResult({ runs, wins, sums }: Tally): ProfileResult {
  return {
    ...wilson(wins, runs),
    progress: runs === 0 ? null : sums[PROGRESS] / (PROGRESS_PARTS * runs),
    movesPerWin: wins === 0 ? null : sums[WINNING_MOVES] / wins,
  };
}
