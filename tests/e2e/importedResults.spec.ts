import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { knownLevels } from '../../shared/studies/people/knownLevels';
import { attemptsOf } from '../../shared/studies/attempts';
import { bundleOf, filesIn, simulatedResults } from '../shared/studies/simulatedResults';
import { audit } from './audit';
import { expect, test } from './fixture';

const RISKY = '=1+1</script><b>bold</b>';

async function drop(page: Page, files: Record<string, string>) {
  const dataTransfer = await page.evaluateHandle((texts) => {
    const data = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) data.items.add(new File([text], name));
    return data;
  }, files);
  await page.getByRole('main').dispatchEvent('drop', { dataTransfer });
}

test('dropped results are compared, fitted, found in SQL and replayed', async ({ samples: editor, page }) => {
  test.slow();
  const region = (name: string | RegExp) => page.getByRole('region', { name, exact: true });
  const section = (name: string) =>
    page.getByRole('navigation', { name: 'Lab' }).getByRole('button', { name }).click();
  const stored = (file: string) => JSON.parse(readFileSync(join(editor.folder, file), 'utf8'));
  const levels = (await knownLevels(filesIn(editor.folder), [], ['collapse'])).map(({ file }) => file);
  editor.write(levels[0], { ...stored(levels[0]), name: RISKY });
  const experiment = {
    name: 'Spare move',
    campaign: 'collapse',
    primary: { metric: 'finished' },
    guardrails: [],
    arms: [
      { name: 'Now', changes: [] },
      { name: 'Spare', changes: [{ kind: 'knob', name: 'moveBonus', value: 1 }] },
    ],
  };
  const bundle = await bundleOf(editor.folder, levels.slice(0, 6), { experiment: experiment as never });
  const answers = (seed: number) => ({
    own_skill: 1 + (seed % 7),
    difficulty_end: 10 - (seed % 4),
    ...(seed === 0 && { pattern: RISKY }),
  });
  const results = await Promise.all(
    Array.from({ length: 24 }, (_, seed) => simulatedResults(bundle, seed, { answers: answers(seed) })),
  );
  const texts = results.map((one) => JSON.stringify(one));

  await drop(page, { 'first.json': texts[0], 'cut.json': texts[1].slice(0, 900) });
  await expect(editor.status('Last import')).toContainText('cut.json It is cut short');
  await expect(page.getByRole('note', { name: 'Simulated results' })).toBeVisible();
  await expect(region(/^Which mix/)).toContainText('too few attempts to fit a mix: 6 first tries');
  await expect(region(/^Do simulated testers agree/).getByRole('button', { name: RISKY })).toBeVisible();
  await expect(region(/answer\?$/).getByRole('cell', { name: RISKY })).toBeVisible();
  await editor.button('Name this set of results').click();
  await editor.field('Name').fill('Tuesday’s class');
  await editor.press('Enter');
  await expect(editor.field('Results')).toContainText('Tuesday’s class');
  await expect(region('Who played?').getByRole('cell', { name: 'first.json' })).toBeVisible();

  await page.getByLabel('Results files').setInputFiles(
    texts.map((text, i) => ({
      name: `${i}.json`,
      mimeType: 'application/json',
      buffer: Buffer.from(text),
    })),
  );
  await expect(editor.status('Last import')).toContainText('0.json It was imported before');
  await expect(region(/^Which mix/)).toContainText('Fitted to 144 first tries by 24 players');
  await expect(region(/^Did the arms of “Spare move”/)).toContainText('Holm p');
  await audit(page, 'People', '.people');
  const fitted = await page
    .getByRole('table', { name: 'Fitted mix' })
    .locator('td:nth-child(3)')
    .allTextContents();
  await editor.button('Use this mix in the campaign').click();
  await expect
    .poll(() =>
      Object.values<number>(stored('collapse/campaign.json').population?.shares ?? {}).map(
        (share) => `${Math.round(share * 100)}%`,
      ),
    )
    .toEqual(fitted);

  const played = attemptsOf(results[0].events);
  const won = played.findIndex(({ end }) => end?.type === 'level_end' && end.result === 'won');
  await region('Attempts').getByRole('combobox', { name: 'Simulated tester' }).selectOption('0');
  await region('Attempts')
    .getByRole('button', { name: /^Replay/ })
    .nth(won)
    .click();
  const moves = region('Playtest').getByRole('list', { name: 'Moves' }).getByRole('button');
  await expect(moves).toHaveCount(played[won].moves.length + 1);
  await moves.last().click();
  await expect(region('Playtest').locator('.phone-card')).toBeVisible();
  await editor.press('Escape');

  await section('SQL');
  await editor
    .field('Query')
    .fill(
      "SELECT source || ' ' || level || ' ' || moves AS row FROM attempts JOIN players USING (player_id) WHERE player_id = 0",
    );
  await editor.button('Run query').click();
  const cells = page.getByRole('table', { name: 'Result' }).getByRole('cell', { name: /^simulated/ });
  await expect(cells).toHaveText(played.map((one) => `simulated ${one.level} ${one.moves.length}`));
});

test('an ambiguous CSV asks, stays out of the testers’ set, and can be taken back', async ({
  samples: editor,
  page,
}) => {
  test.slow();
  const status = editor.status('Last import');
  const summary = page.locator('.people-summary');
  const { simulated, ...results } = await simulatedResults(
    await bundleOf(editor.folder, ['mosaic/sun.json']),
    1,
  );
  // Only the browser itself can drop a folder.
  const folder = join(editor.folder, '..', 'returned');
  mkdirSync(join(folder, 'monday'), { recursive: true });
  writeFileSync(join(folder, 'monday', 'tester.json'), JSON.stringify(results));
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [folder], dragOperationsMask: 1 };
  for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
    await browser.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data });
  await expect(summary).toContainText('1 person');

  const log = 'user_id,level,result,at\na,2,won,02/03/2026 10:00\na,2,lost,03/02/2026 10:00\n';
  await drop(page, { 'live.csv': log });
  await expect(status).toContainText('this set holds the results of a playtest’s testers');
  await editor.button('Start a new set with it').click();
  await status.getByRole('button', { name: /collapse/i }).click();
  await expect(editor.button('The day comes first')).toBeVisible();
  await editor.button('The day comes first').click();
  await expect(summary).toContainText('1 person made 2 attempts');
  await expect(
    page.getByLabel('Results', { exact: true }).locator('option', { hasText: '1 person' }),
  ).toHaveCount(2);

  await drop(page, { 'more.csv': `${log}b,2,won,14/03/2026 10:00\n` });
  await status.getByRole('button', { name: /collapse/i }).click();
  await expect(status).toContainText('2 rows were taken as repeats');
  await expect(summary).toContainText('2 people made 3 attempts');
  await editor.button('Take back').click();
  await page.getByRole('menuitem', { name: /more.csv/ }).click();
  await expect(summary).toContainText('1 person made 2 attempts');
  await page.getByRole('button', { name: 'Undo', exact: true }).last().click();
  await expect(summary).toContainText('2 people made 3 attempts');
});
