import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test as base } from '@playwright/test';
import { Editor } from './editor';
import { serveOnThread } from './server';
import { WarmPage } from './warmPage';

export { expect };

/** Every test also fails on an uncaught error in the page or a breach of its security policy. */
export const test = base.extend<{ editor: Editor; samples: Editor }, { warmPage: WarmPage }>({
  warmPage: [({ browser }, use) => use(new WarmPage(browser)), { scope: 'worker' }],
  page: ({ editor }, use) => use(editor.page),
  context: ({ editor }, use) => use(editor.page.context()),

  editor: async ({ warmPage, colorScheme, reducedMotion }, use) => {
    const page = await warmPage.take();
    await page.emulateMedia({ colorScheme, reducedMotion });
    const root = mkdtempSync(join(tmpdir(), 'levelwright-'));
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
    const editor = new Editor(page, root, serveOnThread);
    await use(editor);
    await warmPage.giveBack();
    await editor.stop();
    rmSync(root, { recursive: true, force: true });
    expect(faults).toEqual([]);
  },

  /** The editor, open on a copy of the sample workspace. */
  samples: async ({ editor }, use) => {
    cpSync('tests/fixtures/samples', editor.folder, { recursive: true });
    await editor.open();
    await use(editor);
  },
});

export function collapseLevel(name: string, rows: string[], more: object = {}) {
  const buttons = ['R', 'B', 'Y'].map((color) => ({ color, count: 9 }));
  return { format: 1, game: 'collapse', name, role: 'tutorial', moves: 3, buttons, rows, ...more };
}

export const blankRows = (width: number, height: number) => Array<string>(height).fill('.'.repeat(width));
