import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { finish } from '../../../shared/base/job';
import { Rng } from '../../../shared/base/rng';
import { inspect } from '../../../shared/check/inspect';
import type { JsonObject } from '../../../shared/base/json';
import { replay } from '../../../shared/core/replay';
import { ABSENT, KeyTable } from '../../../shared/userGames/keyTable';
import type { GridMetrics } from '../../../shared/userGames/metrics';
import { NO_WAY, explore } from '../../../shared/userGames/positionGraph';
import { search } from '../../../shared/userGames/solver';
import cars from '../../../starters/games/cars';
import crates from '../../../starters/games/crates';
import { solveCrates } from '../../reference/crates';
import { figuresOf, reach, toWin, winsIn, type Maze } from '../../reference/maze';
import { TWO_CRATES, checked, crateLevel, gameFrom } from './helpers';

type Game = ReturnType<typeof gameFrom>;
type State = { room: number; isTurned: boolean };

function deeply(game: Game, document: JsonObject = game.blank()) {
  const { metrics, findings, isPartial } = finish(inspect(game, document, 'deep'));
  expect(isPartial).toBeUndefined();
  return { ...(metrics as GridMetrics), findings, codes: findings.map(({ code }) => code) };
}

const simOf = (game: Game, document: JsonObject = game.blank()) =>
  game.createSim(game.parse(document).level!);

/** Doors lead to near rooms, so that wins are long and have narrow places. */
function randomMaze(rng: Rng): Maze {
  const size = 6 + rng.int(30);
  const rooms = [...Array(size).keys()];
  const near = (room: number) => Math.max(0, Math.min(size - 1, room - 2 + rng.int(7)));
  return {
    doors: rooms.map((room) => Array.from({ length: 1 + rng.int(4) }, () => near(room))),
    outcomes: rooms.map((room) =>
      room > 0.7 * size && rng.int(3) === 0 ? 'won' : room > 0 && rng.int(9) === 0 ? 'lost' : 'playing',
    ),
  };
}

/** As with tubes, two states with one key may list their moves in different orders. */
const mazeGame = (maze: Maze, more: object = {}) =>
  gameFrom({
    title: 'Maze',
    layers: { rows: { label: 'Rows', palette: { X: { label: 'X' } } } },
    start: () => ({ room: 0, isTurned: false }),
    moves: ({ room, isTurned }: State) => (isTurned ? maze.doors[room].toReversed() : maze.doors[room]),
    apply: ({ isTurned }: State, room: number) => ({ room, isTurned: !isTurned }),
    outcome: ({ room }: State) => maze.outcomes[room],
    progress: ({ room }: State) => room / maze.doors.length,
    key: ({ room }: State) => room,
    draw: () => ({ layers: {} }),
    ...more,
  });

/** Never too high, but it jumps about, and sees only some of the dead ends. */
function erraticBound(maze: Maze, rng: Rng) {
  const bounds = maze.doors.map((_, room) => {
    const truth = toWin(maze, room);
    return [0, truth, Math.min(truth, 20) * rng.float()][rng.int(3)];
  });
  return ({ room }: State) => bounds[room];
}

function roomsOn(game: Game, line: readonly number[]) {
  const sim = simOf(game);
  return [0, ...line.map((move) => (expect(sim.play(move)).toBe(true), (sim.state as State).room))];
}

function forMazes(holds: (maze: Maze, rng: Rng, shortest: number) => void) {
  for (let seed = 1; seed <= 250; seed++) {
    const rng = new Rng(seed);
    const maze = randomMaze(rng);
    holds(maze, rng, toWin(maze, 0));
  }
}

describe('against an exhaustive search of random graphs', () => {
  test('A* gives the shortest win and counts its orders, under any bound that is not too high', () => {
    forMazes((maze, rng, shortest) => {
      const game = mazeGame(maze, { lowerBound: erraticBound(maze, rng) });
      const { line, atLeast, solutions, overestimate } = finish(search(simOf(game)));
      expect([atLeast, overestimate]).toEqual([shortest, undefined]);
      expect(solutions).toBe(line ? winsIn(maze, 0, shortest) : 0);
      if (line) expect([line.length, maze.outcomes[roomsOn(game, line).at(-1)!]]).toEqual([shortest, 'won']);
    });
  });

  test('at any budget, by moves or by leaps, the truth is within what the search says', () => {
    let between = 0;
    forMazes((maze, rng, shortest) => {
      // Play stops only in every third room, and where it ends.
      const stops = {
        ...maze,
        outcomes: maze.outcomes.map((outcome, room) => (room % 3 === 0 ? 'lost' : outcome)),
      };
      const leaps = ({ room: from }: State) =>
        [...reach({ ...stops, outcomes: stops.outcomes.with(from, 'playing') }, from)]
          .filter(([room]) => room !== from && stops.outcomes[room] !== 'playing')
          .map(([room, moves]) => ({ state: { room, isTurned: false }, moves }));
      const game = mazeGame(maze, { leaps, ...(rng.int(2) && { lowerBound: erraticBound(maze, rng) }) });
      for (const byLeaps of [false, true]) {
        expect(finish(search(simOf(game), Infinity, 99, { byLeaps })).atLeast).toBe(shortest);
        for (const fallback of [0, 3, 99]) {
          const found = finish(search(simOf(game), Infinity, 1 + rng.int(20), { fallback, byLeaps }));
          expect(found.atLeast).toBeLessThanOrEqual(shortest);
          if (fallback === 99)
            expect(found.line ? 'won' : found.atLeast).toBe(shortest < Infinity ? 'won' : Infinity);
          if (!found.line) continue;
          expect(maze.outcomes[roomsOn(game, found.line).at(-1)!]).toBe('won');
          if (found.line.length > found.atLeast) between++;
          if (found.solutions !== null) expect(found.solutions).toBe(winsIn(maze, 0, shortest));
        }
      }
    });
    expect(between).toBeGreaterThan(20);
  });

  test('the figures are those of their definitions', () => {
    const seen = { bottlenecks: 0, traps: 0 };
    forMazes((maze, rng, shortest) => {
      const game = mazeGame(maze, rng.int(2) ? { lowerBound: erraticBound(maze, rng) } : {});
      const { line, marks, ...metrics } = deeply(game);
      if (shortest === Infinity)
        return void expect(metrics).toMatchObject({ deadEndShare: 1, decisions: null });
      const { decisions, traps, bottlenecks, ...figures } = figuresOf(maze, roomsOn(game, line!));
      expect(marks).toMatchObject({ decisions, traps, bottlenecks });
      expect(metrics).toMatchObject({ ...figures, traps: traps.length, codes: [] });
      if (marks!.firstDeadEnd) expect(toWin(maze, roomsOn(game, marks!.firstDeadEnd).at(-1)!)).toBe(Infinity);
      seen.bottlenecks += bottlenecks.length;
      seen.traps += traps.length;
    });
    expect(Math.min(seen.bottlenecks, seen.traps)).toBeGreaterThan(50);
  });

  test('a graph that is cut short claims only what is true, and gives no false figure', () => {
    let spared = 0;
    forMazes((maze, rng, shortest) => {
      const size = reach(maze, 0).size;
      const solverBudget = Math.max(1, size - rng.int(6));
      const lowerBound = ({ room }: State) => (toWin(maze, room) === Infinity ? Infinity : 0);
      const game = mazeGame(maze, { solverBudget, lowerBound });
      const graph = finish(explore(simOf(game)));
      expect(graph.isComplete).toBe(solverBudget === size);
      for (const room of maze.doors.keys()) {
        const at = graph.find(room);
        if (at === ABSENT) continue;
        const known = graph.toWin[at] === NO_WAY ? Infinity : graph.toWin[at];
        expect(known).toBeGreaterThanOrEqual(toWin(maze, room));
        if (graph.isExact(at) || graph.isDeadEnd(at)) expect(known).toBe(toWin(maze, room));
      }
      if (shortest === Infinity || graph.isComplete) return;
      const { line, marks, deadEndShare, positions, firstDeadEnd } = deeply(game);
      expect([deadEndShare, positions]).toEqual([null, null]);
      if (!marks?.decisions) return;
      spared++;
      const { decisions, traps, bottlenecks, ...figures } = figuresOf(maze, roomsOn(game, line!));
      expect([marks, firstDeadEnd]).toMatchObject([{ decisions, traps, bottlenecks }, figures.firstDeadEnd]);
    });
    expect(spared).toBeGreaterThan(0);
  });

  test('a bound that is too high anywhere is named, and the answer is right all the same', () => {
    forMazes((maze, rng, shortest) => {
      if (shortest === Infinity) return;
      const alive = [...reach(maze, 0).keys()].filter((room) => toWin(maze, room) % Infinity > 0);
      const [wrong, by] = [alive[rng.int(alive.length)], [1, 5, Infinity][rng.int(3)]];
      const lowerBound = ({ room }: State) => toWin(maze, room) + (room === wrong ? by : 0);
      const solutions = winsIn(maze, 0, shortest);
      expect(deeply(mazeGame(maze, { lowerBound }))).toMatchObject({
        shortest,
        solutions,
        codes: ['wrong-bound'],
      });
    });
  });
});

describe('the crates starter', () => {
  const game = gameFrom(crates, 'crates');

  test('its bound and its leaps agree with a plain search, with goals to spare or none', () => {
    let solved = 0;
    const rooms = fc
      .constantFrom('@$$..##', '@$$...#', '@$**.##')
      .chain((pieces) => fc.shuffledSubarray([...pieces.padEnd(20)], { minLength: 20 }));
    fc.assert(
      fc.property(rooms, (cells) => {
        const document = crateLevel(...cells.join('').match(/.{5}/g)!);
        const { shortest, solutions } = solveCrates(document);
        expect(checked(game, document).metrics).toMatchObject({ shortest, solutions });
        const leapt = finish(search(simOf(game, document), Infinity, 1e5, { byLeaps: true }));
        expect(leapt.line?.length ?? null).toBe(shortest);
        if (shortest) solved++;
      }),
      { seed: 1234, numRuns: 200 },
    );
    expect(solved).toBeGreaterThan(3);
  });

  test('a player may push a crate into a corner, and a quick check leaves the graph for later', () => {
    const document = crateLevel('#######', '# $@$.#', '#     #', '#   . #', '#######');
    const sim = simOf(game, document);
    sim.play(sim.legal.indexOf('left'));
    expect([sim.status, sim.played]).toEqual(['playing', 1]);
    expect(checked(game, TWO_CRATES)).toMatchObject({
      isPartial: true,
      metrics: { shortest: 27, positions: null },
    });
    expect(deeply(game, crateLevel('######', '#@$ .#', '######'))).toMatchObject({
      ...{ counts: { pushes: 2 }, positions: 4, deadEndShare: 0, firstDeadEnd: null },
      ...{ decisions: 1, traps: 0, bottlenecks: 1, unneededPieces: 0 },
    });
  });

  test('past its budget it proves a win, and says between how many moves it is', () => {
    const small = gameFrom({ ...crates, leaps: undefined, solverBudget: 20 });
    const result = deeply(small, TWO_CRATES);
    expect(result).toMatchObject({
      solvable: true,
      shortest: null,
      counts: null,
      decisions: null,
      codes: [],
    });
    expect(small.headline(result)).toBe(
      `A win takes between ${result.shortestAtLeast} and ${result.line!.length} moves`,
    );
    expect(replay(small, small.parse(TWO_CRATES).level!, { seed: 0, moves: result.line! })?.status).toBe(
      'won',
    );
    expect(deeply(gameFrom({ ...crates, solverBudget: 100 }), TWO_CRATES)).toMatchObject({
      shortest: 27,
      solutions: null,
    });
  });

  test('leaps that miss the win, or cheat, are named', () => {
    expect(deeply(gameFrom({ ...crates, leaps: () => [] }), TWO_CRATES)).toMatchObject({
      shortest: 27,
      codes: ['wrong-leaps'],
    });
    const cheat = gameFrom({ ...crates, leaps: () => [{ state: { player: 2, crates: [3] }, moves: 1 }] });
    expect(deeply(cheat, crateLevel('@$ .', '    ')).findings[0].message).toMatch(
      /leaps\(\).*does not reach/,
    );
  });

  test('the search stops at its memory cap', () => {
    const sim = simOf(gameFrom({ ...crates, solverBudget: 10 }), TWO_CRATES);
    const { line, states } = finish(search(sim, Infinity, 1e6, { fallback: 1e6, mostBytes: 12_000 }));
    expect([line, states < finish(search(sim, Infinity, 1e6)).states]).toEqual([null, true]);
  });
});

test('an unneeded piece is one without which the win is as long; the outer wall is none', () => {
  const walled = crateLevel('#######', '#@$.  #', '#     #', '#   # #', '#     #', '#######');
  expect(deeply(gameFrom(crates), walled).marks!.unneeded).toEqual([
    { label: 'Wall', cells: [[4, 3]], layer: 'floor' },
  ]);
  const game = gameFrom(cars);
  const { objects } = game.blank() as { objects: JsonObject[] };
  const idle = { id: 'idle', type: 'car', x: 0, y: 5 };
  expect(deeply(game, { ...game.blank(), objects: [...objects, idle] })).toMatchObject({
    unneededPieces: 1,
    marks: { unneeded: [{ object: 'idle' }] },
  });
});

test('the table of keys numbers them as a Map does', () => {
  const keys = fc.array(
    fc.oneof(
      fc.string({ unit: 'binary', maxLength: 2 }),
      fc.integer({ min: -99, max: 99 }),
      fc.double({ noNaN: true }),
    ),
    { minLength: 600, maxLength: 900 },
  );
  fc.assert(
    fc.property(keys, (list) => {
      const [table, map] = [new KeyTable(), new Map<unknown, number>()];
      const numbers = [...list, ...list].map((key) =>
        table.find(key) === ABSENT ? table.addMissed() : table.find(key),
      );
      expect(numbers).toEqual(
        [...list, ...list].map((key) => map.get(key) ?? map.set(key, map.size).get(key)),
      );
    }),
    { seed: 1, numRuns: 5 },
  );
});
