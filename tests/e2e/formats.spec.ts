import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { audit } from './audit';
import { expect, test } from './fixture';

const FIRST = '#####\n#@$.#\n#####';
const FORUM = '  #######\n###     #\n#@  $  .#\n#########';
const MAP = `<map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="16">
  <tileset firstgid="1" source="../sets/cave.tsx"/>
  <layer name="All" width="3" height="2"><data encoding="csv">1,1,1,3,4,2</data></layer></map>`;
const TILESET = `<tileset name="cave" tilewidth="16" tileheight="16" tilecount="6" columns="6">
  <image source="sheet.png" width="96" height="16"/><tile id="2" type="Player"/><tile id="3" type="Crate"/></tileset>`;

test('levels are dropped, previewed, asked about, pasted and exported', async ({ editor, page }) => {
  await editor.open();
  const read = (file: string) => JSON.parse(readFileSync(join(editor.folder, file), 'utf8'));
  const dialog = page.getByRole('dialog', { name: 'Add levels' });
  await editor.drop({ 'mine.txt': `; Corridor\n${FIRST}\n\n; Hall\n${FORUM}\n` });
  await expect(dialog.getByRole('list', { name: 'Levels to add' })).toHaveText('CorridorHall');
  await expect(dialog).toContainText('games/crates.ts');
  await expect(dialog.getByRole('checkbox', { name: 'Trust this workspace' })).toBeChecked();
  expect(() => read('crates/corridor.json')).toThrow();
  await dialog.getByRole('button', { name: 'Add 2 levels' }).click();
  await expect(dialog).toBeHidden();

  // The level from the forum is larger than the open one.
  await editor.hover([2, 1]);
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', text);
      document.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    },
    `Try mine:\n\n${FORUM.replace(/^/gm, '    ')}\nTitle: Hall`,
  );
  await editor.drag([[2, 1]]);
  await editor.press('ControlOrMeta+a');
  const copied = await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    document.dispatchEvent(new ClipboardEvent('copy', { clipboardData }));
    return clipboardData.getData('text/plain');
  });
  expect(copied).toBe(FORUM);

  await editor.drop({ 'cave.tmx': MAP });
  await expect(dialog.getByRole('alert')).toContainText('cave.tsx is missing');
  await editor.drop({
    'cave.tsx': TILESET,
    'sheet.png': readFileSync('starters/games/art/crates/sheet.png'),
  });
  const asked = dialog.getByRole('region', { name: 'Tiles with no piece' });
  await expect(asked.locator('img')).toHaveCount(2);
  await expect(dialog.getByRole('button', { name: 'Add 1 level' })).toBeDisabled();
  await asked.getByRole('combobox').first().selectOption({ label: 'Wall' });
  await asked.getByRole('combobox').last().selectOption({ label: 'Crate and Goal' });
  await expect(dialog.getByRole('list', { name: 'Levels to add' })).toHaveText('cave');
  await audit(page, 'Add levels', '[role=dialog]');
  await dialog.getByRole('button', { name: 'Add 1 level' }).click();
  await expect(dialog).toBeHidden();
  expect(Object.values(read('games/crates.tiles.json'))).toEqual(['Wall', ['Crate', 'Goal']]);

  await page.getByRole('button', { name: 'Export', exact: true }).click();
  const file = await editor.download(() => page.getByRole('menuitem', { name: 'Sokoban pack' }).click());
  expect(file.bytes.toString()).toContain(
    `${FORUM}\nTitle: Corridor\n\n${FORUM}\nTitle: Hall\n\n###\n@$*\nTitle: cave`,
  );
});
