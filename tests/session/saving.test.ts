import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { deleteLevels } from '../../renderer/features/library/deleting';
import { exportLevel } from '../../renderer/features/library/exporting';
import { duplicateLevel, renameLevel } from '../../renderer/features/library/manageLevels';
import { isUnsaved, markerOf } from '../../renderer/session/documents/entry';
import { botsStore } from '../../renderer/session/live/liveBots';
import { VECTORS } from '../shared/balance/helpers';
import { saveAll, saveLevel } from '../../renderer/session/saving';
import { collapseLevel, eventually, projectWith, type TestWindow } from './testSession';

const FILE = 'a.json';
const A = collapseLevel('A', ['RBY..']);

/** A save waits only a moment for the solver. */
const checked = (window: TestWindow) =>
  eventually(() => window.level().checked?.draft === window.level().draft).toBe(true);

async function samples(file: string) {
  const project = projectWith();
  cpSync('tests/fixtures/samples/collapse', project.path('collapse'), { recursive: true });
  const window = await project.open();
  window.show(file);
  return { project, window };
}

test('a failed write says why and keeps the draft', async () => {
  const project = projectWith({ 'set/a.json': A });
  const refusals = [Response.json({ message: 'The disk is full.' }, { status: 500 })];
  const window = await project.open({
    intercept: (path) => (path === 'api/save' ? refusals.pop() : undefined),
  });
  window.paint('RBYR.');
  await window.save();
  expect(window.notices()).toContain('“A” was not saved. The disk is full.');
  expect(isUnsaved(window.level())).toBe(true);
  await window.save();
  expect([project.json('set/a.json').rows, window.notices()]).toEqual([['RBYR.'], '']);
});

test('Save all writes every design before any report', async () => {
  const project = projectWith({ [FILE]: A, 'b.json': { ...A, name: 'B' } });
  const onDisk = () => [FILE, 'b.json'].map(project.json).filter(({ rows }) => rows[0] === 'RBYR.');
  const reportsBeforeEachWrite: number[] = [];
  const window = await project.open({
    intercept: (path) => {
      if (path === 'api/save') reportsBeforeEachWrite.push(onDisk().filter(({ report }) => report).length);
      return undefined;
    },
  });
  for (const file of [FILE, 'b.json']) {
    window.show(file);
    window.paint('RBYR.');
  }
  await saveAll(window.session);
  expect(reportsBeforeEachWrite).toEqual([0, 0, 0, 1]);
  expect(onDisk().filter(({ report }) => report)).toHaveLength(2);
});

test('a level with an error is saved only after a prompt, and is not exported', async () => {
  const project = projectWith({ [FILE]: A });
  const window = await project.open();
  window.paint('.BY..');
  await checked(window);
  await Promise.all([window.save(), window.answer(false)]);
  expect([isUnsaved(window.level()), project.json(FILE)]).toEqual([true, A]);
  await Promise.all([window.save(), window.answer(true)]);
  expect(project.json(FILE).rows).toEqual(['.BY..']);
  const [, { title }] = await Promise.all([exportLevel(window.session), window.answer(false)]);
  expect(title).toBe('Nothing was exported');
});

test('a rename saves a level with errors, and does not accept later ones', async () => {
  const project = projectWith({ [FILE]: { ...A, moves: 1 } });
  const window = await project.open();
  await renameLevel(window.session, 'Renamed', true);
  expect(project.json('renamed.json').name).toBe('Renamed');
  window.set('note', 'still broken');
  await checked(window);
  const [, { title }] = await Promise.all([window.save(), window.answer(false)]);
  expect(title).toContain('with errors?');
});

test('slow saves go to their own level, in order, after a level switch', async () => {
  const project = projectWith({ [FILE]: A, 'b.json': collapseLevel('B', ['RBY']) });
  const other = project.text('b.json');
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  const window = await project.open({ intercept: (path) => (path === 'api/save' ? held : undefined) });
  const saves = ['RBYR.', 'RBYRR'].map((row) => {
    window.paint(row);
    return window.save();
  });
  window.show('b.json');
  release();
  await Promise.all(saves);
  expect(project.json(FILE)).toMatchObject({ rows: ['RBYRR'], report: { runs: 1000 } });
  await eventually(() => markerOf(window.level(FILE))).toBe('passed');
  expect([window.level().stored, window.notices()]).toEqual([undefined, '']);
  expect([project.text('b.json'), project.files()]).toEqual([other, [FILE, 'b.json']]);
});

test('paint, save, undo, save gives the file its earlier bytes', async () => {
  const file = 'collapse/castle.json';
  const { project, window } = await samples(file);
  const bytes = project.text(file);
  window.paint(
    ...(window.level().draft!.rows as string[]).map((row, y) => (y === 3 ? `R${row.slice(1)}` : row)),
  );
  await checked(window);
  await saveLevel(window.session, window.level().id, { askAboutErrors: false });
  expect(project.json(file).report.fingerprint).not.toBe(JSON.parse(bytes).report.fingerprint);
  window.undo();
  await eventually(() => markerOf(window.level())).toBe('passed');
  await window.save();
  expect(project.text(file)).toBe(bytes);
});

test('duplicate, rename and delete keep the campaign in step, and delete can be undone', async () => {
  const { project, window } = await samples('collapse/garden-gate.json');
  const chapter = () => project.json('collapse/campaign.json').chapters[0].levels.slice(0, 3);
  await duplicateLevel(window.session, window.level().id);
  expect(window.level().draft!.name).toBe('Garden Gate copy');
  await eventually(() => markerOf(window.level())).toBe('passed');
  await renameLevel(window.session, '../Side Gate', true);
  expect(chapter()).toEqual(['garden-gate.json', 'side-gate.json', 'stone-bridge.json']);
  expect(project.json('collapse/side-gate.json').name).toBe('../Side Gate');
  expect(project.has('collapse/garden-gate-copy.json')).toBe(false);

  const bytes = project.text('collapse/side-gate.json');
  window.set('note', 'unsaved');
  await deleteLevels(window.session, [window.level().id]);
  expect([window.level().draft!.name, project.has('collapse/side-gate.json')]).toEqual([
    'Stone Bridge',
    false,
  ]);
  expect(chapter()).not.toContain('side-gate.json');
  window.undoFromNotice();
  await eventually(() => window.level().draft!.note).toBe('unsaved');
  expect([project.text('collapse/side-gate.json'), chapter()[1]]).toEqual([bytes, 'side-gate.json']);
});

test('deleted levels come back after a restart, in any order, with their drafts', async () => {
  const names = ['Ash', 'Birch', 'Cedar', 'Elm', 'Fir'];
  const levels = names.map((name) => `${name}.json`);
  const project = projectWith({
    ...Object.fromEntries(names.map((name) => [`${name}.json`, { ...A, name }])),
    'campaign.json': { format: 1, game: 'collapse', chapters: [{ name: 'One', levels }] },
  });
  const listed = () => project.json('campaign.json').chapters[0].levels;
  const before = await project.open();
  before.set('note', 'typed');
  await deleteLevels(before.session, [before.level().id]);
  await deleteLevels(before.session, [before.level('Cedar.json').id, before.level('Elm.json').id]);
  expect(listed()).toEqual(['Birch.json', 'Fir.json']);

  const window = await project.restart();
  for (const name of ['Cedar', 'Elm', 'Ash']) await window.restore({ name });
  expect([listed(), window.level().draft!.note, isUnsaved(window.level())]).toEqual([levels, 'typed', true]);
});

test('a level too large to search is saved with no prompt once a bot has won it', async () => {
  const { level } = VECTORS.find(({ name }) => name === 'too-many-placements')!;
  const project = projectWith({ [FILE]: { ...level, checks: [], slipThreshold: 0 } });
  const window = await project.open();
  const bots = botsStore(window.session);
  bots.setState({ settings: { runs: 30, seed: 1234 } });
  window.set('note', 'won by bots');
  await checked(window);
  await eventually(() => bots.getState().latest?.results.profiles.expert.wins ?? 0).toBeGreaterThan(0);
  void window.save();
  await eventually(() => project.json(FILE).note).toBe('won by bots');
});
