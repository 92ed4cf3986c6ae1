import { expect, test } from 'vitest';
import { renameLevel } from '../../renderer/features/library/manageLevels';
import { settingsDocuments, shownSettings } from '../../renderer/session/documents/campaignSettings';
import { inConflict, isUnsaved } from '../../renderer/session/documents/document';
import {
  hasUnsaved,
  prepareToClose,
  unsavedFormCount,
} from '../../renderer/session/documents/documentStores';
import { gameCalled } from '../../renderer/session/games';
import { saveAll } from '../../renderer/session/saving';
import { collapseLevel, eventually, projectWith, type TestWindow } from './testSession';

const FILE = 'experiments/mine.json';
const DIRECTOR = 'directors/kind.json';
const CAMPAIGN = 'mosaic/campaign.json';
const arms = [{ name: 'A' }, { name: 'B' }, { name: 'C' }];
const mine = { name: 'Mine', level: 'a.json', primary: { metric: 'finished' }, arms, owner: 'ours' };
const campaign = { format: 1, game: 'mosaic', name: 'Tour', chapters: [], studio: 'ours' };

async function lab() {
  const project = projectWith({
    'a.json': collapseLevel('A', ['RBY..']),
    [FILE]: mine,
    [DIRECTOR]: { format: 2, name: 'Kind' },
    [CAMPAIGN]: campaign,
  });
  const window = await project.open();
  await settingsDocuments(window.session).load('mosaic');
  return { project, window };
}

const experiment = (window: TestWindow) => window.experiments.get(FILE)!;
const suppose = (window: TestWindow, hypothesis: string, field?: object) =>
  window.experiments.edit(FILE, (draft) => ({ ...draft, hypothesis }), field);

const settings = ({ session }: TestWindow) => settingsDocuments(session).get('mosaic')!;
const shown = (window: TestWindow) => shownSettings(gameCalled(window.session, 'mosaic'), settings(window));
const price = (window: TestWindow) => shown(window).economy.continuePrice;
function setPrice(window: TestWindow, continuePrice: number) {
  const { population, economy } = shown(window);
  settingsDocuments(window.session).edit('mosaic', { population, economy: { ...economy, continuePrice } });
}

test('the closing guard, the count, recovery and Save all cover every kind of document', async () => {
  const { project, window: before } = await lab();
  expect(prepareToClose(before.session)).toBe(false);
  suppose(before, 'Unsaved');
  before.directors.edit(DIRECTOR, (draft) => ({ ...draft, name: 'Kinder' }));
  setPrice(before, 45);
  expect([prepareToClose(before.session), unsavedFormCount(before.session)]).toEqual([true, 3]);
  before.paint('RBYR.');
  await eventually(before.drafts).toHaveLength(4);

  const window = await project.restart();
  await eventually(() => unsavedFormCount(window.session)).toBe(3);
  expect([price(window), project.json(CAMPAIGN)]).toEqual([45, campaign]);
  await saveAll(window.session);
  expect(project.json(FILE)).toEqual({ ...mine, hypothesis: 'Unsaved' });
  expect([project.json(DIRECTOR).name, project.json('a.json').rows]).toEqual(['Kinder', ['RBYR.']]);
  expect(project.json(CAMPAIGN)).toEqual({
    ...campaign,
    economy: expect.objectContaining({ continuePrice: 45 }),
  });
  expect(hasUnsaved(window.session)).toBe(false);
  await eventually(window.drafts).toEqual([]);
});

test('undo takes back a run of typing at once, and reaches past a save and a reload', async () => {
  const { project, window } = await lab();
  const { id } = experiment(window);
  const field = {};
  for (const typed of ['A', 'A long', 'A long thought']) suppose(window, typed, field);
  window.experiments.edit(FILE, (draft) => ({ ...draft, arms: arms.slice(0, 2) }));
  await window.experiments.save(id);
  project.write(FILE, { ...mine, name: 'Theirs' });
  await eventually(() => experiment(window).draft!.name).toBe('Theirs');
  const thought = { ...mine, hypothesis: 'A long thought' };
  for (const earlier of [{ ...thought, arms: arms.slice(0, 2) }, thought, mine]) {
    window.experiments.step(id, 'undo');
    expect(experiment(window).draft).toEqual(earlier);
  }
  window.experiments.step(id, 'redo');
  expect(experiment(window).draft).toEqual(thought);
});

test('an experiment’s edits outlast an outside change, a delete and a crash', async () => {
  const { project, window: before } = await lab();
  suppose(before, 'Unsaved');
  project.write(FILE, { ...mine, hypothesis: 'Theirs' });
  await eventually(() => inConflict(experiment(before))).toBe(true);
  await before.experiments.save(experiment(before).id);
  expect(before.notices()).toContain('left as it is');

  await before.experiments.remove(experiment(before).id);
  expect(project.has(FILE)).toBe(false);
  before.undoFromNotice();
  await eventually(() => experiment(before)?.draft?.hypothesis).toBe('Unsaved');
  const window = await project.restart();
  expect([inConflict(experiment(window)), project.json(FILE).hypothesis]).toEqual([true, 'Theirs']);
  await window.experiments.keepMine(experiment(window).id);
  expect(project.json(FILE)).toEqual({ ...mine, hypothesis: 'Unsaved' });
});

test('a save of an experiment sees an unreported change, and minds only one that matters', async () => {
  const project = projectWith({ [FILE]: mine });
  const window = await project.open({ watching: false });
  const { id } = experiment(window);
  suppose(window, 'First');
  project.write(FILE, JSON.stringify(mine));
  await window.experiments.save(id);
  expect([project.json(FILE).hypothesis, window.notices()]).toEqual(['First', '']);

  suppose(window, 'Second');
  project.write(FILE, { ...mine, hypothesis: 'Theirs' });
  await window.experiments.save(id);
  expect(inConflict(experiment(window))).toBe(true);
  await window.experiments.saveAsCopy(id);
  expect([FILE, 'experiments/mine-copy.json'].map((file) => project.json(file).hypothesis)).toEqual([
    'Theirs',
    'Second',
  ]);
  expect(hasUnsaved(window.session)).toBe(false);
});

test('discarded changes and a deleted experiment come back after a restart', async () => {
  const { project, window: before } = await lab();
  const { id } = experiment(before);
  suppose(before, 'A long thought');
  await before.experiments.discard(id);
  expect(experiment(before).draft).toEqual(mine);
  before.undoFromNotice();
  expect(experiment(before).draft!.hypothesis).toBe('A long thought');
  await before.experiments.discard(id);
  await before.experiments.remove(id);

  const window = await project.restart();
  await window.restore({ kind: 'experiment', reason: 'deleted' });
  await window.restore({ reason: 'mine' });
  expect(project.json(FILE)).toEqual(mine);
  expect(project.json('experiments/mine-2.json')).toMatchObject({ hypothesis: 'A long thought', arms });
});

test('two windows’ edits of one experiment both come back', async () => {
  const { project, window: one } = await lab();
  const other = await project.open();
  suppose(one, 'One');
  await one.backUp();
  suppose(other, 'Other');
  await other.backUp();
  const window = await project.restart();
  expect(experiment(window).draft!.hypothesis).toBe('Other');
  window.experiments.step(experiment(window).id, 'undo');
  expect(experiment(window).draft!.hypothesis).toBe('One');
});

test('an unsaved experiment follows its level’s rename, with no conflict', async () => {
  const { project, window } = await lab();
  suppose(window, 'Unsaved');
  await window.backUp();
  await renameLevel(window.session, 'Renamed', true);
  await eventually(() => experiment(window).draft!.level).toBe('renamed.json');
  await window.experiments.save(experiment(window).id);
  expect(project.json(FILE)).toMatchObject({ level: 'renamed.json', hypothesis: 'Unsaved' });
});

test('a campaign’s settings clash only with other settings, and either version comes back', async () => {
  const { project, window } = await lab();
  const store = settingsDocuments(window.session);
  const [{ id }, usual] = [settings(window), price(window)];
  setPrice(window, 7);
  await store.discard(id);
  expect([price(window), isUnsaved(settings(window))]).toEqual([usual, false]);
  await window.restore({ kind: 'settings' });
  expect(price(window)).toBe(7);

  project.write(CAMPAIGN, { ...campaign, name: 'Renamed' });
  await store.save(id);
  expect(project.json(CAMPAIGN)).toMatchObject({ name: 'Renamed', economy: { continuePrice: 7 } });

  setPrice(window, 8);
  project.write(CAMPAIGN, { ...campaign, economy: { continuePrice: 9 } });
  await store.save(id);
  expect([inConflict(settings(window)), project.json(CAMPAIGN).economy.continuePrice]).toEqual([true, 9]);
  await store.keepMine(id);
  expect(project.json(CAMPAIGN).economy.continuePrice).toBe(8);
  await window.restore({ kind: 'settings', reason: 'theirs' });
  expect([price(window), isUnsaved(settings(window)), inConflict(settings(window))]).toEqual([
    9,
    true,
    false,
  ]);
});
