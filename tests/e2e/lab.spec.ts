import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Editor } from './editor';
import { expect, test } from './fixture';
import { card, drawnBars, expectBars, openLab, shownTable, storedTable, type, work } from './lab';

const CLI = resolve(process.env.LEVELWRIGHT_DIST ?? 'dist', 'node', 'cli.js');
const runsOf = (editor: Editor) => readdirSync(join(editor.folder, 'runs')).sort();
const share = (part: number, whole: number) => `${((100 * part) / whole).toFixed(1)}%`;

test('a simulation’s charts, tables, files and SQL agree', async ({ samples: editor, page }) => {
  await openLab(editor, 'Mosaic');
  await type(editor, 'Players', 300);
  await type(editor, 'Most losses before quitting', 2);
  await work(editor, 'Simulate');

  const where = card(editor, 'Where do I lose most players?');
  const funnel = await shownTable(where);
  const [run] = runsOf(editor);
  const [players, attempts] = [storedTable(editor, run, 'players'), storedTable(editor, run, 'attempts')];
  expect(players).toHaveLength(300);
  expect(funnel).toHaveLength(10);
  for (const row of funnel) {
    const reached = attempts.filter((one) => one.level === row.Level && one.attempt_no === '1').length;
    const quit = players.filter((one) => one.stopped_at_level === row.Level).length;
    expect(row).toMatchObject({
      Reached: `${reached}`,
      Quit: `${quit}`,
      Reach: share(reached, 300),
      'Drop-off': share(quit, reached),
    });
  }
  const worst = funnel.toSorted((a, b) => +b.Quit - +a.Quit)[0];
  await expect(where).toContainText(
    `At level ${worst.Level} “${worst.Name}”: ${worst.Quit} of the ${worst.Reached}`,
  );

  for (const [question, chart, column] of [
    ['Where do I lose most players?', 'Drop-off', 'Drop-off'],
    ['Are the losses near misses?', 'Near misses', 'Share'],
    ['Does a continue save the attempt?', 'Continues won', 'Share won'],
    ['Does currency pile up?', 'Held per player', 'Held per player'],
    ['How many tries does a level take?', 'First-try rate', 'First-try rate'],
  ]) {
    const rows = await shownTable(card(editor, question));
    await expectBars(
      card(editor, question).getByRole('img', { name: chart }),
      rows.map((row) => row[column]),
    );
  }

  await openLab(editor, 'Mosaic', 'SQL');
  await editor
    .field('Query')
    .fill('SELECT count(*) AS n FROM attempts WHERE attempt_no = 1 GROUP BY level ORDER BY level');
  await editor.press('Ctrl+Enter');
  await expect(page.getByRole('table', { name: 'Result' }).getByRole('cell')).toHaveText(
    funnel.map((row) => row.Reached),
  );
  await openLab(editor, 'Mosaic');

  await editor.field('Profiles').selectOption({ label: 'Split by profile' });
  const split = (await shownTable(where)).filter(({ Level }) => Level === '1');
  const focused = players.filter(({ profile }) => profile === 'focused').length;
  expect(split.map(({ Reached }) => +Reached)).toEqual([300 - focused, focused]);
  await editor.field('Profiles').selectOption({ label: 'All profiles' });

  const bar = (await drawnBars(where.getByRole('img', { name: 'Drop-off' })))[+worst.Level - 1];
  await page.mouse.move(bar.x, bar.y);
  await expect(where.locator('[aria-label=tip]').first()).toContainText(worst['Drop-off']);
  await page.mouse.click(bar.x, bar.y);
  await expect(editor.field('Name')).toHaveValue(worst.Name);
  await type(editor, 'Moves', 98);
  await editor.button('Lab').click();
  await expect(editor.status('Stale run')).toContainText(`“${worst.Name}” has changed`);

  await work(editor, 'Simulate');
  await expect(editor.status('Stale run')).toBeHidden();
  await editor.field('Run to compare with').selectOption(run);
  await expect(editor.status('Differences between the runs')).toContainText('the design of 1 level');
  const [after, before] = (await shownTable(where)).filter(({ Level }) => Level === worst.Level);
  expect(before.Quit).toBe(worst.Quit);
  expect(+after.Quit).toBeLessThan(+before.Quit);
});

test('a run from the command line opens, exports, and comes back from a delete', async ({
  samples: editor,
  page,
}) => {
  await openLab(editor, 'Balance');
  await type(editor, 'Players', 100);
  await type(editor, 'Seed', 7);
  const out = join(editor.folder, 'runs', 'by-hand');
  execFileSync(process.execPath, [
    CLI,
    'simulate',
    join(editor.folder, 'balance'),
    '--players',
    '100',
    '--seed',
    '7',
    '--jobs',
    '1',
    '--out',
    out,
  ]);
  await expect(card(editor, 'Totals')).toContainText('100 bots');
  await expect(editor.status('Stale run')).toBeHidden();

  await editor.button('Export run').click();
  const saved = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'Excel workbook' }).click();
  expect(readFileSync(await (await saved).path(), 'latin1')).toMatch(/^PK.*xl\/workbook\.xml/s);

  await editor.button('Delete this run').click();
  await expect(page.getByText('No simulation of this game yet')).toBeVisible();
  await editor.notices.getByRole('button', { name: 'Undo' }).click();
  await expect(card(editor, 'Totals')).toContainText('100 bots');

  await work(editor, 'Simulate');
  const [here] = runsOf(editor).filter((run) => run !== 'by-hand');
  for (const table of ['players', 'attempts', 'levels']) {
    expect(editor.text(`runs/${here}/${table}.csv`)).toBe(editor.text(`runs/by-hand/${table}.csv`));
  }

  editor.write('runs/broken/run.json', editor.text('runs/by-hand/run.json'));
  editor.write('runs/broken/run.sqlite', 'not a database');
  await editor.field('Run').selectOption('broken');
  await expect(page.getByRole('alert')).toContainText('runs/broken cannot be read');

  editor.write('runs/unknown/run.json', 'damaged');
  await editor.button(/^4 runs, [\d.]+ [kM]B$/).click();
  await expect(editor.dialog.getByRole('checkbox', { name: /^unknown/ })).not.toBeChecked();
  await editor.dialog.getByRole('checkbox', { name: 'Free the space now' }).check();
  await editor.button(/^Delete 3 runs .* for good$/).click();
  await expect(editor.button('1 run, 1 kB')).toBeVisible();
  expect(runsOf(editor)).toEqual(['unknown']);
});

test('a cancelled simulation keeps nothing, and Save writes its settings', async ({
  samples: editor,
  page,
}) => {
  const file = 'mosaic/campaign.json';
  const campaign = { ...editor.json(file), studio: 'ours' };
  editor.write(file, campaign);
  await openLab(editor, 'Mosaic');
  await type(editor, 'Players', 1_000_000);
  await type(editor, 'Price of a continue', 45);
  await editor.button('Simulate').click();
  await expect(page.getByRole('progressbar')).toHaveAttribute('aria-valuenow', /\d/);
  await editor.button('Cancel').click();
  await expect(editor.button('Simulate')).toBeEnabled();
  expect(editor.has('runs')).toBe(false);

  expect(editor.json(file)).toEqual(campaign);
  await editor.press('Ctrl+s');
  await expect
    .poll(() => editor.json(file))
    .toEqual({ ...campaign, economy: expect.objectContaining({ continuePrice: 45 }) });
});

test('an experiment is made in the form, run, checked against itself and swept', async ({
  samples: editor,
  page,
}) => {
  await openLab(editor, 'Mosaic', 'Experiments');
  await editor.button('New experiment').click();
  await editor.field('Hypothesis').fill('More moves help.');
  await editor.field('Played on').selectOption('level mosaic/goldfish.json');
  await editor.field('What changes').selectOption({ label: 'Moves' });
  await type(editor, 'New value', 60);
  await editor.button('Add a guardrail').click();
  await editor.field('Name of the arm').last().fill('');
  await expect(editor.status('Problem')).toContainText('Give arm 2 a name.');
  await editor.field('Name of the arm').last().fill('Changed');
  await type(editor, 'Players in each arm', 200);
  await expect(editor.status('Detectable difference')).toContainText('14.0 points');
  await editor.press('Ctrl+s');
  await expect(editor.savedState).toHaveText('Saved');
  expect(editor.json('experiments/experiment-1.json')).toMatchObject({
    hypothesis: 'More moves help.',
    level: 'mosaic/goldfish.json',
    arms: [{ changes: [] }, { changes: [{ kind: 'field', name: 'moves', value: 60 }] }],
  });

  await work(editor, 'Run experiment');
  const [primary] = await shownTable(card(editor, 'Figures'));
  const [run] = runsOf(editor);
  const arms = new Map(storedTable(editor, run, 'players').map((one) => [one.player_id, one.ab_group]));
  const firstWins = storedTable(editor, run, 'attempts').filter(
    (one) => one.attempt_no === '1' && one.won === '1',
  );
  const [control, changed] = ['As designed', 'Changed'].map(
    (arm) => firstWins.filter((one) => arms.get(one.player_id) === arm).length,
  );
  expect(primary).toMatchObject({
    Difference: `+${((changed - control) / 2).toFixed(1)}`,
    Outcome: 'Better',
  });
  expect(primary['In the control']).toContain(share(control, 200));
  const verdict = card(editor, 'Verdict');
  await expect(verdict).toContainText(`${primary.Difference.slice(1)} points higher`);
  await expect(verdict.getByRole('img')).toContainText(`(${primary['95% from']} to ${primary['95% to']})`);

  await work(editor, 'Check sensitivity');
  await expect(card(editor, 'Sensitivity')).toContainText('The verdict holds');
  await work(editor, 'A/A check');
  await expect(verdict).toContainText('no clear difference between identical arms');
  await expect(page.getByText('The setup has changed')).toBeHidden();
});

test('an experiment’s form shows a conflict and a broken file, and guards its edits', async ({
  samples: editor,
  page,
}) => {
  const file = 'experiments/mine.json';
  const mine = {
    name: 'Mine',
    campaign: 'balance',
    primary: { metric: 'finished' },
    arms: [{ name: 'A' }, { name: 'B' }],
    owner: 'Ada',
  };
  editor.write(file, mine);
  await openLab(editor, 'Balance', 'Experiments');
  await editor.field('Hypothesis').fill('Unsaved');
  editor.write(file, { ...mine, hypothesis: 'Theirs' });
  await expect(page.getByRole('alert')).toContainText('Another program has changed');
  await editor.button('Edit').click();
  await expect(page.getByText('1 lab document unsaved')).toBeVisible();
  await editor.button('Lab').click();
  const mayClose = () => page.evaluate(() => dispatchEvent(new Event('beforeunload', { cancelable: true })));
  expect(await mayClose()).toBe(false);
  await editor.button('Keep mine').click();
  await expect.poll(() => editor.json(file)).toEqual({ ...mine, hypothesis: 'Unsaved' });
  await expect.poll(mayClose).toBe(true);

  editor.write(file, { ...mine, arms: 'two' });
  await expect(editor.status('Problem')).toContainText('"arms"');
  await editor.button('Run experiment').click();
  await expect(page.getByRole('alert').filter({ hasText: `${file}: "arms"` })).toBeVisible();
  editor.write(file, '{ "name": ');
  await expect(page.getByRole('heading', { name: `${file} cannot be read` })).toBeVisible();
  expect(editor.has('runs')).toBe(false);
});

test('a run that cannot be written is still shown', async ({ samples: editor }) => {
  editor.write('runs', 'a file where the folder should be');
  await openLab(editor, 'Collapse');
  await type(editor, 'Players', 50);
  await work(editor, 'Simulate');
  await expect(editor.notices).toContainText('will be gone when this window closes');
  await expect(card(editor, 'Totals')).toContainText('50 bots');
});
