import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import BALANCE from '../../../levels/balance/bird-feeder.json';
import MOSAIC from '../../../levels/mosaic/acorn.json';
import cars from '../../../starters/games/cars';
import { finish } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { inspect } from '../../../shared/check/inspect';
import { hasError } from '../../../shared/core/finding';
import { readObjects } from '../../../shared/core/objects';
import type { PlayableGame } from '../../../shared/core/playable';
import { balance } from '../../../shared/games/balance/playable';
import { collapse } from '../../../shared/games/collapse/playable';
import { mosaic } from '../../../shared/games/mosaic/playable';
import { Climber } from '../../../shared/generate/climber';
import { generate, type ClimbLane } from '../../../shared/generate/generate';
import type { Aim, GenerateTask } from '../../../shared/generate/request';
import { Trial } from '../../../shared/suggest/trial';
import { findTwins } from '../../../shared/twins/twins';
import { cratesWith, gameFrom, TWO_CRATES } from '../userGames/helpers';
import { brokenCars, JAM, letteredCars } from '../userGames/letteredCars';
import { portals, tubes, TWO_ROOMS } from '../userGames/smallGames';

const BOTS = { runs: 120, seed: 1234 };

/** Each lane answers after its own delay, so climbs end out of order. */
function lanesOf(game: PlayableGame, delays: readonly number[]): ClimbLane[] {
  return delays.map((delay) => {
    const climber = new Climber([game]);
    return {
      climb: (task, number) => sleep(delay, finish(climber.climb(task, number))),
      twins: (task, level, others) => sleep(0, finish(climber.twins(task, level, others))),
    };
  });
}

function search(
  game: PlayableGame,
  document: JsonObject,
  aim: Aim,
  count: number,
  more: Partial<GenerateTask> = {},
  delays = [0],
) {
  const task = { id: 1, game: game.id, document, aim, frozen: {}, rivals: [], seed: 1, bots: BOTS, ...more };
  return generate(task, count, lanesOf(game, delays), new AbortController().signal);
}

/** The levels, after checking each afresh against all that the generator promises. */
async function generated(
  game: PlayableGame,
  start: JsonObject,
  aim: Aim,
  count: number,
  more: Partial<GenerateTask> = {},
) {
  const { levels, end } = await search(game, start, aim, count, more);
  expect([end, levels.length]).toEqual(['enough', count]);
  const documents = levels.map(({ document }) => document);
  for (const document of documents) {
    const inspection = finish(inspect(game, document));
    expect(hasError(inspection.findings)).toBe(false);
    if (aim.shortest) {
      expect(game.solverFigures.shortest!(inspection.metrics)).toBeGreaterThanOrEqual(aim.shortest[0]);
      expect(game.solverFigures.shortest!(inspection.metrics)).toBeLessThanOrEqual(aim.shortest[1]);
      continue;
    }
    const trial = new Trial(game, game.parse(document).level, document, inspection, []);
    finish(trial.playTo(BOTS.runs, BOTS.seed));
    expect(Math.abs(trial.measured!.result.rate - aim.target)).toBeLessThanOrEqual(
      trial.measured!.tolerance + 1e-9,
    );
  }
  const all = [start, ...(more.rivals ?? []), ...documents].map((document, i) => ({
    file: `${i}`,
    game,
    document,
  }));
  expect(finish(findTwins(all))).toEqual([]);
  return documents;
}

const letters = (rows: unknown) => [...(rows as string[]).join('')].sort().join('');
const tubeGame = gameFrom(tubes('colour'));
const TUBES = { stacks: ['RGB', 'GBY', 'BYR', 'YRG', '', ''] };

test('cars that are drawn in letters stay whole, and the one to free stays in its row', async () => {
  for (const { lot } of await generated(gameFrom(letteredCars), JAM, { shortest: [7, 9] }, 2)) {
    expect(brokenCars(lot as string[])).toEqual([]);
    expect((lot as string[])[2]).toMatch(/(?<!A)AA(?!A)/);
  }
});

test('cars that are objects are added to a nearly empty lot, around a frozen one and a frozen gap', async () => {
  const game = gameFrom(cars);
  const frozen = {
    cells: [
      [3, 0],
      [0, 5],
    ],
  } as const;
  const parked = { id: 'parked', type: 'car', x: 3, y: 0, direction: 'down', mine: 7 };
  const start = {
    ...game.blank(),
    objects: [{ type: 'red', x: 0, y: 2 }, parked],
    author: 'me',
    note: 'Old.',
  };
  for (const level of await generated(game, start, { shortest: [4, 8] }, 2, { frozen })) {
    expect(level.objects).toContainEqual(parked);
    expect(
      readObjects(game.grid!.objects!, level).filter(({ x, y, height }) => x === 0 && y + height > 5),
    ).toEqual([]);
    expect([level.author, level.note]).toEqual(['me', undefined]);
  }
});

test('crates keep their outer wall, their number, and out of the walls', async () => {
  for (const { floor, things } of await generated(cratesWith(), TWO_CRATES, { shortest: [12, 20] }, 3)) {
    expect((floor as string[]).join('|')).toMatch(/^#{7}(\|#.{5}#){4}\|#{7}$/);
    expect([letters(things).replaceAll('.', ''), letters(floor).match(/G/g)!.length]).toEqual(['CCP', 2]);
    const ground = (floor as string[]).join('');
    expect([...(things as string[]).join('')].filter((one, i) => one !== '.' && ground[i] === '#')).toEqual(
      [],
    );
  }
});

test('stacks keep their heights and their colours, and links their ends', async () => {
  for (const { stacks } of await generated(tubeGame, TUBES, { shortest: [8, 12] }, 2)) {
    expect((stacks as string[]).map(({ length }) => length)).toEqual([3, 3, 3, 3, 0, 0]);
    expect(letters(stacks)).toBe(letters(TUBES.stacks));
  }
  for (const { objects } of await generated(gameFrom(portals), TWO_ROOMS, { shortest: [4, 9] }, 2))
    expect(objects).toContainEqual(expect.objectContaining({ id: 'in', links: { twin: ['out'] } }));
});

test('a move limit follows the shortest win, with the slack that the level had', async () => {
  const game = cratesWith({
    fields: { moves: { label: 'Moves', default: 50, min: 1, max: 99 } },
    moveLimit: 'moves',
  });
  const shortestOf = (level: JsonObject) =>
    game.solverFigures.shortest!(finish(inspect(game, level)).metrics as never)!;
  const start = { ...TWO_CRATES, moves: shortestOf(TWO_CRATES) + 2 };
  const [level] = await generated(game, start, { shortest: [18, 24] }, 1);
  expect(level.moves).toBe(shortestOf(level) + 2);
});

test('one seed gives the same levels on any lanes, another gives others, and rivals are avoided', async () => {
  const aim = { shortest: [8, 14] } as const;
  const from = (more: Partial<GenerateTask>, delays?: number[]) =>
    search(cratesWith(), TWO_CRATES, aim, 3, more, delays);
  const first = await from({});
  expect(await from({}, [150, 0, 20])).toEqual(first);
  expect((await from({ seed: 2 })).levels[0]).not.toEqual(first.levels[0]);
  await generated(cratesWith(), TWO_CRATES, aim, 2, { rivals: first.levels.map(({ document }) => document) });
});

test('it ends by itself when there are too few, and a stop keeps what was found', async () => {
  const tiny = { stacks: ['RG', 'GR', ''], depth: 2 };
  const few = await search(tubeGame, tiny, { shortest: [1, 9] }, 5);
  expect(few.end).toBe('barren');
  expect(few.levels.length).toBeLessThan(2);

  const stopping = new AbortController();
  const game = cratesWith();
  const task = { id: 1, game: game.id, document: TWO_CRATES, frozen: {}, rivals: [], seed: 1, bots: BOTS };
  const stuck: ClimbLane = { climb: () => new Promise(() => undefined), twins: () => Promise.resolve([]) };
  const stopped = await generate(
    { ...task, aim: { shortest: [5, 30] } },
    9,
    [stuck, ...lanesOf(game, [0])],
    stopping.signal,
    ({ levels }) => levels.length === 2 && stopping.abort(),
  );
  expect([stopped.end, stopped.levels.length, stopped.settled]).toEqual([null, 2, 0]);
});

test('a user’s game is led to a bot result', async () => {
  const [level] = await generated(cratesWith({ judgedBy: 'random' }), TWO_CRATES, { target: 0.15 }, 1);
  expect([level.target, level.report]).toEqual([0.15, undefined]);
});

test('the built-in games are served: collapse keeps its shape, and mosaic its picture', async () => {
  const rows = ['..R..', '.RBR.', 'RBYBR', 'YY.YY'];
  const arch = { game: 'collapse', moves: 3, buttons: [], rows };
  const shapeOf = (of: unknown) => (of as string[]).map((row) => row.replace(/[^.]/g, '#'));
  for (const level of await generated(collapse, arch, { shortest: [4, 4] }, 2))
    expect(shapeOf(level.rows)).toEqual(shapeOf(rows));
  await generated(balance, BALANCE, { target: 0.8 }, 2);
  const bots = { ...BOTS, runs: 400 };
  const { levels } = await search(mosaic, MOSAIC, { target: 0.7 }, 1, { bots });
  expect(levels[0].document).toMatchObject({ rows: MOSAIC.rows, report: bots });
  expect(Math.abs(levels[0].result!.rate - 0.7)).toBeLessThanOrEqual(0.05);
});
