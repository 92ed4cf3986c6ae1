import { expect, test } from 'vitest';
import { campaignFindings } from '../../../shared/campaign/findings';
import { curveCsv, curveOf } from '../../../shared/campaign/curve';
import type { Report } from '../../../shared/check/report';
import type { LevelRow } from '../../../shared/check/table';
import type { CampaignFile } from '../../../shared/api/protocol';
import type { Game, Role } from '../../../shared/core/game';
import { wilson } from '../../../shared/stats/wilson';
import { IRON_SPAN } from '../level/fixtures';
import { game, measured, rowOf, unreadableRow } from '../check/helpers';

const PLAIN = rowOf({ ...IRON_SPAN, kinds: undefined });
/** Its bot result is whatever a test puts in the report. */
const scripted: Game = {
  ...game,
  bots: {
    ...game.bots,
    judge: ({ profiles }) => ({ result: { label: 'Wins', ...profiles.all }, tolerance: 0, checks: [] }),
  },
};

function level(name: string, role: Role, rate: number, runs = 1000): LevelRow {
  const report = { fingerprint: PLAIN.inspection.fingerprint, profiles: { all: wilson(rate * runs, runs) } };
  const document = { ...PLAIN.document, name: name.toUpperCase(), role };
  return { ...PLAIN, file: name, game: scripted, document, report: report as unknown as Report };
}
const stale = (row: LevelRow) => ({ ...row, report: { ...row.report!, fingerprint: 'old' } });
const campaign = (...chapters: string[][]): CampaignFile => ({
  folder: '',
  game: game.id,
  name: 'Tour',
  chapters: chapters.map((files, i) => ({ name: `Part ${i + 1}`, files })),
});
const found = (rows: LevelRow[], listed = campaign(rows.map(({ file }) => file))) =>
  campaignFindings(listed, rows, []).map(({ code, files }) => `${code} ${files.join(' ')}`);

test('a regular level is harder than its finale only beyond sampling error', () => {
  const finale = level('f', 'finale', 0.6);
  expect(campaignFindings(campaign(['a', 'f']), [level('a', 'regular', 0.5), finale], [])).toMatchObject([
    {
      code: 'harder-than-finale',
      files: ['a', 'f'],
      message: expect.stringMatching(/"A".*"F".*50% against 60%/),
    },
  ]);
  expect(found([level('a', 'regular', 0.57), finale])).toEqual([]);
  expect(found([level('a', 'regular', 0.5, 20), finale])).toEqual([]);
  expect(found([level('a', 'breather', 0.2), finale])).toEqual([]);
  expect(found([level('a', 'regular', 0.2), finale], campaign(['a'], ['f']))).toEqual([]);
});

test.each([
  [0.3, 1000, true],
  [0.5, 1000, true],
  [0.53, 1000, true],
  [0.58, 1000, false],
  [1, 4, false],
])('after a 50%% checkpoint, is %s over %s runs as hard? %s', (rate, runs, asHard) => {
  const rows = [level('c', 'checkpoint', 0.5), level('n', 'regular', rate, runs)];
  expect(found(rows, campaign(['c'], ['n']))).toEqual(asHard ? ['no-breather n c'] : []);
});

test('a missing level is named, and what comes after it does not follow the checkpoint', () => {
  const rows = [level('c', 'checkpoint', 0.5), level('n', 'regular', 0.5)];
  expect(found(rows, campaign(['c', 'gone', 'n']))).toEqual(['missing-level gone']);
});

test('stale reports raise nothing', () => {
  const [c, a, f] = [level('c', 'checkpoint', 0.5), level('a', 'regular', 0.2), level('f', 'finale', 0.6)];
  expect(found([c, a, f])).toHaveLength(2);
  expect(found([c, stale(a), f])).toEqual([]);
  expect(found([stale(c), a, stale(f)])).toEqual([]);
});

test('a mechanic must first appear in a tutorial', () => {
  const [tutorial, a, b] = [
    rowOf({ ...IRON_SPAN, role: 'tutorial' }, 't'),
    rowOf(IRON_SPAN, 'a'),
    rowOf(IRON_SPAN, 'b'),
  ];
  expect(found([tutorial, a, b])).toEqual([]);
  expect(found([unreadableRow('u'), a, tutorial, b])).toEqual(['untaught-mechanic a']);
  expect(campaignFindings(campaign(['a']), [a, tutorial], [])[0].message).toMatch(/"Iron Span".* steel/);
});

test('each repeat names its nearest earlier twin in the campaign', () => {
  const rows = ['a', 'b', 'c', 'unlisted'].map((name) => level(name, 'regular', 0.5));
  const pair = (a: string, b: string, similarity: number) => ({ a, b, similarity, reason: 'Mirrored.' });
  const twins = [pair('b', 'c', 0.9), pair('c', 'a', 1), pair('a', 'b', 0.9), pair('a', 'unlisted', 1)];
  expect(campaignFindings(campaign(['a', 'b', 'c']), rows, twins)).toMatchObject([
    { code: 'twin', files: ['b', 'a'] },
    { files: ['c', 'a'], message: '"C" is a twin of "A", 2 levels earlier (100% alike). Mirrored.' },
  ]);
});

test('the curve has the campaign’s order, then the unsorted, with figures from fresh reports only', () => {
  const fresh = rowOf({ ...measured(IRON_SPAN), name: '=1+1', target: 0.5 }, 'z.json');
  const rows = [unreadableRow('10.json'), stale({ ...fresh, file: '9.json' }), fresh];
  const points = curveOf([campaign(['gone.json', 'z.json'], ['z.json'])], rows);
  expect(points).toMatchObject([
    { number: 1, file: 'z.json', chapter: 'Part 1', target: 0.5, mechanics: ['steel'] },
    {
      number: 2,
      file: '9.json',
      chapter: null,
      result: null,
      difficulty: game.difficulty(fresh.inspection.metrics),
    },
    { number: 3, name: '10', status: 'error', result: null, difficulty: null, mechanics: [] },
  ]);
  const { rate, low, high } = game.bots.judge(fresh.report!, 0.5).result;
  expect(points[0].result).toEqual({ rate, low, high });
  const [header, first] = curveCsv(points)
    .split('\r\n')
    .map((line) => line.split(','));
  expect([first[header.indexOf('name')], first[header.indexOf('botResult')]]).toEqual([
    "'=1+1",
    String(rate),
  ]);
});
