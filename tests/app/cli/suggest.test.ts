import { expect, test } from 'vitest';
import { folderWith } from './harness';

/** So small that the search ends by itself, long before its time. */
const SMALL = {
  game: 'collapse',
  role: 'tutorial',
  moves: 1,
  buttons: [{ color: 'R', count: 2 }],
  rows: ['RB'],
};

test('suggest prints whole levels that pass check, and leaves the file alone', () => {
  const folder = folderWith({ 'a.json': SMALL });
  const result = folder.run('suggest a.json --seconds 600 --freeze r1c1,buttons.0 --json');
  expect(result.status).toBe(0);
  expect(result.json()).toMatchObject({
    goal: 'solvable',
    exhausted: true,
    suggestions: [{ level: { ...SMALL, rows: ['RR'] }, metrics: { winningOrders: 1 }, findings: [] }],
  });
  expect(JSON.parse(folder.read('a.json'))).toEqual(SMALL);
  folder.write('b.json', result.json().suggestions[0].level);
  expect(folder.run('check b.json').status).toBe(0);
});

test('suggest says so when it finds nothing', () => {
  const { status, stdout } = folderWith({ 'a.json': SMALL }).run(
    'suggest a.json --seconds 600 --target 0,8 --freeze r1',
  );
  expect(stdout).toContain('reach a bot result of 80%');
  expect(stdout).toMatch(/Tried \d+ edits.*found nothing/);
  expect(status).toBe(1);
});

test.each([
  ['a.json --target 80', 2, 'a percentage such as 80%'],
  ['a.json --freeze r2c1', 2, 'it has 1 row'],
  ['a.json --freeze button.0', 2, 'no field "button"'],
  ['a.json --variation 2', 2, 'needs --goal fill'],
  ['invalid.json', 1, 'only for a valid level'],
])('suggest %s is refused', (command, status, message) => {
  const result = folderWith({ 'a.json': SMALL, 'invalid.json': { ...SMALL, moves: 0 } }).run(
    `suggest ${command}`,
  );
  expect(result.stderr).toContain(message);
  expect(result.status).toBe(status);
});

test('--goal fill --write stores a level that passes, with its report', () => {
  const folder = folderWith({ 'a.json': { ...SMALL, target: 1, note: 'Kept.' }, 'broken.json': '{' });
  const result = folder.run('suggest a.json --goal fill --seconds 1 --variation 3 --write --json');
  expect(result.json()).toMatchObject({ goal: 'fill', written: true });
  expect(JSON.parse(folder.read('a.json'))).toMatchObject({
    ...result.json().suggestions[0].level,
    note: 'Kept.',
  });
  expect(folder.run('check a.json --strict').status).toBe(0);
});

test('--write leaves the file alone when nothing meets the goal', () => {
  const level = { ...SMALL, target: 0.5 };
  const folder = folderWith({ 'a.json': level });
  const { status, stdout } = folder.run('suggest a.json --goal fill --freeze buttons --seconds 600 --write');
  expect(stdout).toContain('None meets the goal, so the file is unchanged.');
  expect(status).toBe(1);
  expect(JSON.parse(folder.read('a.json'))).toEqual(level);
});
