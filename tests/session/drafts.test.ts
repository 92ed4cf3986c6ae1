import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { isUnsaved } from '../../renderer/session/documents/document';
import { hasUnsaved } from '../../renderer/session/documents/documentStores';
import { saveAll } from '../../renderer/session/saving';
import { designOf } from '../../shared/level/envelope';
import { collapseLevel, eventually, projectWith, type TestWindow } from './testSession';

const RELEASED = 'tests/fixtures/released';
const FILE = 'a.json';
const START = collapseLevel('A', ['RBY..']);

/** The rows of every stored version, newest first. */
const backedUp = (window: TestWindow) => async () =>
  (await window.drafts())
    .flatMap((draft) => [draft, ...(draft.others ?? [])])
    .flatMap(({ document }) => document.rows);

test('drafts come back after a crash, and are forgotten once saved or undone', async () => {
  const project = projectWith({ [FILE]: START, 'b.json': collapseLevel('B', ['RBY']) });
  const before = await project.open();
  before.paint('RBYR.');
  before.show('b.json');
  before.set('note', 'unsaved');
  await eventually(before.drafts).toHaveLength(2);

  const window = await project.restart();
  expect([project.json(FILE), project.files()]).toEqual([START, [FILE, 'b.json']]);
  expect(window.notices()).toContain('Recovered unsaved changes to 2 levels');
  expect(window.level().draft!.note).toBe('unsaved');
  window.undo();
  expect(isUnsaved(window.level())).toBe(false);
  window.show(FILE);
  await window.save();
  expect(project.json(FILE).rows).toEqual(['RBYR.']);
  await eventually(window.drafts).toEqual([]);
});

test('a recovered draft does not overwrite a file that changed meanwhile', async () => {
  const project = projectWith({ [FILE]: START });
  const before = await project.open();
  before.paint('RBYR.');
  await before.backUp();
  await project.crash();
  project.write(FILE, { ...START, moves: 2 });
  const window = await project.open();
  expect(window.dialog()).toEqual({ kind: 'conflict' });
  await saveAll(window.session);
  expect(project.json(FILE)).toEqual({ ...START, moves: 2 });
});

test('a draft comes back with no conflict when only the report has changed', async () => {
  const gate = JSON.parse(readFileSync('tests/fixtures/samples/collapse/garden-gate.json', 'utf8'));
  const project = projectWith({ [FILE]: designOf(gate) });
  const before = await project.open();
  before.set('note', 'unsaved');
  await before.backUp();
  await project.crash();
  project.write(FILE, gate);
  const window = await project.open();
  expect(window.dialog()).toBeNull();
  await window.save();
  expect(project.json(FILE)).toMatchObject({ note: 'unsaved', report: gate.report });
});

async function twoWindows() {
  const project = projectWith({ [FILE]: START });
  const [one, other] = [await project.open(), await project.open()];
  one.paint('RBYR.');
  await eventually(backedUp(one)).toEqual(['RBYR.']);
  other.paint('RBY.R');
  await eventually(backedUp(one)).toEqual(['RBY.R', 'RBYR.']);
  return { project, one, other };
}

test('a save in one window neither overwrites nor forgets the other window’s edits', async () => {
  const { project, one, other } = await twoWindows();
  await other.save();
  await eventually(one.dialog).toEqual({ kind: 'conflict' });
  await eventually(backedUp(one)).toEqual(['RBYR.']);
  expect(project.json(FILE).rows).toEqual(['RBY.R']);
});

test('after a crash, the edits of both windows come back', async () => {
  const { project } = await twoWindows();
  const window = await project.restart();
  expect(window.notices()).toContain('edited in more than one window');
  await window.save();
  expect(project.json(FILE).rows).toEqual(['RBY.R']);
  window.undo();
  await window.save();
  expect(project.json(FILE).rows).toEqual(['RBYR.']);
  await eventually(window.drafts).toEqual([]);
});

test('the drafts that version 0.1.0 stored come back, and Save all writes them', async () => {
  const project = projectWith();
  cpSync(`${RELEASED}/workspace`, project.root, { recursive: true });
  const hash = createHash('sha256').update(project.root).digest('hex').slice(0, 32);
  for (const name of readdirSync(`${RELEASED}/home/drafts`)) {
    const text = readFileSync(`${RELEASED}/home/drafts/${name}`, 'utf8');
    project.home.write(
      `drafts/${hash}/${name}`,
      text.replace('"WORKSPACE"', () => JSON.stringify(project.root)),
    );
  }
  const window = await project.open();
  const [experiment] = window.experiments.unsaved();
  await saveAll(window.session);
  expect(project.json('collapse/birdhouse.json').note).toBe('Not saved yet.');
  expect([project.json(experiment.file).players, hasUnsaved(window.session)]).toEqual([500, false]);
  await eventually(window.drafts).toEqual([]);
});
