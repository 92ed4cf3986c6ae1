import type { BotResults, Bots, Figure, ProfileResult, Tally } from '../../core/bots';
import { EMPTY } from '../../core/grid';
import { wilson } from '../../stats/wilson';
import { boardSeed, botSeed, CARELESSNESS } from './bot';
import { findErrors } from './findings';
import {
  GROUP_TAPS,
  GROUP_TILES,
  TOOLS_MADE,
  TOOLS_USED,
  UNPAINTED_BY_CELL,
  WINS_BY_MOVES,
} from './measures';
import { targetCells } from './preview';
import type { MosaicLevel } from './types';
import { judge } from './verdict';

/** `bestMoves` looks at the best run in this many. */
const RUNS_PER_BEST = 20;

const PROFILES = [
  { id: 'random', label: 'Random', description: 'Taps any group or tool, whatever it does.' },
  {
    id: 'variable',
    label: 'Variable',
    description: 'Plays as Focused, but taps at random on 6% of its moves.',
  },
  { id: 'focused', label: 'Focused', description: 'Always takes the tap that does most right now.' },
] as const;
const VARIABLE = PROFILES.findIndex(({ id }) => id === 'variable');

const FIGURES: readonly Figure[] = [
  { key: 'movesLeft', label: 'Moves left', description: 'Mean moves to spare in a win.', format: 'decimal' },
  {
    key: 'lossProgress',
    label: 'Progress in losses',
    description: 'The mean share of the targets that are painted when a game is lost.',
    format: 'percent',
  },
  { key: 'toolsMade', label: 'Tools made', description: 'Mean tools made in a game.', format: 'decimal' },
  { key: 'toolsUsed', label: 'Tools used', description: 'Mean tools spent in a game.', format: 'decimal' },
  { key: 'groupSize', label: 'Group size', description: 'Mean tiles in a tapped group.', format: 'decimal' },
  {
    key: 'bestMoves',
    label: 'Moves of best 5%',
    description: 'Mean moves taken by the quickest 5% of all runs. Blank if fewer than 5% win.',
    format: 'decimal',
  },
];

export const bots: Bots<MosaicLevel> = {
  profiles: PROFILES,
  rateLabel: 'Completion',
  resultMeaning: 'The share of its games in which the Variable bot paints every target within the budget.',
  figures: FIGURES,
  population: () => PROFILES.map(({ id }) => [{ carelessness: CARELESSNESS[id] }]),
  botSeed: (seed, _profile, run) => botSeed(seed, run),
  boardSeed,
  canPlay: (level) => findErrors(level).length === 0,
  measureCount: ({ rows }) => UNPAINTED_BY_CELL + rows.length * rows[0].length,
  summarise,
  judge,
};

function summarise(level: MosaicLevel, tallies: readonly Tally[]): BotResults {
  const { runs, wins, sums } = tallies[VARIABLE];
  const missed = (cell: number): number => mean(sums[UNPAINTED_BY_CELL + cell], runs - wins) ?? 0;
  return {
    profiles: Object.fromEntries(PROFILES.map(({ id }, i) => [id, profileResult(level, tallies[i])])),
    heatmap: level.rows.map((row, y) =>
      [...row].map((letter, x) => (letter === EMPTY ? null : missed(y * row.length + x))),
    ),
  };
}

function profileResult(level: MosaicLevel, { runs, wins, sums }: Tally): ProfileResult {
  const winsByMoves = sums.subarray(WINS_BY_MOVES, UNPAINTED_BY_CELL);
  const targetsInLosses = targetCells(level).length * (runs - wins);
  const unpainted = sums.subarray(UNPAINTED_BY_CELL).reduce((total, losses) => total + losses, 0);
  const best = Math.ceil(runs / RUNS_PER_BEST);
  return {
    ...wilson(wins, runs),
    movesLeft: mean(level.moves * wins - movesOfQuickest(winsByMoves, wins), wins),
    lossProgress: mean(targetsInLosses - unpainted, targetsInLosses),
    toolsMade: mean(sums[TOOLS_MADE], runs),
    toolsUsed: mean(sums[TOOLS_USED], runs),
    groupSize: mean(sums[GROUP_TILES], sums[GROUP_TAPS]),
    bestMoves: wins < best ? null : mean(movesOfQuickest(winsByMoves, best), best),
  };
}

/** All the moves that the quickest `wanted` wins took. */
function movesOfQuickest(winsByMoves: Float64Array, wanted: number): number {
  let total = 0;
  let left = wanted;
  winsByMoves.forEach((wins, moves) => {
    const taken = Math.min(wins, left);
    total += taken * moves;
    left -= taken;
  });
  return total;
}

function mean(total: number, count: number): number | null {
  return count === 0 ? null : total / count;
}
