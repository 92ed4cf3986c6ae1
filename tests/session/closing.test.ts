import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { collapseLevel, eventually, projectWith } from './testSession';

test('a closed session leaves no worker or stream, and asks for nothing more', async () => {
  const project = projectWith({ 'a.json': collapseLevel('A', ['RBY..']) });
  const requests: string[] = [];
  const window = await project.open({ intercept: (path) => void requests.push(path) });
  expect(window.running).toEqual({ workers: 2, streams: 1 });
  await pause(100);
  window.paint('RBYR.');
  window.session.close();
  requests.length = 0;
  project.write('b.json', collapseLevel('B', ['RBY']));
  await eventually(() => window.running).toEqual({ workers: 0, streams: 0 });
  // Longer than the backup, the bots and the watcher wait.
  await pause(600);
  expect([requests, window.running]).toEqual([[], { workers: 0, streams: 0 }]);
});
