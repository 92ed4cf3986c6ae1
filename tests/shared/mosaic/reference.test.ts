// Whole games on generated levels, checked move by move against the plain rules and against their own events.
import { deepStrictEqual } from 'node:assert';
import { expect, test } from 'vitest';
import { Rng } from '../../../shared/base/rng';
import { mosaic } from '../../../shared/games/mosaic/playable';
import type { MosaicEvent, MosaicLevel, Square, Squares } from '../../../shared/games/mosaic/types';
import { squaresOf } from '../../../shared/games/mosaic/view';
import { PlainGame } from '../../reference/mosaic';
import { bestOptions, optionsOf, scoreOf } from '../../reference/mosaicBots';
import { bestOf, parsed, scoresOf } from './helpers';

const LEVELS = 120;
const STEPS = [
  'clear',
  'cage',
  'hit',
  'toolMade',
  'toolFired',
  'paint',
  'fall',
  'refill',
  'moss',
  'shuffle',
  'end',
];

function generatedLevel(rng: Rng): MosaicLevel {
  const [width, height] = [4 + rng.int(7), 4 + rng.int(7)];
  const grid = (letters: string) =>
    Array.from({ length: height }, () =>
      Array.from({ length: width }, () => letters[rng.int(letters.length)]).join(''),
    );
  const brush = 3 + rng.int(3);
  return parsed({
    moves: 14,
    spawnColors: [4, 0, 2, 1, 3].slice(0, 2 + rng.int(4)),
    rows: grid('....TKMSZ'),
    obstacles: grid(['.', '................12CY', '......12CCY'][rng.int(3)]),
    rules: {
      protectPainted: rng.int(2) === 0,
      tools: rng.int(8) > 0,
      toolThresholds: [brush, brush + 1, brush + 3],
      bucketCapacity: 1 + rng.int(4),
      sealRadius: 1 + rng.int(2),
    },
  });
}

function plainCopy(level: MosaicLevel, squares: Squares, rng: Rng) {
  const game = new PlainGame(level, () => rng.float());
  game.cells.forEach((cell, i) => Object.assign(cell, squares[i]));
  return game;
}

/** What a screen does with an event: it knows no rules, and never looks at `after`. */
function applied(before: Squares, event: MosaicEvent): Squares {
  const squares = [...before];
  const set = (cells: readonly number[], change: Partial<Square>) =>
    cells.forEach((cell) => (squares[cell] = { ...squares[cell], ...change }));
  switch (event.type) {
    case 'clear':
      set(event.cells, { piece: null });
      break;
    case 'cage':
      set(event.cells, { obstacle: null });
      break;
    case 'hit':
      for (const { cell, was } of event.hits) set([cell], { obstacle: was === 'doubleClay' ? 'clay' : null });
      break;
    case 'toolMade':
      set([event.at], { piece: { color: event.color, tool: event.tool } });
      break;
    case 'toolFired':
      set([...event.spent, ...event.recolored], {
        piece: event.tool === 'brush' ? { color: event.color, tool: null } : null,
      });
      break;
    case 'paint':
      set(event.painted, { painted: true });
      set(event.unpainted, { painted: false });
      break;
    case 'fall':
    case 'shuffle':
      for (const { from } of event.slides) set([from], { piece: null });
      for (const { from, to } of event.slides) set([to], { piece: before[from].piece });
      break;
    case 'refill':
      for (const { cell, color } of event.tiles) set([cell], { piece: { color, tool: null } });
      break;
    case 'moss':
      set([event.cell], { piece: null, obstacle: 'moss' });
  }
  return squares;
}

test('rules, scores, previews and events agree on every move', () => {
  const rng = new Rng(2024);
  const met = new Set<string>();
  for (let run = 0; run < LEVELS; run++) {
    const level = generatedLevel(rng);
    const [sim, bare] = [mosaic.createSim(level), mosaic.createSim(level)];
    const focused = mosaic.createBot(level, mosaic.bots.population(0)[2][0]);
    sim.reset(run);
    bare.reset(run);
    while (sim.status === 'playing') {
      const { squares, previews } = sim.view();
      const plain = plainCopy(level, squares, rng);
      const legal = [...squares.keys()].filter((cell) => previews[cell]);
      deepStrictEqual(
        legal,
        [...squares.keys()].filter((cell) => plain.isLegal(plain.cells[cell])),
      );
      const scores = optionsOf(plain).map((option) => [
        plain.cells.indexOf(option[0]),
        scoreOf(plain, option),
      ]);
      deepStrictEqual(scoresOf(sim), Object.fromEntries(scores));
      expect(bestOptions(plain).flat().includes(plain.cells[focused.choose(sim, rng)!])).toBe(true);

      const move = legal[rng.int(legal.length)];
      const preview = previews[move]!;
      const events: MosaicEvent[] = [];
      sim.play(move, events);
      bare.play(move);
      const order = events.map(({ type }) => STEPS.indexOf(type));
      deepStrictEqual(
        order,
        [...new Set(order)].sort((a, b) => a - b),
      );
      const end = events.reduce((before: Squares, event) => {
        deepStrictEqual(applied(before, event), event.after);
        return event.after;
      }, squares);
      deepStrictEqual(end, bare.view().squares);

      const paint = events.find((event) => event.type === 'paint') ?? { painted: [], unpainted: [] };
      deepStrictEqual(
        paint.painted.filter((cell) => !preview.mayPaint.includes(cell)),
        preview.paints,
      );
      deepStrictEqual([paint.painted.length, paint.unpainted], [preview.paintCount, preview.unpaints]);
      const hit = events.flatMap((event) =>
        event.type === 'hit' ? event.hits.map(({ cell }) => cell) : event.type === 'cage' ? event.cells : [],
      );
      deepStrictEqual(
        hit.sort((a, b) => a - b),
        preview.hits,
      );
      deepStrictEqual(events.find((event) => event.type === 'toolMade')?.tool ?? null, preview.makes);

      // Up to the refill, only a bucket's ties are left to chance.
      plain.resolve(plain.cells[move]);
      plain.fall();
      const fallen = events.findLast(({ type }) => STEPS.indexOf(type) <= STEPS.indexOf('fall'))!.after;
      const certain = ({ piece, obstacle, painted }: (typeof plain.cells)[number] | Square, cell: number) => [
        piece,
        obstacle,
        preview.mayPaint.includes(cell) || painted,
      ];
      deepStrictEqual(fallen.map(certain), plain.cells.map(certain));

      for (const { type } of events) met.add(type);
      if (preview.tool) met.add(`${preview.cells.length > 1 ? 'combined ' : ''}${preview.tool}`);
    }
  }
  const tools = ['brush', 'bucket', 'seal'].flatMap((tool) => [tool, `combined ${tool}`]);
  expect([...met].sort()).toEqual([...STEPS, ...tools].sort());
}, 60_000);

test('the groups that the focused bot skips are never among the best', () => {
  const rng = new Rng(77);
  for (let run = 0; run < 2 * LEVELS; run++) {
    const drawn = generatedLevel(rng);
    const brush = 5 + rng.int(4);
    // Long games, so that targets grow scarce and the best score passes every bound that the search uses.
    const level = parsed({
      ...drawn,
      moves: 30,
      obstacles: run % 2 === 0 ? drawn.obstacles : undefined,
      rules: { ...drawn.rules, toolThresholds: [brush, brush + 3, brush + 6] },
    });
    const sim = mosaic.createSim(level);
    const variable = mosaic.createBot(level, mosaic.bots.population(0)[1][0]);
    sim.reset(run);
    while (sim.status === 'playing') {
      const plain = plainCopy(level, squaresOf(sim.board), rng);
      deepStrictEqual(
        bestOf(sim),
        bestOptions(plain).map((option) => plain.cells.indexOf(option[0])),
      );
      sim.play(variable.choose(sim, rng)!);
    }
  }
}, 60_000);
