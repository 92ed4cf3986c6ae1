import { expect, test, vi } from 'vitest';
import {
  SupervisedWorker,
  WorkerLost,
  WorkerReplaced,
  WorkerStopped,
} from '../../../shared/base/supervisedWorker';

const never = () => new Promise<never>(() => {});

function setUp(closed?: AbortSignal) {
  const terminate = vi.fn();
  let starts = 0;
  const worker = new SupervisedWorker(
    ({ end }) => ({ service: { start: ++starts, end }, terminate }),
    closed,
  );
  /** A call that takes the first `times` workers down. */
  const fatal = (reason: Error, times: number) =>
    worker.call(({ start, end }) => {
      if (start > times) return Promise.resolve(start);
      queueMicrotask(() => end(reason));
      return never();
    });
  return { worker, terminate, fatal };
}

test('a call is tried once more after a loss, and as often as its worker is replaced', async () => {
  expect(await setUp().fatal(new WorkerLost(), 1)).toBe(2);
  await expect(setUp().fatal(new WorkerLost('lost'), 2)).rejects.toThrow('lost');
  expect(await setUp().fatal(new WorkerReplaced(), 3)).toBe(4);
});

test('a stopped worker starts again, and its late crash spares the new one', async () => {
  const { worker, terminate } = setUp();
  const old = await worker.call((service) => Promise.resolve(service));
  await worker.stop();
  worker.start();
  old.end(new Error('late'));
  expect(await worker.call(({ start }) => Promise.resolve(start))).toBe(2);
  expect(terminate).toHaveBeenCalledOnce();
});

test('closing fails the calls under way and all later ones', async () => {
  const life = new AbortController();
  const { worker, terminate } = setUp(life.signal);
  const waiting = worker.call(never);
  life.abort();
  await expect(waiting).rejects.toThrow(WorkerStopped);
  await expect(worker.call(never)).rejects.toThrow(WorkerStopped);
  expect(terminate).toHaveBeenCalledOnce();
});
