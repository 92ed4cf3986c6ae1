import { expect, it } from 'vitest';
import blocksFile from '../../../levels/games/blocks';
import { replay } from '../../../shared/core/replay';
import { directAttempt } from '../../../shared/directors/directedAttempt';
import { LevelForms } from '../../../shared/directors/player';
import { gameFrom } from '../userGames/helpers';

const game = gameFrom(blocksFile, 'blocks');
const { level } = game.parse({ board: Array(8).fill('........'), goal: 9, shapes: 30 });
const director = { inputs: { moves: {} }, outputs: { difficulty: { value: 'moves / 100' } } };

it('a game with safe points is heard before each deal, and its attempt replays with those knobs', () => {
  const forms = new LevelForms(game, level, { role: 'regular' });
  let attempt = { seed: 3, moves: [], knobChanges: [] };
  const heard = [];
  while (attempt.moves.length < 7) {
    const moves = [...attempt.moves, replay(game, level, attempt).legal[0]];
    const { safePoints } = directAttempt(forms, { director, seed: 1 }, { seed: 3, moves });
    attempt = { seed: 3, moves, knobChanges: safePoints.map(({ next }) => next.knobs) };
    heard.push(safePoints.length);
  }
  expect(heard).toEqual([0, 0, 1, 1, 1, 2, 2]);
  expect(attempt.knobChanges).toEqual([{ difficulty: 0.03 }, { difficulty: 0.06 }]);
  const trayUnder = (knobChanges) =>
    replay(game, level, { seed: 3, moves: attempt.moves.slice(0, 3), knobChanges }).view.tray;
  expect(trayUnder(attempt.knobChanges)).not.toEqual(trayUnder([{ difficulty: 1 }]));
});
