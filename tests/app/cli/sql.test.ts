import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { databaseOf } from '../../../shared/lab/files/database';
import { smallRun } from '../../shared/lab/smallRun';
import { folderWith } from './harness';

const ENDLESS = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)';
const database = Buffer.from(await databaseOf(smallRun()));

function runFolder() {
  const folder = folderWith({ 'out/run.sqlite': database });
  const sql = (...words: string[]) => folder.run(['sql', 'out/run.sqlite', ...words]);
  return { ...folder, sql };
}

test('prints a table or JSON, or writes a CSV file in which a formula stays text', () => {
  const { sql, read } = runFolder();
  const query = 'SELECT name, target, 1 / 3.0 AS third FROM levels WHERE level = 1;';
  expect(sql(query).stdout).toMatch(/^name +target +third\n.*\n=1\+1 +0\.3333\n\n1 row\n$/);
  expect(JSON.parse(sql(query, '--json').stdout)).toEqual({
    columns: ['name', 'target', 'third'],
    rows: [['=1+1', null, 1 / 3]],
  });
  sql(query, '--csv', 'result.csv');
  expect(read('result.csv')).toBe(`\uFEFFname,target,third\r\n'=1+1,,${1 / 3}\r\n`);
});

test('lists the tables of a folder, and runs a ready-made query on two runs', async () => {
  const { run, write } = runFolder();
  expect(run('sql out').stdout).toMatch(/levels +level, file, name[^]*funnel +Where players are lost/);
  expect(run('sql out --ready two-runs').stderr).toContain('name one with --with');
  write('other/run.sqlite', Buffer.from(await databaseOf(smallRun(5))));
  const { columns, rows } = run('sql out --ready two-runs --with other --json').json();
  expect(['drop_off', 'other_drop_off'].map((name) => rows[1][columns.indexOf(name)])).toEqual([
    3 / 6,
    2 / 5,
  ]);
});

test('a bad query, a write and a runaway each end with a message, and leave the file alone', () => {
  const { sql, path, has } = runFolder();
  for (const [words, message] of [
    [['SELECT nam FROM levels'], 'no such column: nam. The table levels has level, file, name,'],
    [['DROP TABLE levels'], 'A run is read-only'],
    [
      [`${ENDLESS} SELECT count(*) FROM n`, '--seconds', '1', '--csv', 'n.csv'],
      'The query was stopped after 1 second.',
    ],
  ] as const) {
    const { status, stdout, stderr } = sql(...words);
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain(message);
  }
  expect(has('n.csv')).toBe(false);
  expect(readFileSync(join(path, 'out/run.sqlite')).equals(database)).toBe(true);
});

test('a file that is missing, or is no database, is named', () => {
  const { run } = folderWith({ 'players.csv': 'a,b\n1,2\n' });
  expect(run('sql players.csv').stderr).toContain('players.csv: This is not a SQLite database');
  expect(run('sql gone.sqlite').stderr).toContain('gone.sqlite cannot be read');
});
