import { expect, test } from 'vitest';
import { generatedLevels } from '../../reference/generatedLevels';
import { folderWith } from './harness';

const [pattern, other] = generatedLevels('mosaic', 2, 1);
const LEVELS = {
  'a/one.json': pattern,
  'a/other.json': other,
  'a/lesson.json': { ...pattern, role: 'tutorial' },
  'b/two.json': { ...pattern, name: 'Copy', moves: 40 },
};

test('twins lists pairs across folders, as JSON or as a table', () => {
  const folder = folderWith(LEVELS);
  const result = folder.run('twins a b a/one.json --json');
  expect(result.status).toBe(0);
  expect(result.json().pairs).toEqual([
    { a: 'a/one.json', b: 'b/two.json', similarity: 1, reason: expect.stringContaining('The same pattern') },
  ]);
  const { stdout } = folder.run('twins .');
  expect(stdout).toMatch(/a\/one\.json +b\/two\.json +100% +The same pattern/);
  expect(stdout).toContain('1 pair of twins among 3 levels. Left out: 1 tutorial.');
  expect(folder.run('twins a').stdout).toBe('No twins among 2 levels. Left out: 1 tutorial.\n');
});

test.each([
  ['invalid-level', { game: 'collapse', moves: 0 }, 1],
  ['unreadable', '{ "rows": ', 2],
])('a file that is %s is named, and the rest are still compared', (code, content, status) => {
  const folder = folderWith({ ...LEVELS, 'a/bad.json': content });
  const result = folder.run('twins . --json');
  expect(result.status).toBe(status);
  expect(result.json()).toMatchObject({
    pairs: [{ a: 'a/one.json' }],
    skipped: [{ file: 'a/bad.json', findings: [{ code }] }],
  });
  expect(folder.run('twins .').stdout).toContain('a/bad.json');
});
