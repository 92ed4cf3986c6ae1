import { audit } from './audit';
import type { Editor } from './editor';
import { expect, test } from './fixture';

interface Walk {
  readonly title: string;
  /** Changes the game's blank level. */
  paint(editor: Editor): Promise<void>;
  /** The painted level's shortest win. */
  readonly moves: readonly ((editor: Editor) => Promise<void>)[];
  readonly exported: object;
}

const key = (name: string) => (editor: Editor) => editor.press(name);
const place = ({ page }: Editor, name: string) => page.getByRole('button', { name: new RegExp(`^${name}:`) });
const drag = (from: string, to: string) => (editor: Editor) => place(editor, from).dragTo(place(editor, to));
const pick = ({ page }: Editor, brush: string) =>
  page
    .getByRole('group', { name: / layer$/ })
    .getByRole('button', { name: brush, exact: true })
    .click();

const WALKS: Walk[] = [
  {
    title: 'Crates',
    async paint(editor) {
      await pick(editor, 'Wall');
      await editor.drag([
        [2, 1],
        [4, 1],
      ]);
    },
    moves: [key('ArrowRight'), key('ArrowRight')],
    exported: { floor: expect.arrayContaining(['#.###.#']) },
  },
  {
    title: 'Cars',
    async paint(editor) {
      await pick(editor, 'Car');
      await editor.drag([
        [2, 3],
        [4, 3],
      ]);
    },
    moves: [drag('Row 2, column 4', 'Row 1, column 4'), drag('Row 3, column 2', 'Row 3, column 6')],
    exported: {
      objects: [{ type: 'red' }, {}, { type: 'car', x: 2, y: 3, width: 3, properties: { paint: 'blue' } }],
    },
  },
  {
    title: 'Tubes',
    async paint(editor) {
      await editor.page.getByRole('button', { name: 'Yellow', exact: true }).click();
      // The top place of the third tube: the places under it fill too.
      await editor.click([3.6, 0]);
    },
    moves: [drag('Stack 1', 'Stack 4'), drag('Stack 2', 'Stack 1'), drag('Stack 4', 'Stack 2')],
    exported: { capacity: 4, stacks: ['RRRB', 'BBBR', 'YYYY', ''] },
  },
  {
    title: 'Portals',
    async paint(editor) {
      await pick(editor, 'Portal');
      await editor.click([2, 1]);
      await editor.click([2, 4]);
      await editor.press('w');
      await editor.click([2, 1]);
    },
    moves: [key('ArrowRight'), key('ArrowDown')],
    exported: { objects: [{}, {}, { x: 2, y: 1, links: { pair: [expect.any(String)] } }, { x: 2, y: 4 }] },
  },
];

for (const { title, paint, moves, exported } of WALKS) {
  test(`${title}: from an empty workspace, a level is made, painted, played with undo and exported`, async ({
    editor,
    page,
  }) => {
    await editor.open();
    await editor.button('New game').click();
    await editor.dialog.getByRole('radio', { name: title }).check();
    await editor.button('Create').click();
    await expect(editor.dialog).toBeHidden();
    await expect(editor.field('Role')).toHaveValue('tutorial');

    await editor.press('n');
    await editor.dialog.getByRole('textbox').fill('Mine');
    await editor.press('Enter');
    await expect(editor.field('Name')).toHaveValue('Mine');
    await paint(editor);
    await expect(editor.headline).toContainText(`Won in ${moves.length} moves`);

    await editor.button('Play').click();
    const [undo, redo] = [editor.button('Undo move'), editor.button('Redo move')];
    await expect(page.getByRole('group', { name: /^(Board|Cells)$/ })).toBeAttached();
    await moves[0](editor);
    await undo.click();
    await expect(undo).toBeDisabled();
    await expect(redo).toBeEnabled();
    const rows = page.getByRole('list', { name: 'Moves' }).getByRole('button');
    for (const [played, move] of moves.entries()) {
      await move(editor);
      await expect(rows.nth(played + 1)).toHaveAttribute('aria-current', 'true');
    }
    await expect(editor.status('Level won')).toContainText(`In ${moves.length} moves`);
    await editor.press('Escape');

    const { bytes } = await editor.download(() => editor.command('Export this level'));
    expect(JSON.parse(bytes.toString())).toMatchObject({ game: title.toLowerCase(), ...exported });
  });
}

test('a dozen games fit a narrow top bar, and a new one asks before their code is trusted', async ({
  editor,
  page,
}) => {
  await page.setViewportSize({ width: 1100, height: 720 });
  const names = Array.from({ length: 9 }, (_, i) => `games/a-rather-long-name-${i + 1}.js`);
  await editor.open(Object.fromEntries(names.map((name) => [name, 'export default {};'])));
  await editor.showGame('A rather long name 9');
  await expect(editor.button('Trust this workspace')).toBeVisible();
  await expect(editor.button('Play')).toBeInViewport({ ratio: 1 });

  await editor.button('A rather long name 9').click();
  await page.getByRole('menuitem', { name: 'New game…' }).click();
  await expect(editor.dialog.getByRole('checkbox', { name: names[8] })).not.toBeChecked();
  await editor.field('Name').fill('Mosaic');
  await editor.button('Create').click();
  await expect(editor.dialog.getByRole('alert')).toContainText('is taken');
  await audit(page, 'New game');
  await editor.field('Name').fill('Boxes');
  await editor.button('Create').click();
  await expect(page.getByText('Its rules are in games/boxes.ts')).toBeVisible();
});
