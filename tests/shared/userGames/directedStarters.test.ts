import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Rng } from '../../../shared/base/rng';
import { BotRunner } from '../../../shared/check/botRunner';
import { timedMove } from '../../../shared/core/ticks';
import { readDirector } from '../../../shared/directors/file';
import { DirectedPlayer, LevelForms } from '../../../shared/directors/player';
import dungeon from '../../../starters/games/dungeon';
import voyager from '../../../starters/games/voyager';
import { follow, repeat } from '../directors/helpers';
import { actionGameFrom, checked } from './helpers';

const text = (file) => readFileSync(`starters/${file}.json`, 'utf8');
const PLAN = { role: 'regular' };

function starter(definition, id, firstLevel) {
  const game = actionGameFrom(definition, id);
  const document = JSON.parse(text(`${id}/${firstLevel}`));
  const levelWith = (fields = {}) => game.parse({ ...document, ...fields }).level;
  const { director } = readDirector(text(`directors/${id}`));
  return {
    ...{ game, document, director, levelWith },
    simOf: (fields = {}, knobs = {}) => game.createSim(game.applyKnobs(levelWith(fields), knobs, PLAN)),
    wins: (runs) => new BotRunner(game, levelWith(), 1).play(0, runs).map(({ wins }) => wins),
    /** The expert plays under the director. Gives each row that it heard, and whether the moves replay. */
    directed(fields) {
      const forms = new LevelForms(game, levelWith(fields), PLAN);
      const begin = (rows) => {
        const player = new DirectedPlayer(director, game, 1);
        const sim = game.createSim(player.begin(forms).level);
        player.listen(forms, sim, Number, ({ row }) => rows.push({ ...row.outputs, at: sim.seconds }));
        sim.reset(3);
        return sim;
      };
      const [rows, moves, rng] = [[], [], new Rng(1)];
      const [sim, again] = [begin(rows), begin([])];
      const bot = game.createBot(forms.level, game.bots.population(1).at(-1)[0]);
      while (sim.status === 'playing') sim.play(moves[moves.push(bot.choose(sim, rng)) - 1]);
      moves.forEach((move) => again.play(move));
      expect(again.state).toEqual(sim.state);
      return { rows, sim };
    },
  };
}

describe('the dungeon', () => {
  const { game, document, director, simOf, wins, directed } = starter(dungeon, 'dungeon', 'flooded-crypt');

  it('starts at its stated knobs, with or without its director', () => {
    const knobs = { roomSize: 7, mapSize: 50, roomMargin: 3, camera: 8, enemySpeed: 3, enemyRange: 7 };
    const stated = { ...knobs, coinReward: 15, difficulty: 0.5 };
    expect({ ...simOf().level.knobs }).toEqual(stated);
    expect(new DirectedPlayer(director, game, 1).outputs).toEqual(stated);
  });

  it.each([
    { mapSize: 30, roomSize: 10, roomMargin: 5 },
    { mapSize: 70, roomSize: 4, roomMargin: 1 },
  ])('makes 25 different mazes around the painted vault, each with a way out: %j', (knobs) => {
    const sim = simOf({ firstRound: undefined, lastRound: undefined }, knobs);
    const mazes = new Set();
    while (sim.status === 'playing') {
      const { maze, hero } = sim.state;
      mazes.add(maze.rows.join());
      expect(maze.rows).toHaveLength(knobs.mapSize);
      expect(maze.rows.join()).toContain(document.ground[2]);
      expect(maze.steps[hero.y][hero.x]).toBeGreaterThan(0);
      Object.assign(hero, maze.stairs);
      sim.play(timedMove(0));
    }
    expect([sim.status, mazes.size]).toEqual(['won', 25]);
  });

  it('pays 15 for a coin, and slimes within 7 cells chase at 3 a second', () => {
    const sim = simOf();
    const { maze, hero } = sim.state;
    maze.rows.fill('_'.repeat(50));
    maze.steps.fill(repeat(50, 9));
    Object.assign(hero, { x: 25, y: 25 });
    Object.assign(maze, { coins: [{ ...hero }], stairs: { x: 1, y: 1 } });
    maze.slimes.splice(0, Infinity, { x: 31.9, y: 25 }, { x: 25, y: 32.1 });
    sim.play(timedMove(0, 60));
    expect(maze.slimes).toMatchObject([{ x: expect.closeTo(28.9) }, { y: 32.1 }]);
    sim.play(timedMove(0, 40));
    expect(sim.state).toMatchObject({ score: 15, hearts: 3 });
  });

  it('has an arrow that leads round the walls to the stairs', () => {
    const sim = simOf({ lastRound: document.firstRound });
    sim.state.maze.slimes.length = 0;
    while (sim.status === 'playing') {
      const { x, y } = sim.view().sprites.find(({ art }) => art === 'compass');
      const [dx, dy] = [x - sim.state.hero.x, y - sim.state.hero.y];
      const held = { left: dx < -0.1, right: dx > 0.1, up: dy < -0.1, down: dy > 0.1 };
      sim.play(timedMove(sim.buttons.reduce((bits, name, i) => bits | (held[name] << i), 0)));
    }
    expect(sim.status).toBe('won');
  });

  it('refuses a vault with no door', () => {
    const ground = document.ground.with(0, '#'.repeat(11));
    expect(checked(game, { ...document, ground }).findings).toMatchObject([{ code: 'no-door' }]);
  });

  it('takes new knobs between rounds, by less and less for a steady player', () => {
    const { rows, sim } = directed({});
    expect(rows).toHaveLength(sim.state.round - document.firstRound);
    expect(sim.state.maze.rows).toHaveLength(rows.at(-1).mapSize);
    const speeds = follow(director, repeat(25, { seconds: 30, coins: 0.92 })).map((row) => row.enemySpeed);
    const changes = speeds.map((speed, i) => speed - (speeds[i - 1] ?? 3));
    changes.slice(1).forEach((change, i) => expect(change).toBeLessThan(changes[i]));
    expect(changes.at(-1)).toBeGreaterThan(0);
  });

  it('is won more often by the expert than by the novice', () => {
    const [novice, , expert] = wins(6);
    expect(expert).toBeGreaterThan(novice + 1);
  });
});

describe('the voyager', () => {
  const { director, simOf, wins, directed } = starter(voyager, 'voyager', 'the-hive');
  const EMPTY = '.'.repeat(11);

  /** The ship sits to the left, unarmed and unharmed, with one painted thing and no encounter. */
  function facing(letter) {
    const sim = simOf({ route: [...repeat(63, EMPTY), `.......${letter}...`] }, { difficulty: 0 });
    const { state } = sim;
    Object.assign(state, { safeUntil: Infinity, nextEncounter: -1 }).ship.x = 2;
    const run = (seconds, each = () => undefined) => {
      for (let tick = 0; tick < seconds * 30; tick++) {
        const made = state.made;
        sim.play(timedMove(0));
        state.things = state.things.filter(({ kind }) => kind !== 'bolt');
        each(state.things.filter(({ id }) => id >= made));
      }
    };
    run(1 / 30);
    const [thing] = state.things;
    /** The seconds at which `source` gave off things of a kind. */
    const beats = (kind, seconds, source = thing) => {
      const times = [];
      const isOwn = (one) =>
        one.kind === kind && Math.abs(one.y - source.y) < 1.2 && Math.abs(one.home - source.x) < 0.3;
      run(seconds, (fresh) => times.push(...fresh.filter(isOwn).map(() => Math.round(source.age))));
      return times;
    };
    return { sim, state, thing, run, beats };
  }

  it('has scouts that weave, and drones that track the player and fire every 3 s', () => {
    const [scout, sides] = [facing('S'), new Set()];
    scout.run(3, () => sides.add(Math.trunc(scout.thing.x - scout.thing.home)));
    expect([...sides]).toEqual(expect.arrayContaining([-1, 1]));
    const drone = facing('D');
    expect(drone.beats('shot', 10)).toEqual([3, 6, 9]);
    expect(drone.thing.x).toBeCloseTo(2);
  });

  it('has a mothership that launches a scout every 8 s, up to 12', () => {
    expect(facing('M').beats('scout', 115)).toEqual(Array.from({ length: 12 }, (_, i) => 8 * (i + 1)));
  });

  it('has phantoms that mirror the player, and cloak for 2 s in 4', () => {
    const { sim, thing, run } = facing('P');
    run(0.5);
    const isShown = () => (run(1), sim.view().sprites.find(({ id }) => id === thing.id).opacity === 1);
    expect(repeat(7, 0).map(isShown)).toEqual([true, false, false, true, true, false, false]);
    expect(thing.x).toBeCloseTo(11 - 2);
  });

  function encounter(kind) {
    const scene = facing('.');
    for (let tick = 2; scene.state.encounter?.kind !== kind; tick++) {
      Object.assign(scene.state, {
        nextEncounter: tick,
        encounter: undefined,
        friend: undefined,
        things: [],
      });
      scene.run(1 / 30);
      const wait = (scene.state.nextEncounter - tick) / 30;
      expect(wait >= 45 && wait <= 90).toBe(true);
    }
    return scene;
  }

  it('has a wormhole that skips ahead into a cluster, and a distress call that pays 150 after 10 s', () => {
    const { state, run } = encounter('wormhole');
    Object.assign(state.things[0], state.ship);
    run(0.1);
    expect(state.flown).toBeGreaterThan(12);
    expect(state.things.filter(({ kind }) => kind === 'scout').length).toBeGreaterThanOrEqual(7);
    for (const [health, coins] of [
      [99, 150],
      [0, 0],
    ]) {
      const call = encounter('distress');
      call.state.friend.health = health;
      call.run(9.9);
      const before = call.state.coins;
      expect(before).toBeLessThan(50);
      call.run(0.1);
      expect([call.state.coins - before, call.state.friend]).toEqual([coins, undefined]);
    }
  });

  it('has a flare of 8 s with double thrust and enemies at half speed, and a market', () => {
    const { sim, state, run } = encounter('flare');
    const rock = {
      id: -1,
      kind: 'asteroid',
      x: 10,
      y: 0,
      vx: 0,
      vy: 1,
      age: 0,
      health: 8,
      radius: 0.6,
      hurts: true,
    };
    state.things.push(rock);
    sim.play(timedMove(1 << sim.buttons.indexOf('right'), 6));
    expect([state.ship.x, rock.y]).toEqual([expect.closeTo(2 + 0.2 * 14), expect.closeTo(0.1)]);
    run(7.7);
    expect(state.encounter.kind).toBe('flare');
    run(0.1);
    expect(state.encounter).toBeUndefined();

    const market = encounter('market');
    market.state.coins = 130;
    expect(market.sim.view().menu.choices[2]).toBe('Extra life: 120 coins');
    for (const tap of [2, 2, 3]) market.sim.play(timedMove(0, 1, tap));
    expect(market.state).toMatchObject({ coins: 10, lives: 6, encounter: undefined });
  });

  it('ends with a boss whose volleys grow with each of its three phases', () => {
    const { sim, state, run, beats } = facing('.');
    Object.assign(state, { rows: 64, flown: 192 });
    run(0.2);
    const volleys = [90, 60, 30].map((health) => {
      Object.assign(state.boss, { health, age: 0.1 });
      return beats('shot', 1.6, state.boss).length;
    });
    expect(volleys).toEqual([1, 3, 5]);
    state.boss.health = 1;
    Object.assign(state.ship, { x: state.boss.x, y: state.boss.y + 2 });
    sim.play(timedMove(0, 30));
    expect(sim.status).toBe('won');
  });

  it('reports every 5 s, to a director that assists for 30 s after three deaths', () => {
    const { rows } = directed({});
    expect(rows.map(({ at }) => at)).toEqual(rows.map((_, i) => 5 * (i + 1)));
    const calm = { dodgeRate: 0.5, deaths: 0, survivalTime: 60 };
    const deaths = [1, ...repeat(10, 0), 2, ...repeat(6, 0)];
    const assists = follow(
      director,
      deaths.map((count) => ({ ...calm, deaths: count })),
    );
    expect(assists.map(({ assist }) => assist)).toEqual([...repeat(11, 0), ...repeat(6, 1), 0]);
    const [low, high] = follow(director, [
      { ...calm, dodgeRate: 0.1, survivalTime: 4 },
      { ...calm, dodgeRate: 1 },
    ]);
    expect(low).toMatchObject({ spawnRate: 0.7, accuracy: 0.5, powerUpRate: 1.4 });
    expect(high).toMatchObject({ spawnRate: 1.3, accuracy: 1, powerUpRate: 1 });
  });

  it('is won more often by the expert than by the novice', () => {
    const [novice, , expert] = wins(6);
    expect(expert).toBeGreaterThan(novice + 1);
  });
});
