import { afterEach, expect, test, vi } from 'vitest';
import { rowsOf } from '../../../shared/lab/table';
import { load, outcomes, sample } from './importing';

const LOST_THEN_WON = ['Sun 1 lost', 'Sun 2 won'];
const newestFirst = (columns: string, won: string, lost: string) =>
  `user_id,event,level,result,${columns}\na,level_end,sun,won,${won}\na,level_end,sun,lost,${lost}\n`;
const ISO = newestFirst('at', '2026-03-14T13:05:00Z', '2026-03-14T11:00:00Z');

test.each(['us-dates', 'time-is-duration', 'attempt-repeats'])('%s.csv is lost, then won', (name) => {
  expect(outcomes(load([sample(name)]))).toEqual(['Birdhouse 1 lost', 'Birdhouse 2 won']);
});

test.each([
  ['timestamp', '3/14/2026 13:05', '3/14/2026 11:00'],
  ['timestamp', '14/03/2026 13:05:00', '14/03/2026 11:00:00'],
  ['timestamp', '14.03.26 13:05', '14.03.26 11:00'],
  ['timestamp', '3/14/26 1:05 PM', '3/14/26 11:00 AM'],
  ['timestamp', '"March 14, 2026 at 1:05:00\u202fp.m."', '"March 14th, 2026 at 11:00:00 a.m."'],
  ['timestamp', '14-MAR-26 13:05', '14-Mar-2026 11:00'],
  [
    'timestamp',
    '"Sat, 14 Mar 2026 13:05:00 GMT"',
    'Sat Mar 14 2026 12:00:00 GMT+0100 (Central European Time)',
  ],
  ['timestamp', '2026-03-14 08:05:00.000000-05', '2026-03-14 11:00:00 UTC'],
  ['timestamp', '2026/3/14 13:05', '20260314T110000Z'],
  ['timestamp', '1773493500', '1773486000'],
  ['timestamp', '1773493500000', '"1,773,486,000,000"'],
  ['event_timestamp', '1773493500000000', '1773486000000000'],
  ['timestamp', '46095.5451389', '46095.4583333'],
  ['Date,Time', '14/03/2026,1:05 PM', '14/03/2026,11:00 AM'],
  ['time,date', '13:05:00,2026-03-14 00:00:00', '11:00:00,2026-03-14 00:00:00'],
  ['time,timestamp', '5,2026-03-14 13:05', '90,2026-03-14 11:00'],
  ['date,time', '46095,13:05', '46095,11:00'],
  ['event_date,time', '20260314,13:05', '20260314,11:00'],
  ['created_at', '2026-03-14 13:05', '2026-03-14 11:00'],
])('%s of %s orders a newest-first log, and is the same time as in ISO', (columns, won, lost) => {
  const first = load([newestFirst(columns, won, lost)]);
  expect(outcomes(first)).toEqual(LOST_THEN_WON);
  expect(load([ISO], first.run).reports).toMatchObject([{ status: 'duplicate', repeats: 2 }]);
});

test('day order is settled from the whole column, and asked only if it changes a player’s order', () => {
  const open = newestFirst('at', '02/03/2026 10:00', '03/02/2026 10:00');
  expect(load([open]).reports).toMatchObject([{ status: 'refused', ask: { choice: 'dates' } }]);
  expect(outcomes(load([open], null, { dates: 'day-first' }))).toEqual(LOST_THEN_WON);
  expect(outcomes(load([open], null, { dates: 'month-first' }))).toEqual(['Sun 1 won', 'Sun 2 lost']);
  expect(outcomes(load([`${open}b,level_end,sun,won,13/02/2026 10:00`]))).toEqual([
    ...LOST_THEN_WON,
    'Sun 1 won',
  ]);
  expect(outcomes(load([newestFirst('at', '03/04/2026', '03/02/2026')]))).toEqual(LOST_THEN_WON);

  const [head, won, lost] = open.split('\n');
  const { run } = load([`${head}\n${won}`]);
  expect(load([`${head}\n${lost}`], run).reports[0].ask?.choice).toBe('dates');
  expect(outcomes(load([`${head}\n${lost}`], run, { dates: 'day-first' }))).toEqual(LOST_THEN_WON);
});

afterEach(() => void vi.unstubAllEnvs());

test.each(['America/New_York', 'Pacific/Apia'])('the machine’s zone, %s, changes nothing', (zone) => {
  vi.stubEnv('TZ', zone);
  // New York's clocks skipped 2:30 on that day.
  const local = load([newestFirst('at', '2026-03-08 03:10', '2026-03-08 02:30')]);
  expect(outcomes(local)).toEqual(LOST_THEN_WON);
  expect(load([newestFirst('at', '1772939400', '1772937000')], local.run).reports[0].status).toBe(
    'duplicate',
  );
});

test('rows with equal times in a newest-first log go by whole attempts or ids, or else it asks', () => {
  const log = (rows: string) => `user_id,event,level,result,at\n${rows}`;
  const ends = log(
    'a,level_end,sun,won,3/14/2026 10:05\na,level_end,sun,lost,3/14/2026 10:05\na,level_end,castle,won,3/14/2026 10:00',
  );
  expect(load([ends]).reports[0].ask?.choice).toBe('order');
  expect(outcomes(load([ends], null, { order: 'newest-first' }))).toEqual(['Castle 1 won', ...LOST_THEN_WON]);
  const whole = log(
    [
      'end,sun,won,3/14/2026 10:05',
      'start,sun,,3/14/2026 10:05',
      'end,sun,lost,3/14/2026 10:04',
      'start,sun,,3/14/2026 10:04',
    ]
      .map((row) => `a,level_${row}\n`)
      .join(''),
  );
  expect(outcomes(load([whole]))).toEqual(LOST_THEN_WON);
});

test('a lone column "time" asks if it would change the order', () => {
  const text = 'user_id,level,result,time\na,sun,lost,95\na,sun,won,0:40\n';
  expect(load([text.replace('0:40', '40')]).reports[0].ask?.choice).toBe('time');
  const { run } = load([text], null, { time: 'duration' });
  expect(rowsOf(run!.imported!.attempts)).toMatchObject([
    { won: 0, duration: 95 },
    { won: 1, duration: 40 },
  ]);
});

test.each(['0:01:12', '00:01:12.000', '1:12', '1m 12s', '72 s', 'PT1M12S', '12:01:12 AM', '72'])(
  'the duration %s is 72 seconds',
  (text) => {
    const { run } = load([`player,level,won,duration\na,sun,yes,${text}`]);
    expect(rowsOf(run!.imported!.attempts)[0].duration).toBe(72);
  },
);

test('a plain sheet has one attempt for each row, in any order', () => {
  const sheet = load([sample('one-row-per-attempt')]);
  expect(outcomes(sheet)).toEqual(
    [0, 1].flatMap(() => ['Tulip', 'Sun', 'Cherries', 'Apple'].map((name) => `${name} 1 won`)),
  );
  expect(outcomes(load(['Player,Level,Attempt,Result\na,sun,2,gave up\na,sun,1,lost']))).toEqual([
    'Sun 2 quit',
    'Sun 1 lost',
  ]);
});

test.each([
  [newestFirst('at', 'yesterday', '2026-03-14'), /Line 2, column "at" is "yesterday"; it must be a date/],
  [newestFirst('at', '14/03/2026', '03/15/2026'), /Line 3.*same order in every row/],
  [newestFirst('at', '1.77349E+12', '1.77349E+12'), /a spreadsheet rounded the times/],
  [newestFirst('at', '26-04-02', '26-03-14'), /four digits for the year/],
  [
    newestFirst('sent,seen', '2026-03-02,2026-03-02', '2026-03-01,2026-03-03'),
    /"sent" and "seen" hold dates/,
  ],
  ['player,level,won\nNULL,sun,yes', /"NULL"; it must be the id of a player/],
  ['player,level,attempts,won\na,sun,3,yes', /sums up several attempts/],
])('%j is refused with its cause', (text, message) => {
  expect(load([text]).reports).toMatchObject([
    { status: 'refused', message: expect.stringMatching(message) },
  ]);
});
