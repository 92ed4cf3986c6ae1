import { readFileSync } from 'node:fs';
import { parse } from 'acorn';
import { transform } from 'sucrase';
import { expect, test } from 'vitest';
import { withExactPowers } from '../../app/games/exactMath';
import { versionsOf } from '../../app/games/versions';

const treeOf = (code) => parse(code, { ecmaVersion: 'latest', sourceType: 'module' });

test.each([
  ['a ** b ** 2', 512, 2],
  ['(a ** b) ** 2 + (-a) ** (b)', 56, 3],
  ['a /** twice */ ** // so\n b', 8, 1],
  ['(a **= b ** 1, a)', 8, 2],
  ['([a, b][a++ - 2] **= 2, a)', 3, 0],
])('%j is worked out with the exact power', (code, value, calls) => {
  let made = 0;
  const run = new Function('a', 'b', '$lwPow', `return (${withExactPowers(code, treeOf(code))})`);
  expect([run(2, 3, (a, b) => (made++, a ** b)), made]).toEqual([value, calls]);
});

const TIMING = readFileSync('starters/games/timing.ts', 'utf8');
function versionOf(text) {
  const { code } = transform(text, { transforms: ['typescript'], disableESTransforms: true });
  return versionsOf([{ text, tree: treeOf(code) }]).version;
}

test.each([
  ['the background', '#141B3D', '#000000', true],
  ['draw', "'Missed'", "'Oops'", true],
  ['a function that only draw uses', 'length: 36', 'length: 12', true],
  ['a new sprite', 'sprites: { sky', "sprites: { moon: 'moon.svg', sky", true],
  ['a function that the rules use too', '0.6 * lean', '0.7 * lean', false],
  ['a constant that the rules use too', 'SECONDS = 60', 'SECONDS = 50', false],
  ['a constant that does something', 'type Spark', 'const unused = (PACE.P = 9);\ntype Spark', false],
  ['a bot', '0.55 * errorRate', '0.5 * errorRate', false],
])('a game in real time after a change to %s', (_, from, to, isSame) => {
  expect(TIMING).toContain(from);
  expect(versionOf(TIMING.replace(from, to)) === versionOf(TIMING)).toBe(isSame);
});
