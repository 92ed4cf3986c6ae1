import { expect, test } from 'vitest';
import type { Run } from '../../../shared/lab/run';
import { rowsOf } from '../../../shared/lab/table';
import { load } from './importing';

const HEAD = 'tester,type,at,level,result,progress\n';
const MONDAY = 'a,level_start,10,sun,,\na,level_end,20,sun,lost,0.5\na,level_start,30,sun,,\n';
const TUESDAY = 'a,level_end,40,sun,won,1\nb,level_start,50,Castle,,\n';

function attemptsIn({ run }: { run: Run | null }) {
  const levels = rowsOf(run!.imported!.levels);
  return rowsOf(run!.imported!.attempts).map((row) => [
    levels[Number(row.level) - 1].name,
    row.attempt_no,
    row.won,
    row.progress,
  ]);
}

const EXPECTED = [
  ['Sun', 1, 0, 0.5],
  ['Sun', 2, 1, 1],
  ['Castle', 1, null, null],
];

test.each([
  ['clean', HEAD + MONDAY + TUESDAY],
  [
    'with semicolons and decimal commas',
    (HEAD + MONDAY + TUESDAY).replaceAll(',', ';').replace('0.5', '0,5'),
  ],
  ['in UTF-16 with tabs', Buffer.from(`\uFEFF${HEAD}${MONDAY}${TUESDAY}`.replaceAll(',', '\t'), 'utf16le')],
  [
    'under a title',
    `My export\r\n\r\nUser ID,Event Name,Timestamp,LEVEL,Result,Progress\r\n${MONDAY}\r\n${TUESDAY}`,
  ],
  [
    'out of order',
    `${HEAD}a,LevelEnd,40,sun.json,Win,100%\n${MONDAY}b,level_start,50,collapse/castle.json,,\n`,
  ],
])('a CSV reads the same %s', (_, text) => {
  expect(attemptsIn(load([text]))).toEqual(EXPECTED);
});

test('exports that overlap, or split an attempt, count each event once in either order', () => {
  for (const [first, second] of [
    [MONDAY, TUESDAY],
    [MONDAY, MONDAY + TUESDAY],
    [TUESDAY, MONDAY],
  ]) {
    const both = load([HEAD + second, HEAD + first], load([HEAD + first]).run);
    expect(attemptsIn(both)).toEqual(EXPECTED);
    expect(both.reports.map(({ status }) => status)).toEqual(['imported', 'duplicate']);
  }
});

test('rows that are alike are separate attempts, and another fingerprint is an older version', () => {
  const { run } = load([
    'tester,type,level,result,fingerprint\na,level_end,sun,lost,\na,level_end,sun,lost,\nb,level_end,sun,won,0123\n',
  ]);
  expect(rowsOf(run!.imported!.attempts).map((row) => [row.attempt_no, row.older_version])).toEqual([
    [1, 0],
    [2, 0],
    [1, 1],
  ]);
});

test.each([
  [`${HEAD}a,level_end,1,sun,maybe,`, /Line 2, column "result" is "maybe"; it must be won or lost/],
  [
    `${HEAD}a,level_start,1,3,,`,
    /Line 2, column "level" is "3", which could be a level of mosaic or collapse/,
  ],
  [`${HEAD}a,level_end,1,sun,won,80`, /"progress" is "80"; it must be from 0 to 1/],
  ['name,price\nbread,2', /There is no column "tester"/],
  ['<!doctype html>', /perhaps the playtest itself/],
  ['{"format":2,"kind":"levelwright-results"}', /newer version/],
  ['', /empty/],
])('%j is refused with its cause', (text, message) => {
  expect(load([text])).toMatchObject({
    run: null,
    reports: [{ status: 'refused', message: expect.stringMatching(message) }],
  });
});

test('scores stay scores as a data frame writes them', () => {
  const rows = ['7.0', 'NaN', '10'].map((answer, i) => `p${i},questionnaire,,fun,${answer}`);
  const { run } = load([`user_id,event,level,question,answer\n${rows.join('\n')}`]);
  expect(rowsOf(run!.imported!.answers).map(({ score }) => score)).toEqual([7, 10]);
});
