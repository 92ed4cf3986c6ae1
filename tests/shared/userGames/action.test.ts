import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Rng } from '../../../shared/base/rng';
import { BotRunner } from '../../../shared/check/botRunner';
import { LiveAttempt } from '../../../shared/core/liveAttempt';
import { cutTimed, joinTimed, tickByTick, ticksIn, timedMove } from '../../../shared/core/ticks';
import { readDirector } from '../../../shared/directors/file';
import { DirectedPlayer, misfit } from '../../../shared/directors/player';
import { EXACT_MATH } from '../../../shared/userGames/action/exactMath';
import { Hands } from '../../../renderer/board/play/hands';
import collector from '../../../starters/games/collector';
import memory from '../../../starters/games/memory';
import racer from '../../../starters/games/racer';
import timing from '../../../starters/games/timing';
import { actionGameFrom, checked, described } from './helpers';

const text = (file) => readFileSync(`starters/${file}.json`, 'utf8');

function played(game, level, reflexes, seed) {
  const [sim, bot, rng, moves] = [game.createSim(level), game.createBot(level, reflexes), new Rng(seed), []];
  sim.reset(seed);
  while (sim.status === 'playing') sim.play(moves[moves.push(bot.choose(sim, rng)) - 1]);
  return { sim, moves };
}

describe.each([
  ['collector', collector, 'powder-keg'],
  ['racer', racer, 'rush-hour'],
  ['timing', timing, 'smoke-screen'],
  ['memory', memory, 'wanderers'],
])('%s', (id, definition, name) => {
  const game = actionGameFrom(definition, id);
  const document = JSON.parse(text(`${id}/${name}`));
  const at = (difficulty) => game.parse({ ...document, knobs: { difficulty } }).level;

  it('is won more by better bots, and less at a higher difficulty', () => {
    const wins = (difficulty) => new BotRunner(game, at(difficulty), 1).play(0, 12).map(({ wins }) => wins);
    const [easy, hard] = [wins(0), wins(0.8)];
    expect(hard[2]).toBeGreaterThan(hard[0] + 3);
    expect(easy[1]).toBeGreaterThan(hard[1] + 3);
  });

  it('replays from a seed and named moves, whole or a few ticks at a time', () => {
    const { sim, moves } = played(game, at(0.5), game.bots.population(1)[1][0], 5);
    const read = joinTimed(moves).map((move) => game.notation.read(game.notation.name(move, sim), sim));
    expect(read.length).toBeLessThan(moves.length / 2);
    const again = game.createSim(at(0.5));
    again.reset(5);
    expect(read.every((move) => again.play(move))).toBe(true);
    expect([again.status, again.state, again.signals()]).toEqual([sim.status, sim.state, sim.signals()]);

    const live = new LiveAttempt();
    let starts = 0;
    const upTo = (ticks) => live.play(0, cutTimed(read, ticks)[0], () => (starts++, again.reset(5), again));
    for (let ticks = 0; ticks < moves.length; ticks += 37) upTo(ticks);
    expect([upTo(moves.length).frame.view, starts]).toEqual([sim.view(), 1]);
    expect([upTo(10).ticks, starts]).toEqual([10, 2]);
  });

  it('has a director that starts at the knobs as designed', () => {
    const { director } = readDirector(text(`directors/${id}`));
    expect(misfit(director, game)).toBeFalsy();
    for (const [knob, value] of Object.entries(new DirectedPlayer(director, game, 1).outputs))
      expect(value, knob).toBeCloseTo(definition.knobs[knob].default);
  });
});

it('a bot that forgets at once loses a table that it otherwise clears', () => {
  const game = actionGameFrom(memory, 'memory');
  const { level } = game.parse(JSON.parse(text('memory/round-table')));
  const outcomes = (memorySpan) =>
    [1, 2, 3].map(
      (seed) => played(game, level, { reaction: 0.28, errorRate: 0, memorySpan }, seed).sim.status,
    );
  expect([outcomes(600), outcomes(0)]).toEqual([Array(3).fill('won'), Array(3).fill('lost')]);
});

it.each([
  [{ tick: (state) => void (state.x = Math.random()) }, /the same input gave two results/],
  [{ tick: (state) => ({ ...state }) }, /tick\(\).*change the state in place/],
  [{ tick: (_, { held }) => void held.jump }, /jump/],
  [{ draw: () => ({ sprites: [{ x: 1, y: 1, art: 'ghost' }] }) }, /"ghost" that is neither/],
  [{ steer: () => ({ hold: ['jump'] }) }, /steer\(\) held "jump"/],
])('the check names a fault in the code: %#', (changes, message) => {
  const game = actionGameFrom({ ...collector, ...changes }, 'collector');
  const { findings } = checked(game, JSON.parse(text('collector/chutes')));
  expect(findings).toMatchObject([{ severity: 'error', message: expect.stringMatching(message) }]);
});

it('long holds and taps survive being joined and cut', () => {
  const rng = new Rng(1);
  const ticks = [0, 3, 3, 1, 0].flatMap((buttons) =>
    Array.from({ length: 300 }, () => timedMove(buttons, 1, rng.float() < 0.004 ? 9999 : undefined)),
  );
  const [first, rest] = cutTimed(joinTimed(ticks), 701);
  expect([ticksIn(first), tickByTick([...first, ...rest])]).toEqual([701, ticks]);
});

it('two presses between two ticks both reach the rules', () => {
  const hands = new Hands();
  for (const buttons of [1, 0, 1, 0]) hands.hold('key', buttons);
  expect([0, 1, 2, 3].map(() => hands.nextTick())).toEqual([1, 0, 1, 0].map((down) => timedMove(down)));
});

it('the exact Math agrees with the usual one', () => {
  for (const name of Object.getOwnPropertyNames(Math))
    for (const x of typeof Math[name] === 'function' && name !== 'random' ? [-0.7, 0, 0.3, 8] : []) {
      const [exact, usual] = [EXACT_MATH[name](x, 3), Math[name](x, 3)];
      if (Number.isFinite(usual)) expect(exact, `${name}(${x})`).toBeCloseTo(usual, 9);
      else expect(exact, `${name}(${x})`).toBe(usual);
    }
});

it.each([
  [{ timeLimt: 5 }, /timeLimt/],
  [{ fields: { lives: { label: 'Lives', default: 3, mni: 1 } } }, /mni/],
  [{ sprites: { cart: { sheet: 'a.png', tile: 0, size: 8, szie: 8 } } }, /szie/],
  [{ ticksPerSecond: 120 }, /ticksPerSecond.*10.*60/],
  [{ buttons: { left: { label: 'Left', keys: ['p'] } } }, /keys/],
])('a mistake in the description is named: %j', (changes, message) => {
  expect(described({ ...collector, ...changes })).toEqual({ problem: expect.stringMatching(message) });
});
