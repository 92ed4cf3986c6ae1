import { expose } from 'comlink';
import { expect, onTestFinished, test, vi } from 'vitest';
import { labLanes } from '../../renderer/features/lab/playing';
import type { Session } from '../../renderer/session/session';
import { AnalysisWorker } from '../../renderer/session/workers/analysisWorker';
import { gameFilesStore } from '../../renderer/session/workers/workerGames';
import { prepareSimulation } from '../../shared/lab/prepare';
import { simulate } from '../../shared/lab/simulate';
import { NEXT_CALL, markOf } from '../../shared/userGames/timeLimit';
import { setUp, simulated } from '../shared/lab/engine';
import { eventually, projectWith } from './testSession';

test('a worker that cannot answer is left alone while it calls into its game, and no longer', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const never = () => new Promise(() => undefined);
  let ended = 0;
  let share: (mark: Int32Array) => void;
  const shared = new Promise<Int32Array>((resolve) => (share = resolve));
  const workers = () => {
    const { port1, port2 } = new MessageChannel();
    expose({ ping: never, hint: never, loadGames: (_: unknown, given: Int32Array) => share(given) }, port2);
    return Object.assign(port1, { terminate: () => (ended++, port1.close()) });
  };
  const life = new AbortController();
  onTestFinished(() => life.abort());
  const session = { workers, closed: life.signal, api: { url: String } } as unknown as Session;
  gameFilesStore(session).setState({
    files: [{ id: 'own', file: 'games/own.ts', description: {} }] as never,
  });
  new AnalysisWorker(session, 'helper').tell((service) => service.hint({} as never, {} as never));
  const mark = await shared;

  for (let second = 1; second <= 60; second++) {
    mark[0] = markOf(0, 'apply') + second * NEXT_CALL;
    vi.advanceTimersByTime(1000);
  }
  expect(ended).toBe(0);
  mark[0] = 0;
  vi.advanceTimersByTime(16_000);
  expect(ended).toBe(1);
});

test('the editor’s lanes give the command’s tables, with fresh answers and with stored ones', async () => {
  vi.stubEnv('LEVELWRIGHT_ANSWERS', undefined);
  onTestFinished(() => void vi.unstubAllEnvs());
  const asked: string[] = [];
  const project = projectWith();
  const { session } = await project.open({ build: 'one', intercept: (path) => void asked.push(path) });
  const setup = setUp({ players: 200 });
  const prepared = await prepareSimulation('collapse', setup);
  const { tables } = await simulated('collapse');
  const play = async () => (await simulate(prepared, { ...setup, lanes: labLanes(session) }))!.tables;
  const kept = () => asked.filter((path) => path.endsWith('keepAnswers')).length;
  expect([await play(), kept()]).toEqual([tables, prepared.levels.length]);
  const stored = () =>
    project.home.files().filter((file) => file.startsWith('answers/') && project.home.text(file));
  await eventually(() => stored().length).toBe(prepared.levels.length);
  expect([await play(), kept()]).toEqual([tables, prepared.levels.length]);
});

test('cancelling ends a slice of players that is under way, and the one that waits', async () => {
  const { session } = await projectWith().open();
  const { plan } = await prepareSimulation('mosaic', setUp({ players: 1_000_000 }));
  const stop = new AbortController();
  const slices = labLanes(session, stop.signal).map((lane) => lane.play({ id: 1, plan }, 0, plan.players));
  await new Promise((resume) => setTimeout(resume, 100));
  stop.abort();
  expect(await Promise.all(slices)).toEqual([null, null]);
});
