import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Locator } from '@playwright/test';
import { audit } from './audit';
import { expect, test } from './fixture';
import { dragWithFinger, openAsTester } from './tester';

const square = (fill: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><rect width="1" height="1" fill="${fill}"/></svg>`;

/** A corridor too long for any screen. The wall at its start is the picture that changes. */
const row = (letters: string) => letters.padEnd(60, '.');
const LEVEL = {
  game: 'crates',
  name: 'Corridor',
  floor: [row('#'), row('G'), '#'.repeat(60)],
  things: [row(''), row('.CP'), row('')],
};

/** The colours of a canvas or an image, as `rrggbb`. */
function colorsOf(picture: Locator) {
  return picture.evaluate((source: HTMLCanvasElement) => {
    const context = new OffscreenCanvas(source.width, source.height).getContext('2d')!;
    context.drawImage(source, 0, 0);
    const pixels = new Uint32Array(context.getImageData(0, 0, source.width, source.height).data.buffer);
    const hex = (pixel: number, shift: number) => ((pixel >> shift) & 255).toString(16).padStart(2, '0');
    return [...new Set(pixels)].map((pixel) => hex(pixel, 0) + hex(pixel, 8) + hex(pixel, 16));
  });
}

test('art shows everywhere, reloads without making a report stale, and goes to testers who swipe', async ({
  editor,
  page,
  browser,
}) => {
  const cli = resolve(process.env.LEVELWRIGHT_DIST ?? 'dist', 'node/cli.js');
  const run = (...words: string[]) => execFileSync(process.execPath, [cli, ...words], { cwd: editor.folder });
  cpSync('starters/games/art/crates', join(editor.folder, 'games/art/crates'), { recursive: true });
  const game = readFileSync('starters/games/crates.ts', 'utf8');
  editor.write('games/crates.ts', game.replace('art: tile(0)', "art: '../wall.svg'"));
  editor.write('crates/corridor.json', LEVEL);
  run('bots', 'crates/corridor.json', '--trust', '--save', '--runs', '5');
  await editor.open();
  await page.getByRole('navigation', { name: 'Game' }).getByRole('button', { name: 'Crates' }).click();
  await editor.button('Trust this workspace').click();

  // The canvas is made anew with the art, so for a moment there is none.
  const wallIs = (color: string) =>
    expect(async () => expect(await editor.colorAt(0.5, 0.4)).toBe(color)).toPass({ timeout: 15_000 });
  const banner = page.getByRole('alert', { name: 'Art' });
  await expect(banner).toContainText('The picture wall.svg is not shown: there is no such file');
  await wallIs('66738c');

  editor.write('wall.svg', square('#12ab34'));
  await wallIs('12ab34');
  await expect(banner).toBeHidden();
  editor.write('wall.svg', square('#12ab34').replace('</svg>', ''));
  await expect(banner).toContainText('not well-formed SVG');
  editor.write('wall.svg', square('#ab1234'));
  await wallIs('ab1234');
  await expect.poll(() => colorsOf(page.locator('[aria-label^=Wall] img[src]'))).toContain('ab1234');
  // Only a fresh report gives either.
  await expect(editor.library.getByRole('img', { name: /Ready to ship|Needs attention/ })).toBeVisible();

  await editor.button('Play').click();
  await expect(page.getByRole('img', { name: 'Row 2, column 3: Player' })).toBeVisible();
  await audit(page, 'an own game in play');

  const file = join(editor.folder, '..', 'playtest.html');
  run('playtest', 'crates/corridor.json', '--trust', '--out', file);
  const tester = await openAsTester(browser, file);
  await tester.press('Start');
  await tester.press('Play');
  const cell = (name: string) => tester.page.getByRole('img', { name });
  await expect.poll(() => colorsOf(tester.page.locator('.own-stage canvas'))).toContain('ab1234');
  await dragWithFinger(tester.page, cell('Row 3, column 2:'), cell('Row 3, column 6:'));
  await expect(cell('Row 2, column 4: Player')).toBeVisible();
  await tester.press('Right arrow key');
  await expect(cell('Row 2, column 5: Player')).toBeVisible();
  for (let step = 0; step < 20; step++) await tester.page.keyboard.press('ArrowRight');
  await expect(cell('Row 2, column 25: Player')).toBeInViewport();
  await expect(cell('Row 1, column 1: Wall')).toHaveCount(0);
  expect(tester.faults).toEqual([]);
  await tester.context.close();
});
