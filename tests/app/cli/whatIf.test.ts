import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from './harness';

const sample = (file: string) => readFileSync(`levels/${file}.json`, 'utf8');

test('each cell has the metrics that check gives for the painted level, and the file stays as it is', () => {
  const text = sample('collapse/castle');
  const project = folderWith({ 'castle.json': text });
  const { status, json } = project.run('what-if castle.json --piece R --json --jobs 2');
  const { cells } = json();
  const level = JSON.parse(text);
  expect(status).toBe(0);
  expect(cells).toHaveLength(level.rows.join('').length);
  expect(project.read('castle.json')).toBe(text);

  const { x, y, metrics } = cells.find(({ effect }: { effect: string }) => effect === 'easier');
  level.rows[y] = level.rows[y].slice(0, x) + 'R' + level.rows[y].slice(x + 1);
  project.write('painted.json', level);
  expect(project.run('check painted.json --json').json().levels[0].metrics).toEqual(metrics);
  expect(project.run('what-if castle.json --piece red --jobs 1').stdout).toContain(
    `row ${y + 1}, column ${x + 1}  easier`,
  );
});

test('a mobile is mapped by hook', () => {
  const { cells } = folderWith({ 'comet.json': sample('balance/comet') })
    .run('what-if comet.json --piece 2 --json --jobs 1')
    .json();
  expect(cells[1]).toMatchObject({ x: -2, y: 0, arm: 'root', hook: -2, effect: 'harder' });
});

test.each([
  ['castle.json --piece Q', 'There is no piece "Q". Give R (Red),'],
  ['castle.json --piece R --layer kinds', 'Give S (Steel),'],
  ['castle.json --piece R --layer floor', 'There is no layer "floor". Give rows or kinds.'],
  ['castle.json --piece R --direction up', 'Red cannot face up.'],
  ['. --piece R', 'is a folder'],
])('what-if %s is refused with the cause', (args, message) => {
  const { status, stderr } = folderWith({ 'castle.json': sample('collapse/castle') }).run(`what-if ${args}`);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});
