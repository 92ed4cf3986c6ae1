import { carry, drag, dragPiece, hookAt, middleOf, played, thingAt } from './balancePlay';
import type { Editor } from './editor';
import { expect, test } from './fixture';

/** Red at −2 or +2 slips on an empty arm. */
const PAIR = {
  format: 1,
  game: 'balance',
  name: 'Pair',
  slipThreshold: 6,
  arm: { hooks: [-2, -1, 1, 2] },
  tray: [
    { weight: 4, color: 'red' },
    { weight: 2, color: 'cobalt' },
  ],
};

async function play(editor: Editor, changes: object = {}, reducedMotion: 'reduce' | null = 'reduce') {
  const { page } = editor;
  await page.emulateMedia({ reducedMotion });
  await editor.open({ 'balance/pair.json': { ...PAIR, ...changes } });
  await expect(editor.canvas).toBeVisible();
  await editor.press('Ctrl+Enter');
  const region = page.getByRole('region', { name: 'Playtest', exact: true });
  await expect(thingAt(page, 'piece', 0)).toBeVisible();
  return {
    page,
    won: editor.status('Level won'),
    caption: editor.status('Caption'),
    piece: (index: number) => thingAt(page, 'piece', index),
    reading: (name: string) => region.getByRole('img', { name, exact: true }),
    picture: () => region.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL()),
  };
}

test('dragging to hooks, between them and back to the tray wins slip-free', async ({ editor }) => {
  const { page, piece, won } = await play(editor, {}, null);
  await dragPiece(page, 1, 'root', -1);
  await drag(page, piece(1), editor.button('Back to the tray'));
  await expect(piece(1)).toHaveAccessibleName('Cobalt 2, in the tray');
  await dragPiece(page, 1, 'root', 1);
  await dragPiece(page, 0, 'root', -1);
  await expect(editor.button('The top arm: tips left by 2')).toBeVisible();
  await dragPiece(page, 1, 'root', 2);
  await expect(won).toContainText('Slip-free');
});

test('the preview warns of a slip, and undo hangs the fallen pieces again', async ({ editor }) => {
  const { page, piece, caption, reading, picture, won } = await play(editor);
  await dragPiece(page, 1, 'root', 1);
  await expect(editor.button('Undo, 3 left')).toBeDisabled();

  await piece(0).click();
  await editor.frames();
  const plain = await picture();
  await hookAt(page, 'root', 2).hover();
  await expect(caption).toHaveText('The top arm would slip');
  await expect.poll(picture).not.toBe(plain);
  await played(page, () => hookAt(page, 'root', 2).click());
  await expect(caption).toHaveText('The top arm slipped: 2 pieces fell.');
  await expect(piece(1)).toHaveAccessibleName('Cobalt 2, in the tray');
  await expect(reading('1 slip so far')).toBeVisible();

  await played(page, () => editor.button('Undo, 3 left').click());
  await expect(piece(1)).toHaveAccessibleName('Cobalt 2, on hook +1 of the top arm');
  await expect(editor.button('Undo, 2 left')).toBeDisabled();
  await dragPiece(page, 1, 'root', 2);
  await dragPiece(page, 0, 'root', -1);
  await expect(won).toContainText('Not slip-free: 1 slip');
});

test('a hidden piece has no preview until weighed, and a clamp holds its arm', async ({ editor }) => {
  const { page, piece, caption, reading } = await play(editor, {
    tray: [{ ...PAIR.tray[0], hidden: true }, PAIR.tray[1]],
  });
  await expect(piece(0)).toHaveAccessibleName('Hidden red, in the tray');
  await carry(page, piece(0), hookAt(page, 'root', 2));
  await expect(caption).toHaveText('Unknown weight: no preview');
  await page.mouse.move(0, 0);
  await page.mouse.up();

  await editor.button('Scale, 2 left').click();
  await expect(piece(1)).toBeDisabled();
  await played(page, () => piece(0).click());
  await expect(piece(0)).toHaveAccessibleName('Red 4, in the tray');
  await expect(editor.button('Scale, 1 left')).toBeDisabled();

  await editor.button('Clamp, 3 left').click();
  await played(page, () => editor.button('The top arm: level').click());
  await dragPiece(page, 0, 'root', 2);
  await expect(editor.button('The top arm: tips right by 8, clamped for 2 turns')).toBeVisible();
  await expect(reading('0 slips so far')).toBeVisible();
});

test('a loose arm takes its pieces along, and a card says whether it holds', async ({ editor }) => {
  const { page, piece, reading } = await play(editor, {
    slipThreshold: 0,
    looseArms: [{ hooks: [-1, 2] }],
    decoys: 1,
    cards: [{ kind: 'side', color: 'red', side: 'left' }],
  });
  const loose = thingAt(page, 'loose', 0);
  await expect(reading('Leave 1 piece in the tray')).toBeVisible();
  await drag(page, loose, hookAt(page, 'root', 1));
  await dragPiece(page, 0, 'loose0', 2);
  await expect(reading('Red pieces hang on the left: broken')).toBeVisible();
  await drag(page, loose, hookAt(page, 'root', -2));
  await expect(editor.button('The top arm: tips left by 8')).toBeVisible();
  await drag(page, loose, editor.button('Back to the tray'));
  await expect(piece(0)).toHaveAccessibleName('Red 4, in the tray');
  await expect(reading('Red pieces hang on the left: holds')).toBeVisible();
});

test('a finger that lets go near a hook hangs the piece on it', async ({ editor }) => {
  const { page, piece } = await play(editor);
  const screen = await page.context().newCDPSession(page);
  const [start, hook] = [await middleOf(piece(1)), (await hookAt(page, 'root', 2).boundingBox())!];
  const below = { x: hook.x + hook.width / 2, y: hook.y + hook.height + 20 };
  await played(page, async () => {
    await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [below] });
    await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  });
  await expect(piece(1)).toHaveAccessibleName('Cobalt 2, on hook +2 of the top arm');
});

test('a reminder comes 4.5 s after all is hung but not level', async ({ editor }) => {
  await editor.page.clock.install();
  const { page } = await play(editor);
  const reminder = editor.status('Reminder');
  await page.clock.pauseAt(Date.now() + 60_000);
  await dragPiece(page, 0, 'root', -1);
  await page.clock.runFor(5000);
  await expect(reminder).toBeEmpty();
  await dragPiece(page, 1, 'root', 1);
  await page.clock.runFor(4400);
  await expect(reminder).toBeEmpty();
  await page.clock.runFor(200);
  await expect(reminder).toContainText('the top arm is not level');
  await dragPiece(page, 1, 'root', 2);
  await expect(reminder).toBeEmpty();
});

test('the keys alone play, and follow the hints to a win', async ({ editor }) => {
  const { page, piece, won } = await play(editor);
  await editor.press('ArrowRight', 'ArrowRight', 'Enter');
  await expect(hookAt(page, 'root', -2)).toBeFocused();
  await played(page, () => editor.press('ArrowRight', 'Enter'));
  await expect(piece(1)).toHaveAccessibleName('Cobalt 2, on hook −1 of the top arm');

  while (!(await won.isVisible())) {
    await editor.press('h');
    await expect(editor.button(/^(Red|Cobalt).*Hinted$/)).toBeFocused();
    await editor.press('Enter');
    await expect(editor.button(/^(Hook|Back).*Hinted$/)).toBeFocused();
    await played(page, () => editor.press('Enter'));
  }
  await expect(won).toContainText('Slip-free');
});
