import { describe, expect, test } from 'vitest';
import { findTwins, signatureOf, twinsOf } from '../../../shared/twins/twins';
import type { Game } from '../../../shared/core/game';
import { finish } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { Rng } from '../../../shared/base/rng';
import { generatedLevels } from '../../reference/generatedLevels';
import { addHook, disguised, DISGUISES, gameOf, likeness, repaint, type Change } from './disguises';

const candidates = (game: Game, documents: JsonObject[]) =>
  documents.map((document, i) => ({ file: `${game.id}${i}`, game, document }));

const SMALL_CHANGE: Record<string, Change> = {
  collapse: repaint('RBY'),
  mosaic: repaint('.TKMSZ'),
  balance: addHook,
};

describe.each(Object.keys(DISGUISES))('%s', (id) => {
  const game = gameOf(id);
  const levels = generatedLevels(id, 60, 1);

  test.each(Object.entries(DISGUISES[id]))('a level %s scores 1', (_, change) => {
    const rng = new Rng(2);
    for (const level of levels) {
      expect(likeness(id, level, change(level, rng))).toMatchObject({ similarity: 1, passesBound: true });
    }
  });

  test('a level with all of those changes at once scores 1', () => {
    const rng = new Rng(3);
    for (const level of levels) expect(likeness(id, disguised(id, level, rng), level).similarity).toBe(1);
  });

  test('the bounded search finds just what comparing every pair does', () => {
    const rng = new Rng(4);
    // Each family drifts away from its first level, so that many pairs lie just either side of 0.9.
    const families = levels.slice(0, 16).flatMap((first) => {
      const family = [first];
      while (family.length < 7) family.push(SMALL_CHANGE[id](family.at(-1)!, rng));
      return family.map((level) => disguised(id, level, rng));
    });
    const unbounded = { ...game, twins: { ...game.twins!, mayBeTwins: undefined } };
    const pairs = finish(findTwins(candidates(game, families)));
    expect(pairs).toEqual(finish(findTwins(candidates(unbounded, families))));
    expect(pairs.filter(({ similarity }) => similarity < 0.95).length).toBeGreaterThan(5);
  });

  test('the bound skips most unrelated pairs, and the order of two levels does not matter', () => {
    const results = levels.slice(0, 25).flatMap((a, i) =>
      levels.slice(0, i).map((b) => {
        const result = likeness(id, a, b);
        expect(likeness(id, b, a).similarity).toBeCloseTo(result.similarity, 12);
        return result;
      }),
    );
    expect(results.filter(({ passesBound }) => passesBound).length).toBeLessThan(results.length / 20);
  });
});

describe('the search', () => {
  const [mosaic, balance] = ['mosaic', 'balance'].map(gameOf);
  const [pattern, other] = generatedLevels('mosaic', 2, 1);
  const [mobile] = generatedLevels('balance', 1, 1);

  test('pairs levels within each game, in order, and leaves out tutorials and invalid levels', () => {
    const exempt = [
      { ...pattern, role: 'tutorial' },
      { ...pattern, moves: 0 },
    ];
    const levels = [
      ...candidates(mosaic, [pattern, ...exempt, other, pattern, pattern]),
      ...candidates(balance, [mobile, mobile]),
    ];
    expect(finish(findTwins(levels)).map(({ a, b }) => `${a} ${b}`)).toEqual([
      'mosaic0 mosaic4',
      'mosaic0 mosaic5',
      'mosaic4 mosaic5',
      'balance0 balance1',
    ]);
  });

  test('signs each level once', () => {
    let signed = 0;
    const levels = candidates(mosaic, [pattern, other, pattern, other]);
    finish(findTwins(levels, (game, document) => (signed++, signatureOf(game, document))));
    expect(signed).toBe(levels.length);
  });

  test("lists one level's twins with the most alike first, and never the level itself", () => {
    const levels = candidates(mosaic, [pattern, repaint('.TKMSZ')(pattern, new Rng(1)), other, pattern]);
    expect(finish(twinsOf(levels[0], levels)).map(({ b }) => b)).toEqual(['mosaic3', 'mosaic1']);
  });
});
