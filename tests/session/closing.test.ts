import { getEventListeners } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { expect, test } from 'vitest';
import type { Session } from '../../renderer/session/session';
import { after } from '../../renderer/session/timers';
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

test('timers share one listener, and none runs once it is cancelled or the session is closed', async () => {
  const life = new AbortController();
  const session = { closed: life.signal } as Session;
  const ran: string[] = [];
  after(session, 0, () => ran.push('cancelled'))();
  await new Promise<void>((resolve) => after(session, 1, resolve));
  for (let i = 0; i < 20; i++) after(session, 0, () => ran.push('waiting'));
  expect(getEventListeners(life.signal, 'abort')).toHaveLength(1);
  life.abort();
  after(session, 0, () => ran.push('late'));
  await pause(10);
  expect(ran).toEqual([]);
});
