import { expect, test } from 'vitest';
import { setTargets, slope } from '../../renderer/features/tuning/targets';
import { collapseLevel, projectWith } from './testSession';

test('a slope has whole percentages, from its first to its last', () => {
  expect([slope(0.9, 0.6, 4), slope(0.5, 1, 4), slope(0.9, 0.6, 1)]).toEqual([
    [0.9, 0.8, 0.7, 0.6],
    [0.5, 0.67, 0.83, 1],
    [0.9],
  ]);
});

test('targets are backed up as drafts, and their Undo leaves later work alone', async () => {
  const files = ['a', 'b', 'c'].map((name) => `collapse/${name}.json`);
  const project = projectWith(
    Object.fromEntries(files.map((file) => [file, collapseLevel(file, ['RB'], { target: 0.7 })])),
  );
  const window = await project.open();
  const targets = () => files.map((file) => window.level(file).draft!.target);
  setTargets(window.session, new Map(files.map((file, i) => [window.level(file).id, slope(0.9, 0.7, 3)[i]])));
  expect([targets(), window.notices()]).toEqual([[0.9, 0.8, 0.7], expect.stringContaining('2 levels')]);
  await window.backUp();
  expect([(await window.drafts()).length, project.json(files[1]).target]).toEqual([2, 0.7]);

  window.paint('RRB');
  window.undoFromNotice();
  expect([targets(), window.level().draft!.rows]).toEqual([[0.9, 0.7, 0.7], ['RRB']]);
});
