import {
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { withArt } from '../../app/games/art';
import { artProblems } from '../../shared/userGames/art';
import type { GameFile } from '../../shared/userGames/gameFile';
import {
  A_FUNCTION,
  REQUIRED_RULES,
  describeGame,
  type Description,
} from '../../shared/userGames/description';

const SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"/>';
const SHEET = readFileSync('starters/games/art/crates/sheet.png');

const outer = realpathSync(mkdtempSync(join(tmpdir(), 'levelwright-')));
const root = join(outer, 'work');
afterAll(() => rmSync(outer, { recursive: true }));

const wide = Buffer.from(SHEET);
wide.writeUInt32BE(5000, 16);
mkdirSync(join(root, 'games/folder.png'), { recursive: true });
for (const [file, content] of Object.entries({
  '../secret.svg': SVG,
  'top.svg': SVG,
  'games/sheet.png': SHEET,
  'games/wide.png': wide,
  'games/text.png': 'hello',
  'games/text.svg': 'hello',
  'games/huge.svg': SVG.padEnd(2.5 * 2 ** 20),
  ...Object.fromEntries([1, 2, 3, 4, 5].map((n) => [`games/${n}.svg`, SVG.padEnd(2 ** 21)])),
}))
  writeFileSync(join(root, file), content);
symlinkSync(join(outer, 'secret.svg'), join(root, 'games/link.svg'));

function gameWith(pictures: unknown[], trusted = true) {
  const palette = Object.fromEntries(pictures.map((art, i) => [i, { label: 'Piece', art }]));
  const { description } = describeGame({
    ...{ title: 'Art', layers: { rows: { label: 'Rows', palette } } },
    ...Object.fromEntries(REQUIRED_RULES.map((name) => [name, A_FUNCTION])),
  }) as { description: Description };
  return withArt<GameFile>(root, {
    id: 'art',
    file: 'games/art.ts',
    version: 1,
    trusted,
    description,
  });
}

test('pictures are read from anywhere in a trusted workspace, with either slash', async () => {
  const game = await gameWith(['../top.svg', '..\\top.svg', { sheet: 'sheet.png', tile: 1, size: 16 }]);
  expect(artProblems(game)).toEqual([]);
  expect(game.art!['..\\top.svg'].url).toBe(`data:image/svg+xml;base64,${btoa(SVG)}`);
  expect((await gameWith(['../top.svg'], false)).art).toBeUndefined();
});

test.each([
  ['gone.png', 'games/gone.png is not shown: there is no such file'],
  ['../../secret.svg', 'it is outside the workspace'],
  ['link.svg', 'a link that leads out of the workspace'],
  ['folder.png', 'not an ordinary file'],
  ['text.png', 'it is not a PNG'],
  ['text.svg', 'it is not an SVG'],
  ['huge.svg', 'it is 2.5 MB; at most 2 MB'],
  ['wide.png', 'at most 4096 a side'],
])('%s is named with its cause, and none of it is kept', async (path, cause) => {
  const game = await gameWith([path]);
  expect(artProblems(game)).toEqual([expect.stringContaining(cause)]);
  expect(game.art![path].url).toBeUndefined();
});

test('a tile past its sheet, and a picture past the game’s limit, are named', async () => {
  expect(artProblems(await gameWith([{ sheet: 'sheet.png', tile: 99, size: 16 }]))).toEqual([
    expect.stringContaining('it has no tile 99'),
  ]);
  expect(artProblems(await gameWith([1, 2, 3, 4, 5].map((n) => `${n}.svg`)))).toEqual([
    expect.stringMatching(/5\.svg .* more than 8 MB/),
  ]);
});
