import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { BotRunner } from '../../../shared/check/botRunner';
import { measure, type Lane } from '../../../shared/check/measure';
import { IRON_SPAN } from '../level/fixtures';
import { game } from './helpers';

const { level } = game.parse(IRON_SPAN);

/** A lane that answers after some turns of the event loop, so that lanes finish out of order. */
function lane(turns: number): Lane {
  const runner = new BotRunner(game, level, 5);
  return async (from, to) => {
    for (let i = 0; i < turns; i++) await nextTurn();
    return runner.play(from, to);
  };
}

test.each([1, 11, 333])('%d runs give the same results however they are shared out', async (runs) => {
  const whole = game.bots.summarise(level, new BotRunner(game, level, 5).play(0, runs));
  expect(await measure(game, level, { runs, lanes: [lane(7), lane(1), lane(3)] })).toEqual(whole);
});

test('an estimate comes after a few runs, and grows to all of them', async () => {
  const seen: [number, number][] = [];
  await measure(game, level, {
    runs: 200,
    lanes: [lane(0)],
    onProgress: (results, done) => seen.push([done, results.profiles.lookahead1.runs]),
  });
  expect([seen[0], seen.at(-1)]).toEqual([
    [10, 10],
    [200, 200],
  ]);
});

test('once cancelled it hands out and reports nothing more', async () => {
  const lanes = [vi.fn(lane(1)), vi.fn(lane(4))];
  const stop = new AbortController();
  const onProgress = vi.fn(() => stop.abort());
  expect(await measure(game, level, { runs: 1000, lanes, onProgress, signal: stop.signal })).toBeNull();
  for (const called of [onProgress, ...lanes]) expect(called).toHaveBeenCalledOnce();
});

test('a lane that fails stops the others', async () => {
  const healthy = vi.fn(lane(1));
  const lanes = [healthy, () => Promise.reject(new Error('crashed'))];
  await expect(measure(game, level, { runs: 1000, lanes })).rejects.toThrow('crashed');
  for (let i = 0; i < 5; i++) await nextTurn();
  expect(healthy).toHaveBeenCalledOnce();
});
