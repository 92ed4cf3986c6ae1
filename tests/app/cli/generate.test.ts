import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folderWith } from './harness';

const ARCH = {
  game: 'collapse',
  name: 'Arch',
  moves: 3,
  buttons: [],
  rows: ['..R..', '.RBR.', 'RBYBR', 'YY.YY'],
};

test('generate writes checked levels, the same on any threads, and replaces no file', () => {
  const project = folderWith({ 'in/arch.json': ARCH, 'a/Arch-1.json': 'mine' });
  const { status, json } = project.run(
    'generate in/arch.json --count 2 --shortest 3..4 --out a --jobs 2 --json',
  );
  expect([status, json().end]).toEqual([0, 'enough']);
  expect(json().levels.map(({ file, name }: Record<string, string>) => [file, name])).toEqual([
    ['a/arch-2.json', 'Arch 2'],
    ['a/arch-3.json', 'Arch 3'],
  ]);
  expect(project.read('a/Arch-1.json')).toBe('mine');
  expect(project.run('check a/arch-2.json a/arch-3.json').status).toBe(0);

  const again = 'generate in/arch.json --count 2 --shortest 3..4 --out b --jobs 1';
  expect(project.run(again).stdout).toContain('Wrote 2 levels with a shortest win of 3 to 4 moves.');
  expect(project.read('b/arch-2.json')).toBe(project.read('a/arch-3.json').replace('Arch 3', 'Arch 2'));
  project.run(again);
  expect(readdirSync(join(project.path, 'b'))).toHaveLength(4);
  expect(project.run('twins b in --json').json().pairs).toEqual([]);
});

test('too few is said plainly and fails, and unusable arguments are refused before any search', () => {
  const project = folderWith({ 'arch.json': ARCH, 'bad.json': { ...ARCH, rows: 3 } });
  const short = project.run('generate arch.json --count 3 --shortest 90..99 --out new --seconds 0.3');
  expect([short.status, project.has('new')]).toEqual([1, false]);
  expect(short.stderr).toContain('Found none of the 3 levels asked for');
  expect(short.stdout).not.toContain('Tried 0');
  for (const [args, status, words] of [
    ['arch.json --out new', 2, 'Give a goal'],
    ['arch.json --out new --shortest 9..3', 2, 'such as 12..20'],
    ['arch.json --out new --shortest 3 --target 50%', 2, 'cannot be used with'],
    ['arch.json --out bad.json/new --shortest 3', 2, 'is a file, not a folder'],
    ['arch.json --out new --shortest 3 --freeze r9', 2, 'it has 4 rows'],
    ['bad.json --out new --shortest 3', 1, 'is not one'],
  ] as const) {
    const refused = project.run(`generate --count 1 ${args}`);
    expect([refused.status, refused.stderr]).toEqual([status, expect.stringContaining(words)]);
  }
});
