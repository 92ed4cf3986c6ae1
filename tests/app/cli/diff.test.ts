import { expect, test } from 'vitest';
import { IRON_SPAN } from '../../shared/level/fixtures';
import { folderWith } from './harness';

const FILES = {
  'a.json': IRON_SPAN,
  'b.json': { ...IRON_SPAN, moves: 1, rows: IRON_SPAN.rows.with(0, 'Y....B....B') },
  'broken.json': '{',
  'other/mosaic.json': { game: 'mosaic' },
};

test('diff shows cells, fields, figures and new findings, and fails if the second level has an error', () => {
  const folder = folderWith(FILES);
  const { status, stdout } = folder.run('diff a.json b.json');
  expect(status).toBe(1);
  expect(stdout).toMatch(
    /row 1, column 1: Red → Yellow[^]*moves: 3 → 1[^]*2 of 27 orders win[^]*New findings\n.*error/,
  );
  const back = folder.run('diff b.json a.json --json');
  expect(back.status).toBe(0);
  expect(back.json()).toMatchObject({
    fields: [{ path: ['moves'], before: 1, after: 3 }],
    before: { status: 'error', metrics: { winningOrders: 0 } },
    after: { findings: [], metrics: { winningOrders: 2 } },
  });
  expect(folder.run('diff a.json a.json').stdout).toContain('No cell or field differs.');
});

test.each([
  ['other/mosaic.json', /a\.json is a collapse level and other\/mosaic\.json is a mosaic level/],
  ['broken.json', /broken\.json cannot be compared\. Line 1/],
  ['gone.json', /gone\.json cannot be opened/],
  ['other', /other is a folder/],
])('diff with %s says why it cannot', (file, message) => {
  expect(folderWith(FILES).run(`diff a.json ${file} --json`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});
