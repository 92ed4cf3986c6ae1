import { cpSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import type { Editor } from '../e2e/editor';
import { card, shownTable, storedTable, type, work } from '../e2e/lab';

const ROOT = resolve(import.meta.dirname, '../..');

export function fillWorkspace(folder: string) {
  cpSync(join(ROOT, 'tests/fixtures/samples'), folder, { recursive: true });
  for (const part of ['games', 'blocks'])
    cpSync(join(ROOT, 'levels', part), join(folder, part), { recursive: true });
}

/** What leans on the host: a game's code in workers, SQLite and large uploads, and a download. */
export async function takeJourney(editor: Editor, exported: (start: () => Promise<void>) => Promise<Buffer>) {
  await editor.showGame('Blocks');
  await editor.button('Trust this workspace').click();
  await expect(editor.status('Status')).toHaveText('Ready to ship');

  const zip = unzipSync(await exported(() => editor.command('Export all levels')));
  const levels = readdirSync(join(editor.folder, 'blocks')).filter((name) => name !== 'campaign.json');
  expect(JSON.parse(Buffer.from(zip['index.json']).toString()).levels).toHaveLength(levels.length);

  await editor.button('Lab').click();
  await type(editor, 'Players', 20);
  await work(editor, 'Simulate');
  expect((await shownTable(card(editor, 'Where do I lose most players?')))[0].Reached).toBe('20');
  const [run] = readdirSync(join(editor.folder, 'runs'));
  expect(storedTable(editor, run, 'players')).toHaveLength(20);
}
