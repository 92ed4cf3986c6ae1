import type { BotResults, Bots, Profile, ProfileResult, Tally } from '../core/bots';
import { drawAt } from '../base/rng';
import { judgeAgainstTarget } from '../stats/target';
import { wilson } from '../stats/wilson';
import type { Description } from './description';
import { heatRows, type GridLevel } from './level';
import { PUZZLER, USUAL_TRAITS } from './puzzler/traits';
import { FIRST_CELL, HEATED, PROGRESS, PROGRESS_PARTS, WINNING_MOVES } from './sim';

const TOLERANCE = 0.1;
/** A move may run hundreds of rules over the whole map. */
const SCREEN_RUNS = 200;
export const SEARCH_DEPTH = 20;
const PLANNERS = [
  { id: 'random', label: 'Random', description: 'Makes any legal move.', depth: 0 },
  { id: 'greedy', label: 'Greedy', description: 'Makes the move that looks best at once.', depth: 1 },
  {
    id: 'search',
    label: 'Search',
    description: 'Plans several moves ahead along the lines that look best.',
    depth: SEARCH_DEPTH,
  },
];
const PUZZLER_PROFILE = {
  id: PUZZLER,
  label: 'Puzzler',
  description:
    'Errs like a person: it sees the way more often as a win nears, backs out of dead ends, and tires.',
};
/**
 * Each run has a stream for the board, and one for each planner. A game with a puzzler has no chance, so that bot
 * takes the stream of the next run's board.
 */
const STREAMS = PLANNERS.length + 1;

/** The heatmap shows where attempts became unwinnable, and not how they ended. */
export function heatsFatalMoves({ chance, heatCells }: Description): boolean {
  return !chance && !heatCells;
}

export function gridBots(
  game: Description,
  canPlay: (level: GridLevel) => boolean,
  traits = USUAL_TRAITS,
): Bots<GridLevel> {
  const { judgedBy, chance } = game;
  const profiles = [
    ...PLANNERS.map(({ depth, ...profile }) => profile),
    ...(chance ? [] : [PUZZLER_PROFILE]),
  ];
  return {
    profiles,
    ...judgeBy(profiles.find(({ id }) => id === judgedBy)!),
    hintsFrom: PLANNERS.length - 1,
    // The planners never back out of a dead end, so they would make a wall of a puzzle's first level.
    ...(judgedBy === PUZZLER && { standsForPeople: PUZZLER }),
    ...(game.screen && { usualRuns: SCREEN_RUNS, runsAtOnce: 1 }),
    rateLabel: 'Wins',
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
    population: () => [...PLANNERS.map(({ depth }) => [{ depth }]), ...(chance ? [] : [[traits]])],
    botSeed: (seed, profile, run) => drawAt(seed, run * STREAMS + profile + 1),
    boardSeed: (seed, run) => drawAt(seed, run * STREAMS),
    canPlay,
    measureCount: (level) => FIRST_CELL + level.width * heatRows(level),
    summarise: (level, tallies) => summarise(game, profiles, level, tallies),
  };
}

export function judgeBy({ id, label }: Profile): Pick<Bots, 'resultMeaning' | 'judge'> {
  return {
    resultMeaning: `The share of its attempts that the ${label} bot wins.`,
    judge(results, target) {
      const { rate, low, high } = results.profiles[id];
      const result = { label: `${label} bot’s win rate`, rate, low, high };
      return { ...judgeAgainstTarget(result, target, TOLERANCE), profile: id };
    },
  };
}

function summarise(
  game: Description,
  profiles: readonly Profile[],
  level: GridLevel,
  tallies: readonly Tally[],
): BotResults {
  const [width, height] = [level.width, heatRows(level)];
  const heated = tallies.reduce((sum, { sums }) => sum + sums[HEATED], 0);
  const heat = (cell: number): number | null => {
    const count = tallies.reduce((sum, { sums }) => sum + sums[FIRST_CELL + cell], 0);
    return count === 0 ? null : Math.round((count / heated) * 10_000) / 10_000;
  };
  return {
    profiles: Object.fromEntries(profiles.map(({ id }, i) => [id, profileResult(tallies[i])])),
    ...(heatsFatalMoves(game) && { unwinnable: heated }),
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
