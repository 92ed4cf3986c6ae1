import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { canonicalJson } from '../../shared/base/json';
import { checkDirector } from '../../shared/directors/file';
import { parseObject } from '../../shared/level/parseJson';
import { folderWith } from './cli/harness';
import { workspaceWith } from './fixtures';

const OLD = readFileSync('tests/fixtures/directors-format-1/unsorted.jsonc', 'utf8');
const RELEASED_ROWS = JSON.parse(
  readFileSync('tests/fixtures/directors-format-1/unsorted-rows.json', 'utf8'),
).rows;
const commentsIn = (text: string) => text.match(/\/\/.*|\/\*.*?\*\//g);

test('--upgrade keeps the comments, and the sorted file gives the rows that the release gave', () => {
  const { run, read, write } = folderWith({ 'd.json': OLD });
  expect(run('direct d.json --upgrade --json').json()).toEqual({ file: 'd.json', upgraded: true });
  expect(commentsIn(read('d.json'))).toEqual(commentsIn(OLD));
  const { value } = parseObject(read('d.json')) as { value: object };
  expect(value).toMatchObject({ format: 2 });
  write('d.json', canonicalJson(value));
  expect(run('direct d.json --upgrade').stdout).toContain('up to date');
  expect(run('direct d.json --table --json').json().rows).toEqual(RELEASED_ROWS);
});

test.each([
  ['an edit in the form', (document) => checkDirector(document).document],
  ['a draft in format 1', (document) => document],
])('saving %s upgrades the file, which opens and saves again', async (_name, opened) => {
  const file = 'directors/d.json';
  const { workspace, disk } = await workspaceWith({ [file]: OLD });
  const [old] = (await workspace.documents.list('directors')).files;
  const saved = await workspace.documents.save(file, { ...opened(old.document), window: 3 }, old.revision);
  expect(checkDirector(saved.document!).document).toEqual({
    ...checkDirector(old.document!).document,
    window: 3,
  });
  expect(saved.document).toMatchObject({ format: 2, outputs: [{ name: 'speed' }, { name: 'change' }] });
  expect(commentsIn(disk.text(file))).toEqual(commentsIn(OLD));
  const before = disk.text(file);
  await workspace.documents.save(file, { ...saved.document, window: 4 }, saved.revision);
  expect(disk.text(file)).toBe(before.replace('"window": 3', '"window": 4'));
});
