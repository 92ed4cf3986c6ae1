import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { _electron, expect, test } from '@playwright/test';
import { findElectronBinary, findElectronPackage } from '../../app/launch/electronBinary';
import { Editor } from '../e2e/editor';
import { fillWorkspace, takeJourney } from './journey';

const ROOT = resolve(import.meta.dirname, '../..');
const DIST = resolve(ROOT, process.env.LEVELWRIGHT_DIST ?? 'dist');
const electronPackage = findElectronPackage(ROOT);
const binary = electronPackage && findElectronBinary(electronPackage, process.env);
const hasDisplay = process.platform !== 'linux' || process.env.DISPLAY || process.env.WAYLAND_DISPLAY;
const obstacle = !binary ? "Electron's binary is not installed" : hasDisplay ? null : 'there is no display';

// The reason goes in the title too, as the list reporter shows nothing else of a skipped test.
test(`the desktop app opens a workspace, runs a user's game, exports and simulates${obstacle ? ` (skipped: ${obstacle})` : ''}`, async () => {
  if (process.env.LEVELWRIGHT_REQUIRE_ELECTRON) expect(obstacle).toBeNull();
  test.skip(obstacle !== null, obstacle ?? '');
  test.slow();
  const root = test.info().outputPath();
  const [workspace, home] = [join(root, 'workspace'), join(root, 'home')];
  fillWorkspace(workspace);
  mkdirSync(home);
  const app = await _electron.launch({
    // Without this, Playwright loads the electron package, which may start a download.
    executablePath: binary!,
    args: [join(DIST, 'node/main.js'), workspace],
    env: { ...process.env, LEVELWRIGHT_HOME: home },
  });
  try {
    const page = await app.firstWindow();
    await expect(
      page
        .getByRole('region', { name: 'Live check' })
        .or(page.getByRole('heading', { name: 'Live check' }))
        .first(),
    ).toBeVisible();
    expect(page.url()).toBe('levelwright://app/');
    expect(
      await page.evaluate(() => ['require', 'process', 'levelwright'].filter((name) => name in globalThis)),
    ).toEqual(['levelwright']);

    const firstName = await page.evaluate(async () => {
      const call = async (name: string, input: object) =>
        (await fetch(`api/${name}`, { method: 'POST', body: JSON.stringify(input) })).json();
      const [level] = await call('read', { files: (await call('list', {})).files });
      return level.document.name as string;
    });
    await expect(page.getByText(firstName).first()).toBeVisible();

    await expect
      .poll(() => app.evaluate(({ Menu }) => Menu.getApplicationMenu()?.items.map(({ label }) => label)))
      .toEqual(expect.arrayContaining(['File', 'Edit', 'View', 'Level', 'Help']));

    const filePath = join(root, 'export.zip');
    // No test can click in the system's save dialog.
    await app.evaluate(({ dialog }, chosen) => {
      dialog.showSaveDialog = () => Promise.resolve({ canceled: false, filePath: chosen });
    }, filePath);
    await takeJourney(new Editor(page, root), async (start) => {
      await start();
      await expect.poll(() => existsSync(filePath)).toBe(true);
      return readFileSync(filePath);
    });
  } finally {
    await app.close();
  }
});
