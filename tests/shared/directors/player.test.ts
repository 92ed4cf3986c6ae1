import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { finish } from '../../../shared/base/job';
import { Rng } from '../../../shared/base/rng';
import { directorOf } from '../../../shared/directors/file';
import { wantedKnobs } from '../../../shared/directors/knobs';
import { DirectedPlayer, LevelForms, misfit } from '../../../shared/directors/player';
import { readLevel } from '../../../shared/level/read';
import { gameIn } from '../../../shared/core/catalogue';
import { PLAYABLE_GAMES } from '../../../shared/games/playable';
import { shipped } from './helpers';

const PLAN = { role: 'regular' };
const [balance, collapse, mosaic] = ['balance', 'collapse', 'mosaic'].map((id) => gameIn(PLAYABLE_GAMES, id));

function samplesOf(game) {
  const folder = `tests/fixtures/samples/${game.id}`;
  return readdirSync(folder)
    .filter((file) => file !== 'campaign.json')
    .map((file) => game.parse(readLevel(readFileSync(`${folder}/${file}`, 'utf8'), [game]).document).level);
}

describe('difficulty', () => {
  it.each(PLAYABLE_GAMES)('leaves $id as designed at 0.5, and within its knobs elsewhere', (game) => {
    for (const level of samplesOf(game)) {
      expect(new LevelForms(game, level, PLAN).under({ difficulty: 0.5 })).toEqual({
        level,
        knobs: {},
        refusals: [],
      });
      for (let difficulty = -0.5; difficulty < 1.5; difficulty += 0.07) {
        for (const [name, value] of Object.entries(wantedKnobs(game, level, { difficulty }))) {
          expect(value >= game.knobs[name].min && value <= game.knobs[name].max).toBe(true);
        }
      }
    }
  });

  it('is mapped by each game', () => {
    const at = (game, difficulty, level = samplesOf(game)[0]) => wantedKnobs(game, level, { difficulty });
    expect([0, 0.25, 1].map((d) => at(balance, d))).toEqual([
      { slipBonus: 4 },
      { slipBonus: 2 },
      { preview: 0 },
    ]);
    expect([0, 0.25, 1].map((d) => at(collapse, d))).toEqual([{ moveBonus: 2 }, { moveBonus: 1 }, {}]);
    const [level] = samplesOf(mosaic);
    const guided = { ...level, rules: { ...level.rules, guidance: 0.6 } };
    expect([0, 0.53, 1].map((d) => at(mosaic, d, guided))).toEqual([
      { moveBonus: 10, guidance: 0.9 },
      { moveBonus: -1 },
      { moveBonus: -10, guidance: 0.3 },
    ]);
  });

  it('gives way to an output that is named like a knob', () => {
    expect(
      wantedKnobs(mosaic, samplesOf(mosaic)[0], { difficulty: 0.45, moveBonus: -33.3, other: 1 }).moveBonus,
    ).toBe(-10);
  });
});

it('a collapse move bonus that would expose a dead or duplicate button is refused with that reason', () => {
  const seen = new Set();
  const errorsOf = (level) =>
    finish(collapse.check(level, PLAN)).findings.filter(({ severity }) => severity === 'error');
  // Sound levels, with any buttons at the back of the queue.
  const sound = samplesOf(collapse).filter(({ moves }) => moves <= 3);
  const button = fc.record({ color: fc.constantFrom('R', 'B', 'Y'), count: fc.integer({ min: 1, max: 5 }) });
  const queue = fc.array(button, { minLength: 2, maxLength: 2 });
  const property = fc.property(fc.constantFrom(...sound), queue, (sample, late) => {
    const level = { ...sample, buttons: [...sample.buttons.slice(0, sample.moves + 2), ...late] };
    fc.pre(errorsOf(level).length === 0);
    const turned = new LevelForms(collapse, level, PLAN).under({ moveBonus: 2 });
    const [withOne, withTwo] = [1, 2].map((bonus) => errorsOf({ ...level, moves: level.moves + bonus })[0]);
    expect(turned.level.moves - level.moves).toBe(!withTwo ? 2 : !withOne ? 1 : 0);
    if (!withTwo) return;
    expect(turned.refusals[0]).toContain(withTwo.message);
    seen.add(withTwo.code);
  });
  fc.assert(property, { seed: 8, numRuns: 60 });
  expect(seen).toEqual(new Set(['zero-target', 'duplicate-buttons']));
});

describe('a directed player', () => {
  const restless = directorOf({ outputs: { difficulty: { value: 'random()' } } });

  it.each(PLAYABLE_GAMES)('meets no change of knobs in the middle of a $id attempt', (game) => {
    const stages = samplesOf(game).map((level) => new LevelForms(game, level, PLAN));
    const property = fc.property(fc.constantFrom(...stages), fc.nat(), (forms, seed) => {
      const player = new DirectedPlayer(restless, game, seed);
      const rng = new Rng(seed);
      for (let attempt = 0; attempt < 3; attempt++) {
        const outputs = player.outputs;
        const { level, knobs } = player.begin(forms);
        const [directed, plain] = [
          game.createSim(level),
          game.createSim(game.applyKnobs(forms.level, knobs, PLAN)),
        ];
        let moves = 0;
        player.listen(forms, directed, () => moves);
        for (const sim of [directed, plain]) sim.reset(seed);
        const legal = new Int32Array(directed.moveCapacity);
        for (; directed.status === 'playing' && moves < 8; moves++) {
          const move = legal[rng.int(directed.moves(legal))];
          for (const sim of [directed, plain]) sim.play(move);
          expect(player.outputs).toBe(outputs);
        }
        expect(directed.view()).toEqual(plain.view());
        player.end(level, directed, moves);
        expect(player.outputs).not.toEqual(outputs);
      }
    });
    fc.assert(property, { seed: 8, numRuns: 15 });
  });

  it('reports streaks, losses and the unused budget, across sittings', () => {
    const end = (player, status, moves) =>
      player.end({ moves: 20 }, { status, progress: 0.5 }, moves).signals;
    const first = new DirectedPlayer(restless, mosaic, 1);
    end(first, 'won', 20);
    const second = new DirectedPlayer(restless, mosaic, 1, first.save());
    expect(end(second, 'won', 15)).toEqual({
      won: 1,
      progress: 0.5,
      moves: 15,
      streak: 2,
      losses: 0,
      efficiency: 0.25,
    });
    expect(end(second, 'lost', 5)).toMatchObject({ won: 0, streak: 0, losses: 1, efficiency: 0 });
    expect(end(second, 'playing', 5)).toMatchObject({ won: 0, losses: 2 });
  });

  it('says why a director does not fit a game', () => {
    expect(misfit(shipped('shooter'), mosaic)).toContain(
      '"dodgeRate", "deaths" and "survivalTime", which Mosaic does not report',
    );
    expect(misfit(directorOf({ outputs: { speed: { value: 1 } } }), collapse)).toContain(
      'Name one "difficulty" or "moveBonus"',
    );
    for (const name of ['success-window', 'flow', 'assist', 'ramp', 'fixed', 'random']) {
      for (const game of PLAYABLE_GAMES) expect(misfit(shipped(name), game)).toBeUndefined();
    }
  });
});
