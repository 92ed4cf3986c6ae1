import { expect, test } from './fixture';
import { card, openLab, type, work } from './lab';

test('runs and experiments follow a rename, and a run is marked when its inputs change', async ({
  samples: editor,
  page,
}) => {
  const stale = editor.status('Stale run');
  await openLab(editor, 'Collapse');
  await type(editor, 'Players', 20);
  await work(editor, 'Simulate');
  const simulation = await editor.field('Run').inputValue();

  await openLab(editor, 'Collapse', 'Experiments');
  await editor.button('New experiment').click();
  await expect(editor.field('Name')).toHaveValue('Experiment 1');
  await editor.field('Primary metric').last().selectOption('reached');
  await type(editor, 'Players', 20);
  await editor.press('Ctrl+s');
  await editor.field('The level that it looks at').selectOption('collapse/garden-gate.json');
  await work(editor, 'Run experiment');
  await editor.button('Setup').click();
  await editor.field('Name').fill('Renamed');

  await editor.button('Edit').click();
  await expect(editor.field('Name')).toHaveValue('Garden Gate');
  await editor.press('F2');
  await page.keyboard.type('Stone Bridge');
  await expect(page.getByRole('dialog')).toContainText('to stone-bridge-2.json');
  await editor.press('Enter');
  await expect.poll(() => editor.has('collapse/stone-bridge-2.json')).toBe(true);

  await openLab(editor, 'Collapse', 'Experiments');
  await expect(editor.field('The level that it looks at')).toHaveValue('collapse/stone-bridge-2.json');
  await expect(page.getByRole('alert')).toBeHidden();
  await editor.button('Result').click();
  await expect(card(editor, 'Verdict')).toBeVisible();
  await expect(page.getByText('The setup has changed')).toBeHidden();

  await editor.button('Delete').click();
  await editor.button('New experiment').click();
  await expect(editor.field('Name')).toHaveValue('Experiment 1');
  await editor.button('Result').click();
  await expect(page.getByText('It has not been run yet')).toBeVisible();

  await openLab(editor, 'Collapse');
  await openLab(editor, 'Collapse', 'SQL');
  await expect(editor.field('Run')).toHaveValue(simulation);
  const campaign = editor.json('collapse/campaign.json');
  editor.write('collapse/campaign.json', { ...campaign, population: { shares: { lookahead1: 1 } } });
  await expect(stale).toHaveText('Stale. The population has changed since this run.');
  editor.write('collapse/campaign.json', campaign);
  await expect(stale).toBeHidden();

  editor.write('collapse/campaign.json', `<<<<<<< HEAD\n${editor.text('collapse/campaign.json')}`);
  await editor.button('Edit').click();
  await editor.press('F2');
  await page.keyboard.type('Door');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'until collapse/campaign.json can be read',
  );
  await editor.press('Enter');
  await expect(editor.notices).toContainText('Nothing was renamed.');
  await expect(editor.field('Name')).toHaveValue('Stone Bridge');
});
