import { expect, test } from 'vitest';
import { Rng } from '../../../shared/base/rng';
import { balance } from '../../../shared/games/balance/playable';
import { generatedLevels } from '../../reference/generatedLevels';
import { check, parsed, tray, VECTORS } from '../balance/helpers';
import { addHook, disguised, likeness, scaled } from './disguises';

const compare = (a: object, b: object) => likeness('balance', a, b);
const vectors = VECTORS.map(({ level }) => level).filter((level) => balance.parse(level).level);
const generated = generatedLevels('balance', 150, 2);
const SEESAW = { slipThreshold: 6, arm: { hooks: [-1, 2] }, tray: tray(2, 1) };

test('each vector, with its locks, loose arms and cards, scores 1 in disguise', () => {
  const rng = new Rng(5);
  for (const level of vectors) expect(compare(level, disguised('balance', level, rng)).similarity).toBe(1);
});

test('scaling the weights, wind and threshold scores 1', () => {
  const rng = new Rng(6);
  const pairs = [...vectors, ...generated]
    .flatMap((level) => [2, 3].map((by) => [level, scaled(by)(level, rng)]))
    .filter(([, heavier]) => balance.parse(heavier).level);
  expect(pairs.length).toBeGreaterThan(10);
  for (const [level, heavier] of pairs) {
    expect(compare(level, heavier)).toMatchObject({ similarity: 1, passesBound: true });
  }
});

test('one more hook makes a near twin exactly when the solver finds no more solutions', () => {
  const rng = new Rng(7);
  const seen = new Set<number>();
  const small = vectors.filter((level) => check(parsed(level)).metrics.placements < 1e5);
  for (const level of [...small, ...generated]) {
    if (parsed(level).arm.hooks.length === 6) continue;
    const wider = addHook(level, rng);
    const [before, after] = [level, wider].map((one) => check(parsed(one)).metrics.solutions);
    const { similarity } = compare(level, disguised('balance', wider, rng));
    expect(similarity).toBe(before && before === after ? 0.97 : 0.5);
    seen.add(similarity);
  }
  expect(seen.size).toBe(2);
}, 30_000);

test.each([
  [{ arm: { hooks: [-1, 2, 3], locked: [3] } }, 1, 'The same mobile.'],
  [
    { arm: { hooks: [-2, 1] }, tray: tray(1, 2) },
    1,
    'The same mobile, mirrored and with the tray reordered.',
  ],
  [{ tray: tray(4, 2), slipThreshold: 13 }, 1, 'The same mobile, with every weight scaled.'],
  [{ arm: { hooks: [-1, 2, 3] } }, 0.97, 'The same solutions. They differ only in 1 unused hook.'],
  [{ slipThreshold: 0 }, 0.98, 'The same solutions. They differ only in the slip threshold.'],
  [
    { tray: [{ weight: 2, hidden: true }, { weight: 1 }] },
    0.98,
    'The same solutions. They differ only in which weights are hidden.',
  ],
])('%j scores %d: %s', (change, similarity, reason) => {
  expect(compare(SEESAW, { ...SEESAW, ...change })).toEqual({ similarity, reason, passesBound: true });
});

test('mirroring the arm without its wind or side card, or recolouring without the card, makes another puzzle', () => {
  const pieces = (...colors: string[]) => colors.map((color, i) => ({ weight: 2 - i, color }));
  const windy = (hooks: number[]) => ({ ...SEESAW, arm: { hooks, wind: 3 } });
  const carded = {
    ...SEESAW,
    tray: pieces('red', 'black'),
    cards: [{ kind: 'side', color: 'red', side: 'left' }],
  };
  expect(compare(windy([-2, -1]), windy([1, 2])).similarity).toBeLessThan(0.9);
  expect(compare(carded, { ...carded, arm: { hooks: [-2, 1] } }).similarity).toBeLessThan(0.9);
  expect(compare(carded, { ...carded, tray: pieces('black', 'red') }).similarity).toBeLessThan(0.9);
});
