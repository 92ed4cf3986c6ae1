import { expect, test } from 'vitest';
import { searchFor } from '../../../shared/suggest/suggest';
import { finish } from '../../../shared/base/job';
import { Rng } from '../../../shared/base/rng';
import { drawFill } from '../../../shared/games/balance/fillDraw';
import { balance } from '../../../shared/games/balance/playable';
import { searched, vector } from '../suggest/helpers';
import { check, parsed, runBots, tray } from './helpers';

/** As the editor leaves it: every number is still 1, and nothing balances. */
const SKETCH = {
  game: 'balance',
  target: 0.85,
  slipThreshold: 1,
  arm: {
    hooks: [-2, -1, 1, 2, 3],
    wind: -1,
    locked: [3],
    arms: [{ hook: 1, hooks: [-2, -1, 1, 2], fixed: [{ hook: -2, weight: 1 }] }],
  },
  tray: [{ weight: 1, color: 'red', sound: 'bell' }, { weight: 1, hidden: true }, { weight: 1 }],
  cards: [{ kind: 'side', color: 'red', side: 'left' }],
};
const fill = (document, request = {}) =>
  searched(balance, document, 80, { goal: 'fill', ...request }).suggestions;

/** All that a fill must keep. */
const drawing = (document) =>
  JSON.stringify(document, (key, value) =>
    ['weight', 'wind', 'slipThreshold'].includes(key) ? Math.sign(value) : value,
  );

test('a sketch is filled so that it passes, and keeps all that was drawn', () => {
  const suggestions = fill(SKETCH);
  expect(suggestions[0].meetsGoal).toBe(true);
  expect(suggestions[0].description).toMatch(
    /^Use pieces of \d, \d and \d; a fixed weight of \d; a wind of −\d; a slip threshold of \d+$/,
  );
  expect(Math.abs(runBots(parsed(suggestions[0].document), 300, 7).mixedRate - 0.85)).toBeLessThan(0.1);
  for (const { document } of suggestions) {
    expect(check(parsed(document)).findings).toEqual([]);
    expect(drawing(document)).toBe(drawing(SKETCH));
  }
});

test('every draw has a safe order and starts within its threshold', () => {
  const shapes = [
    SKETCH,
    { arm: { hooks: [-2, -1, 3] }, tray: tray(1, 1, 1, 1), decoys: 1 },
    {
      slipThreshold: 1,
      arm: { hooks: [-1, 1, 2] },
      tray: tray(1, 1, 1, 1, 1),
      looseArms: [{ hooks: [-1, 2] }, { hooks: [-1, 1] }],
    },
    {
      ...SKETCH,
      arm: {
        hooks: [-2, 1],
        arms: [
          { hook: 1, hooks: [-1, 2], wind: 1 },
          { hook: -2, hooks: [-1, 1], fixed: [{ hook: 1, weight: 1 }] },
        ],
      },
    },
  ];
  for (const shape of shapes) {
    const rng = new Rng(1);
    const draws = Array.from(
      { length: 150 },
      () => drawFill(shape, parsed(shape), rng, () => false) ?? [],
    ).flat();
    expect(draws.length).toBeGreaterThan(5);
    for (const drawn of draws) {
      const { metrics, findings } = check(parsed(drawn));
      expect(metrics.safeOrderRatio).toBeGreaterThan(0);
      expect(findings.map(({ code }) => code)).not.toContain('starts-tilted');
      expect(drawing(drawn)).toBe(drawing(shape));
    }
  }
});

test('frozen pieces, arms and threshold keep their numbers', () => {
  const sketch = { ...SKETCH, slipThreshold: 7, tray: SKETCH.tray.with(2, { weight: 4 }) };
  const suggestions = fill(sketch, { frozen: { fields: [['tray', 2], ['arm'], ['slipThreshold']] } });
  expect(suggestions).not.toEqual([]);
  for (const { document } of suggestions)
    expect(document).toMatchObject({ slipThreshold: 7, arm: sketch.arm, tray: [{}, {}, { weight: 4 }] });
});

test('weights are drawn for the steps of a "must solve" lesson', () => {
  const steps = [-3, 1, 2].map((hook, piece) => ({ piece, arm: 'root', hook }));
  const shape = {
    arm: { hooks: [-3, -2, -1, 1, 2, 3] },
    tray: tray(1, 1, 9),
    checks: [{ kind: 'order', steps }],
  };
  for (let seed = 0; seed < 10; seed++) {
    const drawn = drawFill(shape, parsed(shape), new Rng(seed), () => false);
    if (drawn) expect(check(parsed(drawn)).findings).toEqual([]);
  }
  expect(fill(shape)[0].findings).toEqual([]);
});

test('a shape that no weights can level gives nothing, and one too large to search is refused', () => {
  expect(fill({ ...SKETCH, arm: { hooks: [1, 2, 3] } })).toEqual([]);
  const search = searchFor(balance, vector(balance, 'too-many-placements'), {
    goal: 'fill',
    runs: 100,
    seed: 1,
  });
  expect(() => finish(search.run())).toThrow(/drawing has to change/);
});
