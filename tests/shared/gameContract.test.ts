// What generic code relies on, checked for every registered game on its sample levels.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import blocks from '../../levels/games/blocks';
import { addTallies, BotRunner } from '../../shared/check/botRunner';
import type { Game } from '../../shared/core/game';
import { finish } from '../../shared/base/job';
import { valueAt, type JsonObject } from '../../shared/base/json';
import { replay } from '../../shared/core/replay';
import { Rng } from '../../shared/base/rng';
import type { Sim } from '../../shared/core/sim';
import { PLAYABLE_GAMES } from '../../shared/games/playable';
import { TWO_CRATES, cratesWith, gameFrom } from './userGames/helpers';

const SEED = 1234;
const MOST_MOVES = 200;
const plan = { role: 'regular' } as const;

const USER_SAMPLES = new Map<Game, JsonObject>([
  [cratesWith({ botMoves: 20 }), TWO_CRATES],
  [gameFrom(blocks, 'blocks'), { board: ['RRR..RRR', ...Array(7).fill('........')] }],
]);

function samplesOf(game: Game) {
  if (USER_SAMPLES.has(game)) return [{ file: 'a sample', document: USER_SAMPLES.get(game)! }];
  const folder = new URL(`../fixtures/samples/${game.id}/`, import.meta.url);
  return readdirSync(folder)
    .filter((file) => file.endsWith('.json') && file !== 'campaign.json')
    .map((file) => ({
      file,
      document: JSON.parse(readFileSync(new URL(file, folder), 'utf8')) as JsonObject,
    }));
}

function legalMoves(sim: Sim) {
  const moves = new Int32Array(sim.moveCapacity);
  return [...moves.subarray(0, sim.moves(moves))];
}

function snapshot(sim: Sim) {
  return { view: sim.view(), status: sim.status, progress: sim.progress, legal: legalMoves(sim) };
}

/** Plays seeded random moves, and returns them with a snapshot from before each and from the end. */
function playRandomly(
  sim: Sim,
  {
    events = false,
    meddle = () => {},
    most = MOST_MOVES,
  }: { events?: boolean; meddle?: () => void; most?: number } = {},
) {
  const rng = new Rng(SEED);
  const moves: number[] = [];
  const snapshots = [];
  sim.reset(SEED);
  for (;;) {
    meddle();
    snapshots.push(snapshot(sim));
    if (sim.status !== 'playing' || moves.length === most) return { moves, snapshots };
    const legal = legalMoves(sim);
    moves.push(legal[rng.int(legal.length)]);
    expect(sim.play(moves.at(-1)!, events ? [] : undefined)).toBe(true);
  }
}

describe.each([...PLAYABLE_GAMES, ...USER_SAMPLES.keys()])('$id', (game) => {
  const samples = samplesOf(game);

  test('has samples, and a blank level that parses and bears its marker', () => {
    expect(samples.length).toBeGreaterThan(0);
    expect(game.parse(game.blank()).level).toBeDefined();
    if (game.marker) expect(game.blank()).toHaveProperty(game.marker);
  });

  test('tells the page exactly what its rules can do', () => {
    expect([game.hasSolver, game.hasTraces, game.hasEdits, game.fillVaries !== undefined]).toEqual(
      [game.solve, game.solve && game.trace, game.edits, game.fill].map(Boolean),
    );
  });

  test('returns bad input as an error finding', () => {
    const { level, findings } = game.parse({ [game.marker ?? 'rows']: true });
    expect(level).toBeUndefined();
    expect(findings).toContainEqual(expect.objectContaining({ severity: 'error' }));
  });

  describe.each(samples)('$file', ({ document }) => {
    const { level } = game.parse(document);
    const plainGame = () => playRandomly(game.createSim(level));

    test('fits the schema', () => {
      expect(game.schema.safeParse(document).error).toBeUndefined();
    });

    test('the same seed and moves give the same views, with events, after a reset and in a replay', () => {
      const { moves, snapshots } = plainGame();
      const sim = game.createSim(level);
      expect(playRandomly(sim, { events: true }).snapshots).toEqual(snapshots);
      expect(playRandomly(sim).snapshots).toEqual(snapshots);
      expect(replay(game, level, { seed: SEED, moves })).toMatchObject(snapshots.at(-1)!);
    });

    test('an illegal move changes nothing', () => {
      const sim = game.createSim(level);
      const meddle = () => {
        const events: unknown[] = [];
        for (const move of [-1, Math.max(-1, ...legalMoves(sim)) + 1])
          expect(sim.play(move, events)).toBe(false);
        expect(events).toEqual([]);
      };
      expect(playRandomly(sim, { meddle })).toEqual(plainGame());
    });

    test('a bot chooses a legal move and changes nothing', () => {
      const sim = game.createSim(level);
      const bots = game.bots.population(SEED).map(([settings]) => game.createBot(level, settings));
      const meddle = () => {
        for (const bot of sim.status === 'playing' ? bots : []) {
          bot.reset();
          expect([...legalMoves(sim), null]).toContain(bot.choose(sim, new Rng(SEED)));
        }
      };
      expect(playRandomly(sim, { meddle })).toEqual(plainGame());
    });

    test('play on another sim changes nothing', () => {
      const [sim, other] = [game.createSim(level), game.createSim(level)];
      expect(playRandomly(sim, { meddle: () => playRandomly(other, { most: 10 }) })).toEqual(plainGame());
    });

    test('its play fields parse back to a level that plays the same', () => {
      const copy = game.parse(JSON.parse(JSON.stringify(game.playFields(level)))).level;
      expect(game.playFields(copy)).toEqual(game.playFields(level));
      expect(playRandomly(game.createSim(copy))).toEqual(plainGame());
    });

    test('bot totals do not depend on how the runs are split', () => {
      const play = (from: number, to: number) => new BotRunner(game, level, SEED).play(from, to);
      const split = play(7, 20);
      addTallies(split, play(0, 7));
      expect(split).toEqual(play(0, 20));
    });

    test('its metrics are plain data and fill every column', () => {
      const { metrics } = finish(game.check(level, plan));
      expect(JSON.parse(JSON.stringify(metrics))).toEqual(metrics);
      for (const { key } of game.columns) expect(valueAt(metrics, key.split('.')), key).toBeDefined();
    });

    test.runIf(game.solve)('its solution wins', () => {
      expect(replay(game, level, { seed: SEED, moves: game.solve!(level, [])! })?.status).toBe('won');
    });
  });
});
