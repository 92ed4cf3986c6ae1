import type { Page } from '@playwright/test';
import { blankRows, collapseLevel, expect, test } from './fixture';

const FILE = 'a.json';
const level = (rows = blankRows(5, 3)) => ({
  [FILE]: collapseLevel('A', rows),
  'b.json': collapseLevel('B', ['RBY']),
});

/** A key as another layout sends it. `modifiers`: 1 Alt, 2 Ctrl, 8 Shift. */
async function pressOnLayout(page: Page, key: string, code: string, modifiers = 0) {
  const session = await page.context().newCDPSession(page);
  for (const type of ['rawKeyDown', 'keyUp'] as const)
    await session.send('Input.dispatchKeyEvent', { type, key, code, modifiers });
}

const loseFocus = (page: Page) => page.evaluate(() => dispatchEvent(new Event('blur')));

test('a fast drag skips no cell, and the live check follows mid-stroke', async ({ editor, page }) => {
  await editor.open(level(['..........', 'BY........']));
  await expect(page.getByRole('list', { name: 'Findings' })).toContainText('nothing to hit');
  await editor.hold([
    [2, 1],
    [9, 1],
  ]);
  await expect(editor.headline).toHaveText('6 of 6 orders win');
  await expect(page.getByRole('img', { name: 'Red 8' })).toHaveCount(2);
  await page.mouse.up();
  await editor.drag(
    [
      [3, 1],
      [8, 1],
    ],
    { button: 'right' },
  );
  expect((await editor.savedLevel(FILE)).rows[1]).toBe('BYR......R');
});

test('a stroke survives what gets in its way', async ({ editor, page }) => {
  await editor.open(level());
  const onBlankLevel = (title: string, body: () => Promise<void>) =>
    test.step(title, async () => {
      await body();
      await editor.press('Ctrl+z');
      await expect(editor.button('Undo')).toBeDisabled();
    });

  await onBlankLevel(
    'a drag that leaves the grid smears nothing, and ends wherever it is released',
    async () => {
      await editor.hold([
        [1, 0],
        [-3, 0],
        [-3, 2],
        [1, 2],
      ]);
      await page.mouse.move(5, (await editor.centre([0, 2]))[1]);
      await page.mouse.up();
      await editor.hover([4, 1]);
      expect((await editor.savedLevel(FILE)).rows).toEqual(['RR...', '.....', 'RR...']);
    },
  );

  for (const ending of ['pointercancel', 'loss of focus']) {
    await onBlankLevel(`${ending} ends the stroke and keeps it`, async () => {
      await editor.hold([
        [0, 2],
        [1, 2],
      ]);
      if (ending === 'pointercancel') await editor.canvas.dispatchEvent('pointercancel', { pointerId: 1 });
      else await loseFocus(page);
      await editor.hover([4, 2]);
      await page.mouse.up();
      expect((await editor.savedLevel(FILE)).rows[2]).toBe('RR...');
    });
  }

  await onBlankLevel('Space and Alt do not stick after switching windows', async () => {
    await editor.canvas.dispatchEvent('keydown', { key: ' ', code: 'Space' });
    await editor.canvas.dispatchEvent('keydown', { key: 'Alt', code: 'AltLeft', altKey: true });
    await expect(editor.canvas).toHaveCSS('cursor', 'grab');
    await loseFocus(page);
    await editor.drag([
      [0, 2],
      [1, 2],
    ]);
    expect((await editor.savedLevel(FILE)).rows[2]).toBe('RR...');
    const opensMenuBar = await editor.canvas.evaluate((canvas) =>
      canvas.dispatchEvent(new KeyboardEvent('keyup', { key: 'Alt', bubbles: true, cancelable: true })),
    );
    expect(opensMenuBar).toBe(false);
  });

  await onBlankLevel('a second mouse button is ignored', async () => {
    await editor.hold([
      [0, 2],
      [1, 2],
    ]);
    await page.mouse.down({ button: 'right' });
    await editor.hover([2, 2]);
    await page.mouse.up();
    await editor.hover([0, 2]);
    await page.mouse.up({ button: 'right' });
    expect((await editor.savedLevel(FILE)).rows[2]).toBe('RRR..');
  });
});

test('a command mid-stroke ends the stroke first, as one step', async ({ editor, page }) => {
  await editor.open(level(['.....', '.....', '...BY']));
  for (const [what, keys] of Object.entries({
    save: ['Ctrl+s'],
    undo: ['Ctrl+z', 'Ctrl+y'],
    'level change': ['PageDown', 'PageUp'],
    zoom: ['Ctrl+='],
    'tool change': ['e'],
  })) {
    await test.step(what, async () => {
      await editor.hold([
        [0, 2],
        [1, 2],
      ]);
      await editor.press(...keys);
      await editor.hover([1, 0]);
      await page.mouse.up();
      expect((await editor.savedLevel(FILE)).rows).toEqual(['.....', '.....', 'RR.BY']);
      await editor.press('Ctrl+z');
      await expect(editor.button('Undo')).toBeDisabled();
      expect((await editor.savedLevel(FILE)).rows).toEqual(['.....', '.....', '...BY']);
      expect(editor.json('b.json').rows).toEqual(['RBY']);
      await editor.press('Ctrl+0');
    });
  }
});

test('keys work on AZERTY, QWERTZ, Cyrillic and Turkish layouts', async ({ editor, page }) => {
  await editor.open(level());
  const pressed = (name: string) => expect(editor.button(name)).toHaveAttribute('aria-pressed', 'true');
  await pressOnLayout(page, 'é', 'Digit2');
  await pressed('Blue');
  await pressOnLayout(page, ']', 'Digit9', 1 | 2);
  await pressed('Yellow');
  await editor.click([0, 2]);
  await pressOnLayout(page, 'z', 'KeyW', 2);
  await expect(editor.savedState).toHaveText('Saved');
  await pressOnLayout(page, 'а', 'KeyF');
  await pressed('Fill');
  await pressOnLayout(page, 'ı', 'KeyI');
  await pressed('Eraser');
});

test('typing in a field fires no editing key, and a click on the canvas takes the focus back', async ({
  editor,
  page,
}) => {
  await editor.open(level(['RBY..']));
  await editor.click([3, 0]);
  await editor.field('Lesson').click();
  await page.keyboard.type('pen 2x');
  await editor.press('Ctrl+a', 'Ctrl+c', 'End', 'Ctrl+v');
  await expect(editor.field('Lesson')).toHaveValue('pen 2xpen 2x');
  await editor.press('Ctrl+z');
  await expect(editor.field('Lesson')).toHaveValue('pen 2x');
  await editor.field('Lesson').dispatchEvent('keydown', { key: 'k', ctrlKey: true, isComposing: true });
  await expect(editor.dialog).toBeHidden();
  await editor.click([4, 0]);
  await editor.press('e');
  await expect(editor.button('Eraser')).toHaveAttribute('aria-pressed', 'true');
  expect(await editor.savedLevel(FILE)).toMatchObject({ lesson: 'pen 2x', rows: ['RBYRR'] });
});

test('a half-typed value is committed before a save, a playtest or closing', async ({ editor, page }) => {
  await editor.open(level(['RBY']));
  await editor.field('Bot target').click();
  await page.keyboard.type('0,8');
  expect((await editor.savedLevel(FILE)).target).toBe(0.8);

  await editor.field('Moves').click();
  await page.mouse.wheel(0, 200);
  await expect(editor.field('Moves')).toHaveValue('3');
  await page.keyboard.type('12');
  await expect(editor.field('Moves')).toHaveValue('12');
  await editor.press('Ctrl+Enter');
  await expect(page.getByRole('region', { name: 'Playtest' }).getByLabel(/8 moves left/)).toBeVisible();
  await editor.press('Escape');
  await editor.save();

  await editor.field('Moves').click();
  await page.keyboard.type('5');
  const prompt = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await prompt).dismiss();
  await expect(editor.savedState).toHaveText('Unsaved changes');
});

test('one press fires once, even with a native menu accelerator', async ({ editor, page }) => {
  // A stand-in for the desktop shell, whose menu also answers the key.
  await page.addInitScript(() => {
    const onAction = (listener: (id: string, byKey: boolean) => void) => {
      document.addEventListener(
        'keydown',
        ({ key }) => key === 'z' && setTimeout(() => listener('undo', true)),
      );
      addEventListener('menu-click', () => listener('undo', false));
    };
    Object.assign(window, {
      levelwright: { onAction, setMenus: () => {}, recentWorkspaces: async () => [] },
    });
  });
  await editor.open(level(['.....']));
  for (const x of [0, 1, 2, 3]) await editor.click([x, 0]);
  await editor.press('Ctrl+z');
  await editor.frames();
  await page.evaluate(() => dispatchEvent(new Event('menu-click')));
  expect((await editor.savedLevel(FILE)).rows).toEqual(['RR...']);
});

test('the canvas is sharp and true at every display scale', async ({ editor, page }) => {
  await editor.open(level(blankRows(7, 3)));
  const session = await page.context().newCDPSession(page);
  for (const [row, scale] of [1.25, 1.5, 2].entries()) {
    await session.send('Emulation.setDeviceMetricsOverride', {
      width: 1281 + row,
      height: 720,
      deviceScaleFactor: scale,
      mobile: false,
    });
    const stretch = () =>
      editor.canvas
        .locator('canvas')
        .evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.getBoundingClientRect().width);
    await expect.poll(stretch).toBeCloseTo(scale, 3);
    const view = await editor.view();
    expect(view.scale * scale).toBeCloseTo(Math.round(view.scale * scale), 6);
    // Just inside the cell's far corner.
    await page.mouse.click(view.x + 7 * view.scale - 1.5, view.y + (row + 1) * view.scale - 1.5);
    await editor.hover([0, 0]);
    expect(await editor.colorAt(6.2, row + 0.7)).toBe('ff4d3a');
  }
  expect((await editor.savedLevel(FILE)).rows).toEqual(['......R', '......R', '......R']);
});

test('undo restores the whole level across a resize and a field edit', async ({ editor }) => {
  await editor.open(level(['BY.']));
  const design = async () => {
    const { report, ...rest } = await editor.savedLevel(FILE);
    return rest;
  };
  const steps = [await design()];
  for (const change of [
    () => editor.click([2, 0]),
    () => editor.field('Note').pressSequentially('thin'),
    () => editor.button('Remove the left column').click(),
    () => editor.click([0, 0]),
  ]) {
    await change();
    steps.push(await design());
  }
  expect(new Set(steps.map((step) => JSON.stringify(step))).size).toBe(5);
  for (const step of steps.toReversed().slice(1)) {
    await editor.press('Ctrl+z');
    expect(await design()).toEqual(step);
  }
});

test('pasted control characters, quotes and emoji are saved and reopen the same', async ({
  editor,
  page,
}) => {
  await editor.open(level(['RBY']));
  const note = 'a\t"b"\\ \u0007\u2028 </script> 🧱\nnext';
  await page.evaluate((text) => navigator.clipboard.writeText(text), note);
  await editor.field('Note').click();
  await editor.press('Ctrl+v');
  expect((await editor.savedLevel(FILE)).note).toBe(note);
  await page.reload();
  await expect(editor.field('Note')).toHaveValue(note);
});

test('painting goes on during a slow search, which shows progress and can be stopped', async ({
  editor,
  page,
}) => {
  // The solver's worker never gets to the end of a slice, as on a very slow machine.
  const buttons = Array.from({ length: 12 }, (_, i) => ({ color: 'RBY'[i % 3], count: 5 + i }));
  const rows = Array.from({ length: 24 }, (_, y) =>
    Array.from({ length: 24 }, (_, x) => 'RBYPOG'[(x * x + y * 7 + x * y) % 6]).join(''),
  );
  await editor.open({ [FILE]: collapseLevel('A', rows, { moves: 8, buttons }) });
  await expect(editor.headline).toHaveAttribute('aria-busy', 'false');
  for (const worker of page.workers()) {
    await worker.evaluate(() => {
      if (name !== 'solver') return;
      let time = 0;
      performance.now = () => (time += 100);
      const post = MessagePort.prototype.postMessage;
      MessagePort.prototype.postMessage = function (message) {
        setTimeout(() => post.call(this, message), 60_000);
      };
    });
  }
  await editor.click([0, 0], { button: 'right' });
  const search = editor.status('Search');
  await expect(search).toContainText(/Searching: [1-9][\d,]* .*tried/);
  await expect(editor.headline).toHaveAttribute('aria-busy', 'true');
  await editor.click([1, 0], { button: 'right' });
  await expect(page.getByText('574 blocks · 12 buttons')).toBeVisible();
  await search.getByRole('button', { name: 'Stop' }).click();
  await expect(search).toContainText('Stopped after');
  await expect(editor.headline).toHaveAttribute('aria-busy', 'true');
});

test('undo reaches the level from a field whose value is committed', async ({ editor }) => {
  await editor.open(level(['RBY']));
  await editor.field('Width').fill('2');
  await editor.press('Enter', 'Ctrl+z');
  await expect(editor.field('Width')).toHaveValue('3');
  await expect(editor.savedState).toHaveText('Saved');
  await editor.field('Role').focus();
  await editor.press('ArrowDown');
  await expect(editor.savedState).toHaveText('Unsaved changes');
  await editor.press('Ctrl+z', 'Escape');
  await expect(editor.savedState).toHaveText('Saved');
  await expect(editor.canvas).toBeFocused();
});
