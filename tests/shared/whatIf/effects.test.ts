import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { finish } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { Rng } from '../../../shared/base/rng';
import { BotRunner } from '../../../shared/check/botRunner';
import { inspect } from '../../../shared/check/inspect';
import type { PlayableGame } from '../../../shared/core/playable';
import type { GridSim } from '../../../shared/userGames/sim';
import type { Site } from '../../../shared/core/sites';
import { balance } from '../../../shared/games/balance/playable';
import { collapse } from '../../../shared/games/collapse/playable';
import { mosaic } from '../../../shared/games/mosaic/playable';
import { fillMap } from '../../../shared/whatIf/fillMap';
import { pieceSites, type PieceChoice } from '../../../shared/whatIf/pieceSites';
import { Scales, type Answer } from '../../../shared/whatIf/weigh';
import { solve as solveBalance } from '../../reference/balance';
import { solve as solveCollapse } from '../../reference/collapse';
import { solveCrates, type CrateLevel } from '../../reference/crates';
import { crateLevel, cratesWith, gameFrom, TWO_CRATES } from '../userGames/helpers';
import { cars, dealtTubes, parkedCars, shuffled, tubes } from '../userGames/smallGames';

async function mapOf(
  game: PlayableGame,
  document: JsonObject,
  choice: PieceChoice,
  { runs = 1000, seed = 1 } = {},
) {
  const baseline = { game: game.id, document, inspection: finish(inspect(game, document)), seed };
  const sites = pieceSites(game, document, choice);
  const answers = new Map<Site, Answer>();
  const scales = new Scales();
  await fillMap(baseline, sites, {
    lanes: [async (changed, most) => finish(scales.weigh(game, baseline, changed, most))],
    runs,
    onAnswer: (site, answer) => answers.set(site, answer),
  });
  return sites.map((site) => ({ ...site, ...answers.get(site)! }));
}

/** Null is a level that is broken. */
function plainEffect(before: number, after: number | null) {
  if (after === null) return 'breaks';
  return Math.abs(after - before) < 1e-9 ? 'same' : after > before ? 'harder' : 'easier';
}

const put = (rows: readonly string[], x: number, y: number, letter: string) =>
  rows.with(y, rows[y].slice(0, x) + letter + rows[y].slice(x + 1));
const sample = (file: string) => JSON.parse(readFileSync(`levels/${file}.json`, 'utf8'));

/** Breadth-first through a game file's own functions. */
function plainShortest(definition, game: PlayableGame, document: JsonObject) {
  const { level } = game.createSim(game.parse(document).level) as GridSim;
  let frontier = [definition.start(level)];
  const seen = new Set([definition.key(frontier[0])]);
  for (let depth = 0; frontier.length > 0; depth++) {
    if (frontier.some((state) => definition.outcome(state, level) === 'won')) return depth || null;
    frontier = frontier
      .flatMap((state) => definition.moves(state, level).map((move) => definition.apply(state, move, level)))
      .filter((state) => !seen.has(definition.key(state)) && seen.add(definition.key(state)));
  }
  return null;
}

describe('the map agrees with a plain exhaustive search', () => {
  test('on random crate levels', async () => {
    const [rng, game, met] = [new Rng(5), cratesWith(), new Set<string>()];
    for (let levels = 0; levels < 12;) {
      const cells = shuffled([...'@$.##'.padEnd(20)], rng).join('');
      const level: CrateLevel = crateLevel(...cells.match(/.{5}/g)!);
      const before = solveCrates(level).shortest;
      if (!before) continue;
      levels++;
      for (const piece of ['#', '.']) {
        for (const { x, y, effect, metrics } of await mapOf(game, { ...level }, { piece, layer: 'floor' })) {
          // What stands in a wall is for the game's own findings to judge.
          if (piece === '#' && level.things[y][x] !== '.') continue;
          const after = solveCrates({ ...level, floor: put(level.floor, x, y, piece) }).shortest;
          expect(effect, JSON.stringify([level, piece, x, y])).toBe(plainEffect(before, after));
          if (after) expect(metrics).toMatchObject({ shortest: after });
          met.add(effect);
        }
      }
    }
    expect([...met].sort()).toEqual(['breaks', 'easier', 'harder', 'same']);
  });

  test('on cars and tubes', async () => {
    const [rng, met] = [new Rng(2), new Set<string>()];
    const kinds = [
      [cars, () => parkedCars(rng, 4), ['.', 'car']],
      [tubes(), () => ({ stacks: dealtTubes(rng, 2) }), ['.', 'R']],
    ] as const;
    for (const [definition, deal, pieces] of kinds) {
      const game = gameFrom(definition);
      for (let levels = 0; levels < 2;) {
        const document = deal();
        const before = plainShortest(definition, game, document);
        if (!before) continue;
        levels++;
        for (const piece of pieces) {
          for (const cell of await mapOf(game, document, { piece })) {
            expect(cell.effect).toBe(plainEffect(before, plainShortest(definition, game, cell.after())));
            met.add(cell.effect);
          }
        }
      }
    }
    expect(met.size).toBe(4);
  });

  test('on collapse', async () => {
    const ERRORS = ['unsolvable', 'unsupported-start', 'zero-target', 'duplicate-buttons'];
    const met = new Set<string>();
    for (const name of ['candle', 'duck', 'key']) {
      const document = sample(`collapse/${name}`);
      const level = collapse.parse(document).level!;
      const before = solveCollapse(level).metrics.difficulty!;
      for (const piece of ['B', '.']) {
        for (const { x, y, effect } of await mapOf(collapse, document, { piece })) {
          const kinds = piece === '.' ? put(level.kinds, x, y, '.') : level.kinds;
          const { metrics, findings } = solveCollapse({
            ...level,
            rows: put(level.rows, x, y, piece),
            kinds,
          });
          const isBroken = findings.some((code) => ERRORS.includes(code));
          expect(effect, `${name} ${piece} ${x} ${y}`).toBe(
            plainEffect(before, isBroken ? null : metrics.difficulty),
          );
          met.add(effect);
        }
      }
    }
    expect(met.size).toBe(4);
  });

  test('on balance, by hook', async () => {
    const document = { ...sample('balance/comet'), checks: [] };
    const scoreOf = (changed: JsonObject) => {
      const { difficulty, safeOrderRatio } = solveBalance(balance.parse(changed).level!);
      return safeOrderRatio > 0 && difficulty! <= 12 ? difficulty : null;
    };
    const met = new Set<string>();
    for (const piece of ['2', 'hook', '.']) {
      const cells = await mapOf(balance, document, { piece });
      expect(cells).toHaveLength(12);
      for (const cell of cells) {
        expect(cell.effect, `${piece} on ${cell.name}`).toBe(
          plainEffect(scoreOf(document)!, scoreOf(cell.after())),
        );
        met.add(cell.effect);
      }
    }
    expect(met.size).toBe(4);
  });
});

test('an edit that mends a broken level is easier, and one that leaves it broken is no change', async () => {
  const cells = await mapOf(cratesWith(), crateLevel('@$#.#', '#####', '#####'), {
    piece: '.',
    layer: 'floor',
  });
  expect(cells.slice(0, 5).map(({ effect }) => effect)).toEqual(['same', 'same', 'easier', 'same', 'same']);
  expect(cells[4].reason).toContain('It stays broken');
});

test('a search that is cut short gives unknown, never a wrong effect', async () => {
  const choice = { piece: '#' };
  const truth = await mapOf(cratesWith(), TWO_CRATES, choice);
  const { states } = finish(inspect(cratesWith(), TWO_CRATES)).metrics as { states: number };
  let unknown = 0;
  for (const solverBudget of [100, states + 1]) {
    for (const [i, { effect }] of (await mapOf(cratesWith({ solverBudget }), TWO_CRATES, choice)).entries()) {
      expect([truth[i].effect, 'unknown']).toContain(effect);
      if (effect === 'unknown') unknown++;
    }
  }
  expect(unknown).toBeGreaterThan(0);
});

describe('where bots decide', () => {
  /** One toss, won with a chance that the pieces set. Each N draws a number first, and so only reshuffles the luck. */
  const toss = gameFrom({
    title: 'Toss',
    chance: true,
    layers: {
      rows: { label: 'Rows', palette: { N: { label: 'Noise' }, U: { label: 'Up' }, D: { label: 'Down' } } },
    },
    size: { min: 1, max: 9 },
    start: () => 'playing',
    moves: () => ['toss'],
    apply(_state: string, _move: string, { layers }, random: () => number) {
      const letters = layers.rows.join('');
      for (let draws = letters.indexOf('N') + 1; draws > 0; draws--) random();
      return random() < 0.5 + (letters.includes('U') ? 0.2 : 0) - (letters.includes('D') ? 0.2 : 0)
        ? 'won'
        : 'lost';
    },
    outcome: (state: string) => state,
    progress: () => 0,
    key: (state: string) => state,
    draw: () => ({ layers: {} }),
  });
  const effects = async (piece: string, rows: string[]) =>
    new Set((await mapOf(toss, { rows }, { piece })).map(({ effect }) => effect));

  test('luck alone is never called a difference', async () => {
    const found = await effects('N', Array(8).fill('........'));
    expect([...found].sort()).toEqual(['same', 'unknown']);
  });

  test('a real difference is found, with its direction', async () => {
    expect(await effects('U', ['..', '..'])).toEqual(new Set(['easier']));
    expect(await effects('D', ['..', '..'])).toEqual(new Set(['harder']));
  });

  test('the rates are those of a report with as many runs', async () => {
    const document = {
      ...sample('mosaic/apple'),
      rows: ['TT..', 'TT..', '..KK', '..KK'],
      obstacles: undefined,
      moves: 8,
    };
    const [{ bots, after }] = (await mapOf(mosaic, document, { piece: 'C' }, { runs: 40 })).filter(
      (cell) => cell.bots,
    );
    const rateOf = (one: JsonObject) =>
      new BotRunner(mosaic, mosaic.parse(one).level, 1).play(0, 40)[1].wins / 40;
    expect(bots).toEqual({ profile: 'variable', runs: 40, before: rateOf(document), after: rateOf(after()) });
  });
});
