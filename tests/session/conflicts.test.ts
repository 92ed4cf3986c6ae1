import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { keepMine, saveAsCopy, takeTheirs } from '../../renderer/features/library/conflicts';
import { inConflict, isUnsaved } from '../../renderer/session/documents/document';
import { collapseLevel, eventually, projectWith } from './testSession';

const FILE = 'a.json';
const mine = collapseLevel('A', ['RBY..']);
const theirs = collapseLevel('A', ['RBY.B'], { moves: 2 });

async function conflict() {
  const project = projectWith({ [FILE]: mine });
  const window = await project.open();
  window.paint('RBYR.');
  project.write(FILE, theirs);
  await eventually(window.dialog).toEqual({ kind: 'conflict' });
  window.closeDialog();
  return { project, window, session: window.session, id: window.level().id };
}

test('an outside change reloads a level that has no local edits', async () => {
  const project = projectWith({ [FILE]: mine });
  const window = await project.open();
  project.write(FILE, theirs);
  project.write('new.json', collapseLevel('Newcomer', ['R']));
  await eventually(() => window.level().checked?.draft).toEqual(theirs);
  expect(window.level().checked!.inspection.findings).toContainEqual(
    expect.objectContaining({ severity: 'error' }),
  );
  expect([isUnsaved(window.level()), window.notices()]).toEqual([false, expect.stringContaining('reloaded')]);
  await eventually(() => window.level('new.json')?.draft?.name).toBe('Newcomer');
  project.remove('new.json');
  await eventually(() => window.level('new.json')).toBeUndefined();
});

test('an outside change under local edits is overwritten only by "Keep mine"', async () => {
  const { project, window, session, id } = await conflict();
  await window.save();
  expect([window.dialog(), project.json(FILE)]).toEqual([{ kind: 'conflict' }, theirs]);
  await keepMine(session, id);
  expect(project.json(FILE)).toMatchObject({ rows: ['RBYR.'], moves: 3 });
  window.undo();
  expect(window.level().draft).toEqual(theirs);
});

test('taking their version leaves mine one undo away', async () => {
  const { project, window, session, id } = await conflict();
  await takeTheirs(session, id);
  expect([window.level().draft, isUnsaved(window.level())]).toEqual([theirs, false]);
  window.undo();
  await window.save();
  expect(project.json(FILE).rows).toEqual(['RBYR.']);
});

test('saving as a copy keeps both versions', async () => {
  const { project, window, session, id } = await conflict();
  await saveAsCopy(session, id);
  expect([window.level().draft!.name, isUnsaved(window.level(FILE))]).toEqual(['A copy', false]);
  expect([project.json('a-copy.json').rows, project.json(FILE)]).toEqual([['RBYR.'], theirs]);
});

test('a save notices a change that the watcher has not reported', async () => {
  const project = projectWith({ [FILE]: mine });
  const window = await project.open({ watching: false });
  window.paint('RBYR.');
  project.write(FILE, theirs);
  await window.save();
  expect([window.dialog(), project.json(FILE)]).toEqual([{ kind: 'conflict' }, theirs]);
});

test('a level deleted under local edits can be written again', async () => {
  const project = projectWith({ [FILE]: mine });
  const window = await project.open();
  window.paint('RBYR.');
  project.remove(FILE);
  await eventually(window.dialog).toEqual({ kind: 'conflict' });
  expect(window.level().disk).toBeNull();
  await keepMine(window.session, window.level().id);
  expect(project.json(FILE).rows).toEqual(['RBYR.']);
});

test('the version passed over is kept when the other is unreadable or gone', async () => {
  const project = projectWith({ [FILE]: mine, 'b.json': collapseLevel('B', ['RBY']) });
  const window = await project.open();
  const { id } = window.level();
  window.paint('RBYR.');
  project.write(FILE, '<<<<<<< theirs');
  await eventually(() => inConflict(window.level())).toBe(true);
  await keepMine(window.session, id);
  expect(project.json(FILE).rows).toEqual(['RBYR.']);

  window.paint('RBYRR');
  project.remove(FILE);
  await eventually(() => window.level().disk).toBeNull();
  await takeTheirs(window.session, id);
  expect(window.level(FILE)).toBeUndefined();
  await window.restore({ reason: 'mine' });
  await window.restore({ reason: 'theirs' });
  expect([project.json(FILE).rows, project.text('a-2.json')]).toEqual([['RBYRR'], '<<<<<<< theirs']);
});

test('a branch switch keeps unsaved edits, and switching back ends the conflict', async () => {
  const project = projectWith();
  const git = (...args: string[]) =>
    execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.invalid', ...args], {
      cwd: project.root,
      stdio: 'ignore',
    });
  const commit = (files: Record<string, object>) => {
    for (const [file, level] of Object.entries(files)) project.write(file, level);
    git('add', '.');
    git('commit', '-m', 'Levels');
  };
  git('init', '-b', 'mine');
  commit({ [FILE]: mine, 'b.json': collapseLevel('B', ['RBY..']) });
  git('switch', '-c', 'theirs');
  git('rm', 'b.json');
  commit({ [FILE]: { ...mine, moves: 2 }, 'c.json': collapseLevel('C', ['R']) });
  git('switch', 'mine');

  const window = await project.open();
  const state = () => [...[FILE, 'b.json'].map(window.level).map(inConflict), !!window.level('c.json')];
  window.show('b.json');
  window.paint('RBY.R');
  window.show(FILE);
  window.paint('RBYR.');
  git('switch', 'theirs');
  await eventually(state).toEqual([true, true, true]);
  expect([project.json(FILE).moves, project.has('b.json')]).toEqual([2, false]);

  git('switch', 'mine');
  await eventually(state).toEqual([false, false, false]);
  await window.save();
  window.show('b.json');
  await window.save();
  expect(project.json(FILE)).toMatchObject({ rows: ['RBYR.'], moves: 3 });
  expect(project.json('b.json').rows).toEqual(['RBY.R']);
});
