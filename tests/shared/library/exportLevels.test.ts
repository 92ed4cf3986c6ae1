import { expect, test } from 'vitest';
import { buildExport, gameReadyJson } from '../../../shared/library/exportLevels';
import type { CampaignFile } from '../../../shared/api/protocol';
import { IRON_SPAN } from '../level/fixtures';
import { game, measured, rowOf, unreadableRow } from '../check/helpers';

const rows = (...files: string[]) => files.map((file) => rowOf(IRON_SPAN, file));
const campaign = (...files: string[]): CampaignFile => ({
  folder: 'c',
  game: 'collapse',
  name: 'Tour',
  chapters: [{ name: 'One', files }],
});

test('a game-ready level names its format and game, and drops only report, lesson and note', () => {
  const document = {
    ...measured(IRON_SPAN),
    format: undefined,
    game: undefined,
    lesson: 'L',
    note: 'N',
    mine: 1,
  };
  expect(JSON.parse(gameReadyJson(game, document))).toEqual({ ...IRON_SPAN, mine: 1 });
});

test('the index has the campaign’s order, then unsorted levels in natural order', () => {
  const { files } = buildExport(rows('c/10.json', 'c/a.json', 'c/9.json', 'c/z.json'), [
    campaign('c/z.json', 'c/a.json', 'c/z.json'),
  ]);
  expect(JSON.parse(files.find(({ path }) => path === 'index.json')!.text).levels).toMatchObject([
    { file: 'collapse/z.json', campaign: 'Tour', chapter: 'One' },
    { file: 'collapse/a.json', chapter: 'One' },
    { file: 'collapse/9.json', chapter: null },
    { file: 'collapse/10.json', chapter: null },
  ]);
});

test('no two outputs collide, even where case is ignored', () => {
  const { files } = buildExport(rows('a/gate.json', 'b/Gate.json', 'c/gate-2.json', 'index.json'), []);
  expect(files.map(({ path }) => path)).toEqual([
    'collapse/gate.json',
    'collapse/Gate-2.json',
    'collapse/gate-2-2.json',
    'collapse/index.json',
    'schemas/campaign.schema.json',
    'schemas/collapse.schema.json',
    'index.json',
  ]);
});

test('errors, missing levels and broken campaigns are all listed, and nothing is exported', () => {
  const { files, refusals } = buildExport(
    [...rows('c/good.json'), rowOf({ ...IRON_SPAN, moves: 1 }, 'c/lost.json'), unreadableRow('c/bad.json')],
    [campaign('c/good.json', 'c/gone.json'), { ...campaign(), folder: '', problem: 'Cut off.' }],
  );
  expect(files).toEqual([]);
  expect(refusals).toMatchObject([
    { file: 'c/lost.json', reason: expect.stringContaining('No order wins') },
    { file: 'c/bad.json', reason: 'Broken.' },
    { file: 'c/campaign.json', reason: expect.stringContaining('c/gone.json') },
    { file: 'campaign.json', reason: 'Cut off.' },
  ]);
});

test('a stale report is only a warning', () => {
  const { files, warnings } = buildExport(
    [rowOf({ ...IRON_SPAN, report: measured({ ...IRON_SPAN, moves: 2 }).report })],
    [],
  );
  expect(warnings).toEqual([expect.stringMatching(/level\.json.*stale/)]);
  expect(files[0].path).toBe('collapse/level.json');
});
