import { audit } from './audit';
import { collapseLevel, expect, test } from './fixture';

test('a level is turned and recoloured, the history takes it back, and a changed key shows everywhere', async ({
  editor,
  page,
}) => {
  const rows = ['.B..', '.RP.', 'YRRY'];
  const arm = { hooks: [-2, -1, 2], arms: [{ hook: 2, hooks: [-1, 1] }] };
  await editor.open({
    'a.json': collapseLevel('Tower', rows),
    'b.json': { format: 1, game: 'balance', name: 'Pair', arm, tray: [{ weight: 1 }] },
  });
  const look = async (view: string, within: string) => {
    if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${view}.png` });
    await audit(page, view, within);
  };
  const steps = page.getByRole('listbox', { name: 'Steps' }).getByRole('option');
  await expect(editor.canvas).toBeVisible();
  await editor.press('Shift+Y', 'z', 'Shift+X');
  await editor.dialog.getByLabel('Swap the two').check();
  await look('replace', '.dialog');
  await editor.button('Swap').click();
  await expect(steps).toHaveText(['Start', 'Turn clockwise', 'Swap red and blue']);
  expect(await editor.savedLevel('a.json')).toMatchObject({
    rows: ['Y..', 'BBR', 'BP.', 'Y..'],
    buttons: [{ color: 'B' }, { color: 'R' }, { color: 'Y' }],
  });
  await steps.first().click();
  await look('history', '.history');
  expect((await editor.savedLevel('a.json')).rows).toEqual(rows);

  await editor.command('Change shortcuts');
  await editor.button(/^Shortcut of Redo/).click();
  await editor.press('Escape');
  await editor.button(/^Shortcut of Redo/).click();
  await editor.press('g');
  await expect(editor.dialog.getByRole('alert')).toContainText('G is the key of “Grid lines”.');
  await look('shortcuts', '.dialog');
  await editor.button('Use it here').click();
  await expect(editor.button('Shortcut of Grid lines: none')).toBeAttached();
  await editor.press('Escape');
  await expect(editor.button('Redo turn clockwise')).toHaveAttribute('data-tip-keys', 'G');
  await editor.press('Ctrl+y', 'g');
  await expect(steps.nth(1)).toHaveAttribute('aria-selected', 'true');
  await editor.press('?');
  await expect(editor.dialog.getByRole('paragraph').filter({ hasText: 'Redo' })).toHaveText('RedoG');
  await editor.press('Escape', 'Ctrl+k');
  await expect(editor.dialog.getByRole('option', { name: /^Redo/ }).locator('kbd')).toHaveText(['G']);
  await editor.press('Escape');

  await editor.showGame('Balance');
  await editor.canvas.focus();
  await editor.press('ArrowLeft', 'ArrowRight', 'ArrowRight', 'Ctrl+c');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe('{"hooks":[-1,1]}');
  await editor.press('ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Ctrl+v');
  await expect(steps).toHaveText(['Start', 'Paste']);
  expect((await editor.savedLevel('b.json')).arm.arms).toContainEqual({ hook: -2, hooks: [-1, 1] });
});
