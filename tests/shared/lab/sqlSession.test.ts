import { expect, test } from 'vitest';
import { databaseOf } from '../../../shared/lab/files/database';
import { SqlSession } from '../../../shared/lab/sql/session';
import { smallRun } from './smallRun';

const session = await SqlSession.open(await databaseOf(smallRun()));
const ENDLESS = 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)';

test.each([
  ['  -- nothing\n', 'The query is empty.'],
  ['SELEC 1', 'near "SELEC": syntax error'],
  ['SELECT (1', 'It ends too soon'],
  ['SELECT * FROM level', 'no such table: level. The tables are players, attempts, levels and run.'],
  ['SELECT 1; DELETE FROM players', 'more than one query'],
  ['/* tidy */ delete from players', 'read-only'],
  ['WITH one AS (SELECT 1) DELETE FROM players', 'read-only'],
  ['PRAGMA query_only = OFF', 'read-only'],
  ["ATTACH 'other.db' AS other", 'read-only'],
  [`${ENDLESS} SELECT i, printf('%.100000c', 'x') FROM n`, 'its result is too large'],
])('%j is refused, and the next query still sees every row', (sql, message) => {
  expect(() => session.query(sql)).toThrow(message);
  expect(session.query('SELECT count(*) FROM players').rows).toEqual([[6]]);
});

test('a pragma that is applied as it is read does not open the copy for writing', () => {
  session.query('EXPLAIN PRAGMA query_only = OFF');
  expect(() => session.query('WITH one AS (SELECT 1) DELETE FROM players')).toThrow('read-only');
});

test('comments, semicolons and accents do not make one query into two', () => {
  expect(session.query("-- first\nSELECT 'é;😀' AS a; -- last; really").rows).toEqual([['é;😀']]);
});

test('a limit on rows cuts an endless result short, and says so', () => {
  expect(session.query(`${ENDLESS} SELECT i FROM n`, 2)).toEqual({
    columns: ['i'],
    rows: [[1], [2]],
    hasMore: true,
  });
  expect(session.query('SELECT level FROM levels', 2).hasMore).toBe(false);
});
