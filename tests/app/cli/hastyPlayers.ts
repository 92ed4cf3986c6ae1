import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { askGame } from '../../../shared/core/playable';
import { WIN_RATES } from '../../../shared/userGames/puzzler/traits';
import { TWO_CRATES, crateLevel, cratesWith } from '../../shared/userGames/helpers';
import { ROOT } from './harness';

export const CRATES = readFileSync(join(ROOT, 'tests/fixtures/released/games/crates.ts'), 'utf8');
const LEVELS = {
  near: crateLevel('@ $.', '    '),
  room: crateLevel('@    ', ' $ $ ', '     ', ' . . '),
  turn: crateLevel('     ', ' @$  ', '.    '),
  two: TWO_CRATES,
};
const HASTY = { skill: 0.8, patience: 15 };

/** First tries that are won as often as a hasty puzzler wins them. */
export function hastyResults(players: number): string {
  const game = cratesWith();
  const rows = Object.entries(LEVELS).flatMap(([name, document]) => {
    const [rate] = askGame(game, game.parse(document).level, WIN_RATES, [HASTY]) as number[];
    return Array.from(
      { length: players },
      (_, i) => `p${i},${name},${i < rate * players ? 'won' : 'lost'},yes`,
    );
  });
  return ['player,level,result,simulated', ...rows].join('\n');
}

export const CRATES_WORKSPACE = {
  'games/crates.ts': CRATES,
  ...Object.fromEntries(
    Object.entries(LEVELS).map(([name, level]) => [
      `crates/${name}.json`,
      { game: 'crates', name, ...level },
    ]),
  ),
};
