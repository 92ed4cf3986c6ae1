import { basename } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { AnswerStore } from '../../app/disk/answerStore';
import { collapseLevel, eventually, projectWith, type TestWindow } from './testSession';

test('saved levels get their answers back after a restart, until they or the product change', async () => {
  vi.stubEnv('LEVELWRIGHT_ANSWERS', undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  const project = projectWith({
    'collapse/a.json': collapseLevel('A', ['RB']),
    'collapse/b.json': collapseLevel('B', ['RY']),
  });
  const stored = () => project.home.files().filter((file) => file.startsWith('answers/'));
  const marks = ({ level }: TestWindow) =>
    ['a', 'b'].map((name) => {
      const { draft, checked } = level(`collapse/${name}.json`);
      return checked?.draft === draft ? 'planted' in checked.inspection : undefined;
    });

  const first = await project.open({ build: 'one' });
  await eventually(() => stored().length).toBe(2);
  first.paint('RRB');
  await eventually(() => marks(first)).toEqual([false, false]);
  // Its answer is sent after the unsaved draft's would be.
  project.write('collapse/c.json', collapseLevel('C', ['R']));
  await eventually(() => stored().length).toBeGreaterThan(2);
  first.undo();
  await first.backUp();
  await project.crash();
  expect(stored()).toHaveLength(3);

  const store = new AnswerStore(project.home.root);
  for (const key of stored().map((file) => basename(file)))
    await store.write(key, { ...(await store.read(key)), planted: true });
  const second = await project.open({ build: 'one' });
  await eventually(() => marks(second)[1]).toBe(true);
  project.write('collapse/b.json', collapseLevel('B', ['RYY']));
  await eventually(() => marks(second)[1]).toBe(false);
  project.write('collapse/b.json', collapseLevel('B', ['RY']));
  await eventually(() => marks(second)[1]).toBe(true);

  const upgraded = await project.open({ build: 'two' });
  await eventually(() => marks(upgraded)).toEqual([false, false]);
  const intercept = (path: string) => (/answers/i.test(path) ? new Response('', { status: 500 }) : undefined);
  const failing = await project.open({ build: 'one', intercept });
  await eventually(() => marks(failing)).toEqual([false, false]);
  expect(failing.notices()).toBe('');
});
