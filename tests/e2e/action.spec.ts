import { execFile } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from '@playwright/test';
import { attemptsOf } from '../../shared/studies/attempts';
import { actionNotation } from '../../shared/userGames/action/notation';
import { audit } from './audit';
import type { Editor } from './editor';
import { expect, test } from './fixture';
import { openAsTester } from './tester';

const PAD = ['left', 'right', 'up', 'down'];
/** `keys` play in the editor and `touches` on a phone, where they must give a move like `move`. */
const GAMES = [
  {
    id: 'dungeon',
    buttons: [...PAD, 'dash'],
    keys: ['w', 'Space'],
    touches: ['Up', 'Dash'],
    move: /up:.*dash:/,
  },
  { id: 'voyager', buttons: PAD, keys: ['ArrowRight'], touches: ['Left', 'Up'], move: /left:.*up:/ },
  { id: 'racer', buttons: ['left', 'right'], keys: ['a'], touches: ['Left'], move: /left:/ },
  { id: 'timing', buttons: ['stop'], keys: ['Space'], touches: ['Stop'], move: /stop:/ },
  { id: 'memory', buttons: [], keys: ['Enter', 'ArrowRight', 'Enter'], touches: [/^Card 1:/], move: /@\d+:/ },
  { id: 'collector', buttons: ['left', 'right'], keys: ['ArrowLeft'], touches: ['Right'], move: /right:/ },
];

/** One more gauge sums the whole state up, so that a replay is held to every digit of it. */
const CHECKSUM = `hud: [{ label: 'State', text: [...JSON.stringify(arguments[0])].reduce((sum, one) => (sum * 31 + one.charCodeAt(0)) % 1e9, 0) },`;

/** Copies a starter with its first level alone, and gives that level's file. */
function copyStarter(editor: Editor, id: string) {
  const shipped = (file: string) => readFileSync(join('starters', file), 'utf8');
  const level = `${id}/${JSON.parse(shipped(`${id}/campaign.json`)).chapters[0].levels[0]}`;
  for (const part of [`games/art/${id}`, `directors/${id}.json`, level])
    cpSync(join('starters', part), join(editor.folder, part), { recursive: true });
  editor.write(`games/${id}.ts`, shipped(`games/${id}.ts`).replace('hud: [', CHECKSUM));
  return level;
}

const stateOf = (page: Page) => page.getByRole('img', { name: /^State: / }).getAttribute('aria-label');
const screenOf = (page: Page) =>
  page.getByRole('img', { name: 'The game' }).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

/** The picture is compared with the one before `input`, as a hero who has come to rest may leave it still. */
async function runsOn(page: Page, input: () => Promise<void>) {
  const screen = await screenOf(page);
  await input();
  await expect.poll(() => screenOf(page), { intervals: [50] }).not.toBe(screen);
  for (let i = 0; i < 2; i++) {
    const before = await stateOf(page);
    await expect.poll(() => stateOf(page), { intervals: [50] }).not.toBe(before);
  }
}

/** The state once the last ticks before a pause have been answered. */
async function restingState(page: Page) {
  await expect(page.getByRole('heading', { name: 'Paused' })).toBeVisible();
  let state: string | null = null;
  await expect.poll(async () => state === (state = await stateOf(page)), { intervals: [250] }).toBe(true);
  return state;
}

test('each game in real time plays in the editor and by touch, and replays exactly in Node', async ({
  editor,
  page,
  browser,
}) => {
  test.slow();
  const cli = resolve(process.env.LEVELWRIGHT_DIST ?? 'dist', 'node/cli.js');
  const run = (...words: string[]) =>
    promisify(execFile)(process.execPath, [cli, ...words, '--trust'], { cwd: editor.folder });
  const levels = GAMES.map(({ id }) => copyStarter(editor, id));
  const file = join(editor.folder, '..', 'playtest.html');
  await Promise.all([run('playtest', ...levels, '--out', file), editor.open()]);

  const ready = page.getByRole('heading', { name: 'Ready?' });
  for (const [i, { id, keys }] of GAMES.entries()) {
    if (i > 0) await editor.press('Escape');
    await editor.showGame(id);
    if (i === 0) await editor.button('Trust this workspace').click();
    await editor.button('Play').click();
    await expect(ready).toBeVisible();
    await expect(editor.field('Director')).toHaveValue(`directors/${id}.json`);
    await runsOn(page, () => editor.press(...keys));
  }

  // New looks leave the round as it is, and a new difficulty starts another.
  await editor.press('p');
  const [paused, screen] = [await restingState(page), await screenOf(page)];
  await audit(page, 'a game in real time', '.playtest');
  const code = editor.text('games/collector.ts');
  editor.write(
    'games/collector.ts',
    code.replace('art/collector/cart', 'art/collector/gem').replace("'Lives'", "'Hearts'"),
  );
  await expect.poll(() => screenOf(page)).not.toBe(screen);
  expect(await restingState(page)).toBe(paused);
  await editor.press('p');
  await expect(page.getByRole('img', { name: /^Hearts/ })).toBeVisible();
  await editor.field('Director').selectOption('');
  await editor.button('Start').click();
  await expect(ready).toBeHidden();
  await editor.field('Difficulty of this playtest').selectOption('1');
  await expect(ready).toBeVisible();
  await expect(page.getByRole('img', { name: 'Gems: 0 / 36' })).toBeVisible();
  await editor.press('Escape');

  const tester = await openAsTester(browser, file);
  const states = [];
  await tester.press('Start');
  for (const { id, touches } of GAMES) {
    await tester.press('Play');
    await tester.press('Start');
    await runsOn(tester.page, async () => {
      for (const name of touches) await tester.press(name);
    });
    if (id === 'collector') {
      // A reload in mid-play loses nothing.
      const twoSecondsIn = tester.page.getByRole('img', { name: /^Time: (6\d|7[0-3]) s/ });
      await expect(twoSecondsIn).toBeVisible();
      await tester.page.reload();
      await expect(twoSecondsIn).toBeVisible();
    } else await tester.press('Pause');
    states.push(await restingState(tester.page));
    await tester.press('Menu');
    await tester.press('Give up on this level');
    await tester.press('Another reason');
  }
  await tester.press('Done');
  const attempts = attemptsOf((await tester.save(join(editor.folder, '..', 'results.json'))).events);
  expect(tester.faults).toEqual([]);
  await tester.context.close();

  const replays = GAMES.map(async ({ buttons, move }, i) => {
    const moves = attempts[i].moves.map((one) => actionNotation.name(one, { buttons } as never)).join(' ');
    expect(moves).toMatch(move);
    const { stdout } = await run(
      'replay',
      levels[i],
      '--moves',
      moves,
      '--seed',
      `${attempts[i].seed}`,
      '--json',
    );
    return JSON.parse(stdout).grid[1];
  });
  expect(await Promise.all(replays)).toEqual(states);
});
