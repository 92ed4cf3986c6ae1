import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixture';

const TEXT = `// drawn by hand
{
\t"Name": "A", "Moves": "3", "speed": 2.0,
\t"buttons": [{"color":"r","count":2}],
\t"rows": [
\t\t"r...." // the floor
\t],
\t"report": {"qa": "signed off"}
}`.replaceAll('\n', '\r\n');

test('saving, undoing, exporting and duplicating keep what a designer typed', async ({ editor, page }) => {
  const textOf = (file: string) => readFileSync(join(editor.folder, file), 'utf8');
  await editor.open({ 'a.json': TEXT });
  await editor.command('Duplicate level');
  await expect(editor.row('A copy')).toBeVisible();
  const copy = TEXT.replace('"A"', '"A copy"');
  expect(textOf('a-copy.json')).toBe(copy);

  await editor.click([4, 0]);
  await editor.save();
  await expect.poll(() => textOf('a-copy.json')).toBe(copy.replace('r....', 'R...R'));
  await expect(page.getByText('The bot report was not stored')).toBeVisible();
  await editor.press('Ctrl+z');
  await editor.save();
  await expect.poll(() => textOf('a-copy.json')).toBe(copy);

  const { bytes } = await editor.download(async () => {
    await editor.button('Export').click();
    await page.getByRole('menuitem', { name: /this level/ }).click();
  });
  expect(String(bytes)).toContain('"speed": 2.0,\n  "report": { "qa": "signed off" }');
});
