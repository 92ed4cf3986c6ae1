import { expect, test } from 'vitest';
import { refreshRuns, removeRuns, runsStore, sizeOf } from '../../renderer/features/lab/runs';
import { eventually, projectWith } from './testSession';

test('runs are cleared together, with one Undo or for good, but never one that has changed', async () => {
  const project = projectWith({
    'runs/a/run.json': '{}',
    'runs/a/attempts.csv': 'x'.repeat(1_500_000),
    'runs/b/run.json': '{}',
    'runs/c/run.json': '{}',
    'runs/mine/notes.txt': 'not a run',
  });
  const { session, notices, undoFromNotice } = await project.open({ watching: false });
  const runs = () => runsStore(session).getState().runs;
  const before = project.files();
  await refreshRuns(session);
  expect([sizeOf(runs()), sizeOf(runs().slice(1))]).toEqual(['1.5 MB', '1 kB']);

  await removeRuns(session, runs());
  expect([project.files(), notices()]).toEqual([['runs/mine/notes.txt'], '3 runs were deleted.']);
  undoFromNotice();
  await eventually(() => runs().length).toBe(3);
  expect(project.files()).toEqual(before);

  project.write('runs/a/events.csv', 'imported meanwhile');
  await removeRuns(session, [...runs(), { ...runs()[0], id: 'mine' }], { forGood: true });
  expect(notices()).toMatch(/runs\/a was not deleted.*changed the run[^]*2 runs were deleted/);
  expect([runs().map(({ id }) => id), project.has('runs/mine/notes.txt')]).toEqual([['a'], true]);
  expect(await session.api.call('trash', {})).toEqual([]);
});
