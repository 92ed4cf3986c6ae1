import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test as base } from '@playwright/test';
import { Editor } from './editor';

export { expect };

/** Every test also fails on an uncaught error in the page or a breach of its security policy. */
export const test = base.extend<{ editor: Editor; samples: Editor }>({
  editor: async ({ page, context }, use) => {
    const root = mkdtempSync(join(tmpdir(), 'levelwright-'));
    const faults: string[] = [];
    await context.grantPermissions(['clipboard-read', 'clipboard-write']);
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('console', (line) => line.text().includes('Content Security Policy') && faults.push(line.text()));
    const editor = new Editor(page, root);
    await use(editor);
    await editor.kill();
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
