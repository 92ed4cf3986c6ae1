import type { Page } from '@playwright/test';
import type { Editor } from './editor';
import { collapseLevel, expect, test } from './fixture';

type Level = { name: string; [field: string]: unknown };

/** One order wins: Red 2 drops the roof, and then Yellow 1 comes into the same slot. */
const ROOF = collapseLevel('Roof', ['BBB..', '.R...', '.R..Y'], {
  lesson: 'A fall of two shatters a piece.',
  moves: 2,
  buttons: [
    { color: 'R', count: 2 },
    { color: 'B', count: 1 },
    { color: 'R', count: 1 },
    { color: 'Y', count: 1 },
  ],
});
const UNWINNABLE = { ...ROOF, moves: 1 };

/** Red takes the two bottom rows, and the other 528 blocks fall and shatter at once. */
const SLAB = collapseLevel(
  'Slab',
  Array.from({ length: 24 }, (_, y) => (y < 22 ? 'B' : 'R').repeat(24)),
  { buttons: [{ color: 'R', count: 48 }] },
);

function playtestOf(page: Page) {
  const region = page.getByRole('region', { name: 'Playtest', exact: true });
  const moves = region.getByRole('list', { name: 'Moves' });
  return {
    region,
    moves: moves.getByRole('listitem'),
    currentMove: moves.locator('[aria-current=true]'),
    hint: region.getByRole('status', { name: 'Hint' }),
    won: region.getByRole('status', { name: 'Level won' }),
    lost: region.getByRole('status', { name: 'Level lost' }),
    button: (name: string) => region.getByRole('button', { name, exact: true }),
    count: (name: string) => region.getByRole('img', { name, exact: true }),
    picture: () => region.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()),
  };
}

async function play(editor: Editor, ...levels: Level[]) {
  await editor.open(Object.fromEntries(levels.map((level, i) => [`collapse/level-${i + 1}.json`, level])));
  for (const { name } of levels) await expect(editor.row(name)).toBeVisible();
  await expect(editor.canvas).toBeVisible();
  await editor.press('Ctrl+Enter');
  const playtest = playtestOf(editor.page);
  await expect(playtest.moves).toHaveCount(1);
  return playtest;
}

/** Opens a level with the page's clock stopped, so an animation that starts stays unfinished. */
async function playFrozen(editor: Editor, level: Level) {
  await editor.page.clock.install({ time: 0 });
  const playtest = await play(editor, level);
  await editor.page.clock.pauseAt(600_000);
  return playtest;
}

test.describe('playing', () => {
  test('the first tap lights the targets, the second knocks them out, and the level is won', async ({
    editor,
  }) => {
    const { region, button, count, moves, won, picture } = await play(editor, ROOF);
    await expect(region).toBeFocused();
    await expect(region).toContainText('A fall of two shatters a piece.');
    await editor.frames();
    const unlit = await picture();

    await button('Red 2').click();
    await expect(button('Red 2')).toHaveAttribute('aria-pressed', 'true');
    await expect.poll(picture).not.toBe(unlit);
    await expect(count('2 moves left')).toBeVisible();

    await button('Red 2').click();
    await expect(count('1 block left')).toBeVisible();
    await expect(count('1 move left')).toBeVisible();
    await expect(button('Blue 0')).toBeDisabled();

    await button('Yellow 1').dblclick();
    await expect(won).toContainText('6 blocks in 2 moves');
    await expect(moves).toHaveText([/Start/, /Red 2/, /Yellow 1/]);
  });

  test('one level is played from the keys, again and again', async ({ editor }) => {
    const { button, count, hint, lost, moves, won } = await play(editor, ROOF);

    await test.step('a tap on another button moves the light and spends nothing', async () => {
      await editor.press('1', '2', '1', '3');
      await expect(button('Red 1')).toHaveAttribute('aria-pressed', 'true');
      await expect(button('Red 2')).toHaveAttribute('aria-pressed', 'false');
      await editor.press('3');
      await expect(moves).toHaveText([/Start/, /Red 1/]);
    });

    await test.step('a button with no target cannot be played', async () => {
      await editor.press('r');
      await expect(moves).toHaveCount(1);
      await editor.press('1', '1', '2', '2', '1', '1');
      await expect(won).toBeVisible();
      await expect(moves).toHaveText([/Start/, /Red 2/, /Yellow 1/]);
    });

    await test.step('a loss counts the blocks left, and Enter plays again', async () => {
      await editor.press('r');
      await expect(moves).toHaveCount(1);
      await editor.press('2', '2', '2', '2');
      await expect(lost).toContainText('Out of moves');
      await expect(lost).toContainText('4 blocks left');
      await expect(button('Play again')).toBeFocused();
      await editor.press('Enter');
      await expect(count('6 blocks left')).toBeVisible();
      await expect(lost).toBeHidden();
    });

    await test.step('a hint names the winning move, or says that none is left', async () => {
      await editor.press('r');
      await expect(moves).toHaveCount(1);
      await editor.press('h');
      await expect(hint).toHaveText('Red 2 leads to a win.');
      await editor.press('2', '2');
      await expect(hint).toBeEmpty();
      await button('Hint').click();
      await expect(hint).toContainText('No win is left');
    });

    await test.step('keys do not reach the game through a dialog', async () => {
      await editor.press('r');
      await expect(moves).toHaveCount(1);
      await editor.press('Ctrl+k');
      await expect(editor.dialog).toBeVisible();
      await editor.press('1', '1', 'Escape');
      await expect(editor.dialog).toBeHidden();
      await editor.press('2', '2');
      await expect(moves).toHaveText([/Start/, /Blue 1/]);
    });
  });

  test('a level with no first move is lost at once', async ({ editor }) => {
    const { lost } = await play(editor, { ...ROOF, buttons: [] });
    await expect(lost).toContainText('No button to press');
  });

  test('Next level opens the following level, and the last level offers none', async ({ editor }) => {
    const { region, button, count, won } = await play(editor, ROOF, collapseLevel('Stump', ['R']));
    await editor.press('1', '1', '1', '1');
    await button('Next level').click();
    await expect(region.getByRole('heading', { name: 'Stump' })).toBeVisible();
    await expect(count('1 block left')).toBeVisible();
    await editor.press('1', '1');
    await expect(won.getByRole('button')).toHaveText(['Play again']);
  });

  test('a tutorial shows its lesson, and leads on to the next chapter of its campaign', async ({
    editor,
  }) => {
    await editor.open({
      'a.json': collapseLevel('Last', ['R']),
      'b.json': ROOF,
      'c.json': collapseLevel('Stump', ['R'], { lesson: 'A button takes its own colour.' }),
      'campaign.json': {
        game: 'collapse',
        chapters: [
          { name: 'One', levels: ['b.json'] },
          { name: 'Two', levels: ['c.json', 'a.json'] },
        ],
      },
    });
    await editor.row('Roof').click();
    await expect(editor.field('Name')).toHaveValue('Roof');
    await editor.press('Ctrl+Enter');
    const { region, button, moves } = playtestOf(editor.page);
    await expect(moves).toHaveCount(1);
    await expect(region.getByText('A fall of two shatters a piece.')).toBeVisible();
    await editor.press('1', '1', '1', '1');
    await button('Next level').click();
    await expect(region.getByRole('heading', { name: 'Stump' })).toBeVisible();
    await expect(region.getByText('A button takes its own colour.')).toBeVisible();
  });
});

test.describe('animation', () => {
  test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'no-preference' }));

  test('a move made during an animation waits for it, and is played once', async ({ editor, page }) => {
    const { moves, won } = await playFrozen(editor, { ...ROOF, moves: 3 });
    await editor.press('1', '1');
    await expect(moves).toHaveCount(2);
    await editor.press('1', '1');
    await expect(moves).toHaveCount(2);
    await page.clock.resume();
    await expect(won).toContainText('2 moves, 1 to spare');
  });

  test('a restart in mid-animation drops the animation and the move behind it', async ({ editor, page }) => {
    const { count, moves } = await playFrozen(editor, ROOF);
    await editor.press('1', '1', '1', '1');
    await expect(moves).toHaveCount(2);
    await page.clock.runFor(400);
    await editor.press('r', '2', '2');
    await page.clock.resume();
    await expect(count('5 blocks left')).toBeVisible();
    await expect(moves).toHaveText([/Start/, /Blue 1/]);
  });

  test('closing in mid-animation leaves nothing behind', async ({ editor, page }) => {
    const { region, count, moves } = await playFrozen(editor, ROOF);
    await editor.press('1', '1', '1', '1');
    await expect(moves).toHaveCount(2);
    await editor.press('Escape');
    await expect(region).toBeHidden();
    await page.clock.runFor(3000);
    await editor.press('Ctrl+Enter');
    await expect(count('6 blocks left')).toBeVisible();
  });

  test('with reduced motion a move needs no time at all', async ({ editor, page }) => {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const { won } = await playFrozen(editor, ROOF);
    await editor.press('1', '1', '1', '1');
    await expect(won).toBeVisible();
  });

  test('the largest collapse has 100 shards in the air and no more', async ({ editor, page }) => {
    const { region, moves, won } = await playFrozen(editor, SLAB);
    // Shards are the only things drawn at an angle, and each frame starts by clearing the canvas.
    const shards = await region.locator('canvas').evaluateHandle((canvas: HTMLCanvasElement) => {
      const context = canvas.getContext('2d')!;
      const [clear, rotate] = [context.clearRect.bind(context), context.rotate.bind(context)];
      const seen = { now: 0, most: 0 };
      context.clearRect = (...box) => {
        seen.now = 0;
        clear(...box);
      };
      context.rotate = (angle) => {
        seen.most = Math.max(seen.most, ++seen.now);
        rotate(angle);
      };
      return seen;
    });
    await editor.press('1', '1');
    await expect(moves).toHaveCount(2);
    await page.clock.resume();
    await expect(won).toBeVisible();
    expect(await shards.evaluate(({ most }) => most)).toBe(100);
  });
});

test.describe('watching', () => {
  test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: 'no-preference' }));

  test('the shortest win plays itself to the end', async ({ editor }) => {
    const { button, won } = await play(editor, ROOF);
    await button('Shortest win').click();
    await expect(won).toContainText('6 blocks in 2 moves');
    await expect(button('Play the moves')).toBeVisible();
  });

  test('a line can be stepped both ways, run, and taken over', async ({ editor, page }) => {
    // Reduced motion starts a recording paused.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    const { button, count, currentMove, moves, won } = await play(editor, ROOF);
    await button('Shortest win').click();
    await expect(moves).toHaveText([/Start/, /Red 2/, /Yellow 1/]);
    await expect(currentMove).toContainText('Start');

    await editor.press('2', '2', 'ArrowRight');
    await expect(currentMove).toContainText('Red 2');
    await editor.press('Space');
    await expect(won).toBeVisible();
    await editor.press('ArrowLeft');
    await expect(count('1 block left')).toBeVisible();

    await button('Take over from here').click();
    await expect(moves).toHaveText([/Start/, /Red 2/]);
    await editor.press('1', '1');
    await expect(won.getByRole('button', { name: 'Play again' })).toBeVisible();
  });

  test('a level that cannot be won has no line to watch', async ({ editor }) => {
    const { region, button } = await play(editor, UNWINNABLE);
    await button('Shortest win').click();
    await expect(region).toContainText('No line wins this level.');
  });

  test("a bot's run goes through its attempts, and another run can be drawn", async ({ editor }) => {
    const { region, button, lost } = await play(editor, UNWINNABLE);
    await button('Bot: Looks 1 ahead').click();
    const summary = await region.getByText(/^Run 1: lost \d+ times$/).innerText();
    const attempts = region.getByRole('group', { name: 'Attempts' }).getByRole('button');
    await expect(attempts).toHaveCount(Number(/(\d+) times/.exec(summary)![1]));
    // Left alone, it moves on from the first attempt.
    await expect(attempts.first()).toHaveAttribute('aria-pressed', 'false');

    await attempts.last().click();
    await expect(button('Play the moves')).toBeVisible();
    await expect(lost).toBeVisible();

    await button('Another run').click();
    await expect(region.getByText(/^Run 2: /)).toBeVisible();
    await editor.press('r');
    await expect(region.getByRole('heading', { name: 'You are playing' })).toBeVisible();
  });
});
