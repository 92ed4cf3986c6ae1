import { expect, type Locator, type Page } from '@playwright/test';

const playtest = (page: Page) => page.getByRole('region', { name: 'Playtest', exact: true });

/** A piece by its index in the tray, or a loose arm by its index, wherever it is now. */
export const thingAt = (page: Page, kind: 'piece' | 'loose', index: number) =>
  playtest(page).locator(`[data-thing="${kind} ${index}"]`);

export const hookAt = (page: Page, arm: string, hook: number) =>
  playtest(page).locator(`[data-spot="${arm} ${hook}"]`);

export async function middleOf(target: Locator) {
  const { x, y, width, height } = (await target.boundingBox())!;
  return { x: x + width / 2, y: y + height / 2 };
}

/** Presses on one thing and carries it over another, without letting go. */
export async function carry(page: Page, from: Locator, to: Locator) {
  const [start, end] = [await middleOf(from), await middleOf(to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
}

/** Does something that makes one move, and waits until the move has been shown. */
export async function played(page: Page, act: () => Promise<unknown>) {
  const still = playtest(page).locator('[aria-busy=false]');
  const moves = playtest(page).getByRole('list', { name: 'Moves' }).getByRole('listitem');
  await expect(still).toBeVisible();
  const before = await moves.count();
  await act();
  await expect(moves).toHaveCount(before + 1);
  await expect(still).toBeVisible();
}

export async function drag(page: Page, from: Locator, to: Locator) {
  await played(page, async () => {
    await carry(page, from, to);
    await page.mouse.up();
  });
}

/** Drags a piece, from the tray or from a hook, to a free hook with the real mouse. */
export async function dragPiece(page: Page, piece: number, arm: string, hook: number) {
  await drag(page, thingAt(page, 'piece', piece), hookAt(page, arm, hook));
}
