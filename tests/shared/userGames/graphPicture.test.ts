import { expect, test } from 'vitest';
import { finish } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { Rng } from '../../../shared/base/rng';
import { graphPicture, movesTo } from '../../../shared/userGames/graphPicture';
import { explore } from '../../../shared/userGames/positionGraph';
import { crateLevel, cratesWith, gameFrom, TWO_CRATES } from './helpers';
import { dealtTubes, tubes } from './smallGames';

function drawn(game: ReturnType<typeof gameFrom>, document: JsonObject, fits = true, judge = game) {
  const level = game.parse(document).level!;
  const picture = finish(graphPicture(game.createSim(level), judge.solve!(level, [])!, fits));
  const movesLeft = (position: number) => {
    const [moves, sim] = [movesTo(picture, position), game.createSim(level)];
    expect(moves.every((move) => sim.play(move))).toBe(true);
    return sim.status === 'won' ? 0 : (judge.solve!(level, moves)?.length ?? null);
  };
  return { picture, movesLeft, size: finish(explore(judge.createSim(level))).size };
}

test.each([
  ['crates', cratesWith(), TWO_CRATES],
  ['tubes, whose key merges positions', gameFrom(tubes()), { stacks: dealtTubes(new Rng(3), 3) }],
])(
  '%s: every position is drawn once, and each dot plays to a position as far from a win as its layer',
  (_, game, level) => {
    const { picture, movesLeft, size } = drawn(game, level);
    expect(picture).toMatchObject({ drawn: size, isComplete: true, followsLine: true });
    picture.layers.forEach(({ groups, deadEnds }, toWin) => {
      expect(groups.length).toBeLessThanOrEqual(10);
      for (const { position } of groups) expect(movesLeft(position)).toBe(toWin);
      if (deadEnds) expect(movesLeft(deadEnds.position)).toBeNull();
      // No two lines cross.
      const ends = groups.flatMap(({ leadsTo }) => leadsTo);
      expect(ends).toEqual(ends.toSorted((a, b) => a - b));
      if (toWin > 0 && toWin <= picture.start) expect(groups[0]).toMatchObject({ count: 1, leadsTo: [0] });
    });
  },
);

test('a graph that is cut short keeps the best line, and calls only proved dead ends so', () => {
  const { picture, movesLeft, size } = drawn(
    cratesWith({ solverBudget: 150 }),
    TWO_CRATES,
    false,
    cratesWith(),
  );
  expect(picture.drawn).toBeLessThan(size);
  expect(picture).toMatchObject({ isComplete: false, start: movesLeft(0) });
  for (const { deadEnds } of picture.layers) if (deadEnds) expect(movesLeft(deadEnds.position)).toBeNull();
});

test('a position that needs more moves than are left is a dead end', () => {
  const game = cratesWith({
    moveLimit: 'moves',
    fields: { moves: { label: 'Moves', default: 4, min: 1, max: 9 } },
  });
  const { picture, movesLeft } = drawn(game, crateLevel('     ', '@$ . ', '     '));
  picture.layers.forEach(({ groups, deadEnds }, toWin) => {
    for (const { position } of groups) expect(movesLeft(position)).toBe(toWin);
    if (deadEnds) expect(movesLeft(deadEnds.position)).toBeNull();
  });
  expect(picture.layers).toHaveLength(4);
});
