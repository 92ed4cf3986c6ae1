import { expect, test } from 'vitest';
import blocks from '../../../levels/games/blocks';
import { finish } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { Rng } from '../../../shared/base/rng';
import { findTwins } from '../../../shared/twins/twins';
import { TWO_CRATES, checked, crateLevel, cratesWith, gameFrom } from './helpers';
import { cars, dealtTubes, gridTubes, parkedCars, portals, recoloured, shuffled, tubes } from './smallGames';

type Own = ReturnType<typeof gameFrom>;

function likeness({ twins, parse }: Own, one: JsonObject, other: JsonObject) {
  const [a, b] = [one, other].map((document) => twins!.signature(parse(document).level!));
  const found = twins!.compare(a, b);
  expect(twins!.compare(b, a)).toEqual(found);
  expect(twins!.mayBeTwins!(a, b) || found.similarity < 0.9).toBe(true);
  return found;
}

/** Each level is followed by its copy, and those must be the only pairs. */
function expectOnlyCopies(game: Own, levels: JsonObject[], disguise: (level: never) => JsonObject) {
  const library = levels.flatMap((document, i) => [
    { file: `${i}`, game, document },
    { file: `${i} copy`, game, document: disguise(document as never) },
  ]);
  expect(finish(findTwins(library)).map(({ a, b, similarity }) => [a, b, similarity])).toEqual(
    levels.map((_, i) => [`${i}`, `${i} copy`, 1]),
  );
}

const times = <Item>(count: number, make: () => Item) => Array.from({ length: count }, make);

test.each(['colour', undefined])(
  'with the kind %s, recoloured and reordered tubes are twins, and shuffles are not',
  (kind) => {
    const rng = new Rng(7);
    const levels = times(12, () => ({ stacks: dealtTubes(rng) }));
    expectOnlyCopies(gameFrom(tubes(kind)), levels, ({ stacks }) => ({
      stacks: shuffled(recoloured(stacks, rng), rng),
    }));
  },
);

test.each(['colour', undefined])(
  'with the kind %s, the same holds for tubes that are painted on a grid',
  (kind) => {
    const rng = new Rng(8);
    const levels = times(6, () => dealtTubes(rng)).map((stacks) => ({
      balls: [2, 1, 0].map((height) => stacks.map((stack) => stack[height] ?? '.').join('')),
    }));
    expectOnlyCopies(gameFrom(gridTubes(kind)), levels, ({ balls }) => ({ balls: recoloured(balls, rng) }));
  },
);

test('cars that are turned, padded, repainted and listed in another order are twins, and other layouts are not', () => {
  const [game, rng] = [gameFrom(cars), new Rng(9)];
  const levels = times(40, () => parkedCars(rng)).filter((level) => checked(game, level).metrics.solvable);
  expect(levels.length).toBeGreaterThan(8);
  expectOnlyCopies(game, levels, ({ lot, objects }: (typeof levels)[number]) => ({
    // A quarter turn, and two empty columns on the left.
    lot: lot.map(
      (_, y) =>
        `..${lot
          .map((row) => row[y])
          .reverse()
          .join('')}`,
    ),
    objects: shuffled(objects, rng).map(({ type, x, y, width, height, direction }, i) => ({
      ...{ id: `n${i}`, type, x: 9 - y - height, y: x, width: height, height: width },
      direction: direction === 'down' ? 'right' : 'down',
      ...(type === 'car' && { properties: { paint: rng.int(2) ? 'red' : 'blue' } }),
    })),
  }));
});

test('margins and unreachable decoration hide no copy', () => {
  const pad = (rows: string[], outside = '.') => [
    outside.repeat(13),
    ...rows.map((row) => `${outside.repeat(4)}${row}..`),
  ];
  const padded = { floor: pad(TWO_CRATES.floor), things: pad(TWO_CRATES.things) };
  expect(likeness(cratesWith(), TWO_CRATES, padded)).toEqual({
    similarity: 1,
    reason:
      'They have the same pieces in the same cells once one is given other margins, and their solutions have one shape.',
  });
  const walledIn = likeness(cratesWith(), TWO_CRATES, { ...padded, floor: pad(TWO_CRATES.floor, '#') });
  expect(walledIn.similarity).toBeGreaterThan(0.95);
  expect(walledIn.reason).toMatch(/same choices at each of the 27 moves/);
});

test('one wall keeps a twin if it leaves the solution alone, and parts it if it does not', () => {
  const room = (...rows: string[]) => crateLevel('########', ...rows, '########');
  const open = room('#      #', '#@$   .#', '#      #', '#      #');
  const similarity = (other: JsonObject) => likeness(cratesWith(), open, other).similarity;
  expect(similarity(room('#      #', '#@$   .#', '#      #', '#     ##'))).toBeGreaterThan(0.95);
  expect(similarity(room('#      #', '#@$ # .#', '#      #', '#      #'))).toBeLessThan(0.9);
});

test('links count by where they lead, whatever the ids', () => {
  const level = (...pairs: [string, number, string, number][]) => ({
    floor: ['.........', '#########', '........G'],
    objects: [
      { type: 'player', x: 0, y: 0 },
      ...pairs.flatMap(([upper, left, lower, right]) => [
        { id: upper, type: 'portal', x: left, y: 0, links: { twin: lower } },
        { id: lower, type: 'portal', x: right, y: 2 },
      ]),
    ],
  });
  const similarity = (other: JsonObject) =>
    likeness(gameFrom(portals), level(['a', 2, 'b', 0], ['c', 6, 'd', 7]), other).similarity;
  expect(similarity(level(['p', 6, 'q', 7], ['r', 2, 's', 0]))).toBe(1);
  expect(similarity(level(['a', 2, 'd', 7], ['c', 6, 'b', 0]))).toBeLessThan(0.9);
});

test('two balls swapped in a recoloured copy still leave the rest matched', () => {
  const [game, rng] = [gameFrom(tubes('colour')), new Rng(10)];
  const stacks = ['RGB', 'YPC', 'GYR', 'CBP', 'PRC', 'BYG', '', ''];
  const swapped = stacks.with(0, 'RGC').with(1, 'YPB');
  for (let round = 0; round < 3; round++) {
    const { reason } = likeness(game, { stacks }, { stacks: shuffled(recoloured(swapped, rng), rng) });
    expect(reason).toContain('Their pieces are 80% alike');
  }
});

test('reordered stacks are no twins where the order matters to the rules', () => {
  const game = gameFrom({
    ...tubes('colour'),
    key: (state: string[]) => state.join(),
    outcome: (state: string[]) => (state[0] === '' ? 'won' : 'playing'),
  });
  expect(likeness(game, { stacks: ['R', 'GRG', '', ''] }, { stacks: ['GRG', 'R', '', ''] }).similarity).toBe(
    0.5,
  );
});

test('colours that the rules ignore may be changed cell by cell', () => {
  const board = (...rows: string[]) => ({ board: [...times(8 - rows.length, () => '........'), ...rows] });
  const found = likeness(gameFrom(blocks), board('RR..RR..', 'GGGG.GG.'), board('BY..GP..', 'RYRB.PG.'));
  expect(found.similarity).toBe(1);
});
