import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect, type Browser, type BrowserContextOptions, type Locator, type Page } from '@playwright/test';
import { resultsSchema } from '../../shared/studies/results';
import { middleOf } from './balancePlay';

export const PHONE = {
  viewport: { width: 390, height: 760 },
  deviceScaleFactor: 2,
  isMobile: true,
  hasTouch: true,
};

/** Opens a playtest file from disk with the network off. `faults` gathers errors and any request but the file's own. */
export async function openAsTester(
  browser: Browser,
  file: string,
  { prepare, ...device }: BrowserContextOptions & { prepare?: () => void } = PHONE,
) {
  const context = await browser.newContext({ offline: true, reducedMotion: 'reduce', ...device });
  const address = pathToFileURL(file).href;
  const faults: string[] = [];
  context.on('request', (request) => {
    const url = request.url();
    if (url !== address && !/^(blob|data):/.test(url)) faults.push(`Requested ${url}`);
  });
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (line) => line.type() === 'error' && faults.push(line.text()));
  // The same tester and the same tiles in every run.
  await context.addInitScript(() =>
    Object.assign(crypto, { getRandomValues: (into: Uint8Array | Uint32Array) => into.fill(7) }),
  );
  if (prepare) await context.addInitScript(prepare);
  const page = await context.newPage();
  await page.goto(address);

  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const still = () => expect(page.locator('[aria-busy=false]')).toBeVisible();
  return {
    ...{ context, page, address, faults, button, still },
    won: page.getByRole('status', { name: 'Level won' }),
    lost: page.getByRole('status', { name: 'Level lost' }),
    press: (name: string | RegExp) => (device.hasTouch ? button(name).tap() : button(name).click()),
    async save(to: string) {
      const download = page.waitForEvent('download');
      await button('Save my results').click();
      await (await download).saveAs(to);
      return resultsSchema.parse(JSON.parse(readFileSync(to, 'utf8')));
    },
  };
}

export async function dragWithFinger(page: Page, from: Locator, to: Locator) {
  const [start, end] = [await middleOf(from), await middleOf(to)];
  const screen = await page.context().newCDPSession(page);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [start] });
  for (const share of [0.3, 0.7, 1]) {
    const point = { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
    await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [point] });
  }
  // A finger lifted while moving is a fling, and Chromium spends the next tap on stopping it.
  await page.waitForTimeout(150);
  await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
