import { createHash } from 'node:crypto';
import { readFileSync, rmSync, utimesSync } from 'node:fs';
import { basename } from 'node:path';
import { beforeEach, expect, test, vi } from 'vitest';
import { AnswerStore } from '../../app/disk/answerStore';
import { sourceHash } from '../../scripts/sourceHash';
import { answerKey, isWorthKeeping } from '../../shared/check/answers';
import { uninspectable } from '../../shared/check/inspect';
import { BUILT_IN_GAMES } from '../../shared/games/registry';
import { faultFinding } from '../../shared/userGames/check';
import { run } from './cli/harness';
import { folderWith } from './fixtures';

const keyOf = (text: unknown) => `a${createHash('sha256').update(String(text)).digest('hex').slice(1)}`;
const fileOf = (key: string) => `answers/a/${key}`;

beforeEach(() => {
  vi.stubEnv('LEVELWRIGHT_ANSWERS', undefined);
  return () => void vi.unstubAllEnvs();
});

test('an answer that is cut short, changed or under another key counts as none', async () => {
  const home = folderWith();
  const store = new AnswerStore(home.root);
  const [key, other] = [keyOf(1), keyOf(2)];
  await store.write(key, { shortest: 27, name: 'é' });
  expect(await store.read(key)).toEqual({ shortest: 27, name: 'é' });
  const whole = readFileSync(home.path(fileOf(key)));
  home.write(fileOf(other), whole);
  expect(await store.read(other)).toBeNull();
  for (let at = 0; at < whole.length; at += 3) {
    for (const damaged of [whole.subarray(0, at), whole.map((byte, i) => (i === at ? byte ^ 1 : byte))]) {
      home.write(fileOf(key), damaged);
      expect(await store.read(key)).toBeNull();
    }
  }
});

test('the store keeps to its size, drops what was used longest ago, and leaves other files alone', async () => {
  const home = folderWith({ 'answers/a/notes.txt': 'mine' });
  const [one, two] = [1, 2].map(() => new AnswerStore(home.root, 16 * 16 * 4096));
  for (let i = 0; i < 40; i++) {
    await Promise.all([one.write(keyOf(i), { i }), two.write(keyOf(i), { i })]);
    utimesSync(home.path(fileOf(keyOf(i))), i, i);
    expect(await two.read(keyOf(0))).toEqual({ i: 0 });
    expect(home.files().length).toBeLessThanOrEqual(17);
  }
  await one.write(keyOf('large'), { text: 'x'.repeat(20_000) });
  const kept = await Promise.all([1, 39, 'large'].map((name) => one.read(keyOf(name))));
  expect([kept, home.text('answers/a/notes.txt')]).toEqual([[null, { i: 39 }, null], 'mine']);
});

test('a data folder that cannot be written does no harm, and is used again once it can', async () => {
  const home = folderWith({ answers: 'not a folder' });
  const store = new AnswerStore(home.root);
  await store.write(keyOf(1), {});
  expect(await store.read(keyOf(1))).toBeNull();
  rmSync(home.path('answers'));
  await store.write(keyOf(1), {});
  expect(await store.read(keyOf(1))).toEqual({});
});

test('the key follows the level, the game’s file, the depth and the product’s code, and not the report', () => {
  const source = { id: 'own', file: 'games/own.ts', version: 1, revision: 1, trusted: true };
  const game = (change = {}) => ({ ...BUILT_IN_GAMES[0], source: { ...source, ...change } });
  const level = { rows: ['R'], moves: 3 };
  const key = answerKey('build', game(), level, 'deep');
  const others = [
    answerKey('next build', game(), level, 'deep'),
    answerKey('build', game(), level, 'quick'),
    ...[{ moves: 4 }, { role: 'boss' }, { mvoes: 3 }].map((change) =>
      answerKey('build', game(), { ...level, ...change }, 'deep'),
    ),
    ...[{ revision: 2 }, { trusted: false }, { puzzler: { skill: 1 } }, { later: 1 }].map((change) =>
      answerKey('build', game(change), level, 'deep'),
    ),
  ];
  expect(new Set([key, ...others]).size).toBe(others.length + 1);
  const report = { fingerprint: '0'.repeat(16), runs: 1 };
  expect(answerKey('build', game({ code: '', art: {} }), { ...level, report }, 'deep')).toBe(key);
  expect(answerKey('build', game(), { moves: Infinity }, 'deep')).toBeUndefined();

  const product = folderWith({ 'shared/games/solver.ts': 'one' });
  const before = sourceHash(product.root);
  product.write('shared/games/solver.ts', 'two');
  expect(sourceHash(product.root)).not.toBe(before);
});

test('a game’s fault is never kept, nor an answer that JSON would change', () => {
  const withMetrics = (metrics: object) => ({ ...uninspectable([]), metrics });
  expect(isWorthKeeping(withMetrics({ a: [1, null], b: undefined }))).toBe(true);
  for (const value of [Infinity, NaN, -0, new Uint8Array(1), [undefined], new Map()])
    expect(isWorthKeeping(withMetrics({ value }))).toBe(false);
  expect(isWorthKeeping(uninspectable([faultFinding('It did not finish.')]))).toBe(false);
});

test('check prints the same from stored, damaged and no answers, and does use them', async () => {
  const home = folderWith();
  vi.stubEnv('LEVELWRIGHT_HOME', home.root);
  const check = () =>
    run('tests/fixtures/samples', 'check collapse/torii.json balance/two-kites.json mosaic/sun.json --json')
      .stdout;
  const fresh = check();
  expect([home.files().length, check()]).toEqual([3, fresh]);

  const store = new AnswerStore(home.root);
  const key = basename(home.files()[0]);
  await store.write(key, { ...(await store.read(key)), findings: [faultFinding('Planted.')] });
  expect(check()).toContain('Planted.');
  vi.stubEnv('LEVELWRIGHT_ANSWERS', 'off');
  expect(check()).toBe(fresh);
  vi.stubEnv('LEVELWRIGHT_ANSWERS', undefined);
  for (const file of home.files())
    home.write(file, home.text(file).replace('"playable":true', '"playable":1234'));
  expect(check()).toBe(fresh);
});

test('simulate takes its levels’ checks from the answers that check stored', async () => {
  const home = folderWith();
  vi.stubEnv('LEVELWRIGHT_HOME', home.root);
  run('tests/fixtures/samples', 'check collapse/torii.json');
  const store = new AnswerStore(home.root);
  const key = basename(home.files()[0]);
  await store.write(key, { ...(await store.read(key)), findings: [faultFinding('Planted.')] });
  const { stderr } = run('tests/fixtures/samples', `simulate collapse --players 2 --out ${home.path('run')}`);
  expect(stderr).toMatch(/torii.json: It is played, but has an error: Planted/);
});
