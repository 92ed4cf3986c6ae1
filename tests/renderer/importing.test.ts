import { expect, test, vi } from 'vitest';

/** A page's `main` and a worker's script are where things start. */
const MODULES = import.meta.glob([
  '../../renderer/**/*.{ts,tsx}',
  '!**/main.tsx',
  '!**/*.worker.ts',
  '!**/*.d.ts',
]);

const stores = vi.hoisted(() => ({ subscriptions: 0 }));
vi.mock('zustand/vanilla', async (original) => {
  const zustand = await original<typeof import('zustand/vanilla')>();
  const createStore = (initial: () => unknown) => {
    const store = zustand.createStore(initial);
    return {
      ...store,
      subscribe: (listener: () => void) => (stores.subscriptions++, store.subscribe(listener)),
    };
  };
  return { ...zustand, createStore };
});

test('importing the renderer’s modules subscribes to, fetches and polls nothing', async () => {
  const started: string[] = [];
  const timers = ['setTimeout', 'setInterval', 'requestAnimationFrame', 'requestIdleCallback'];
  for (const name of [...timers, 'fetch', 'EventSource', 'Worker', 'addEventListener']) {
    const real = Reflect.get(globalThis, name);
    // The test runner and the libraries have timers of their own.
    vi.stubGlobal(name, function (...args: unknown[]) {
      const caller = new Error().stack!.split('\n').find((line) => /(?<!tests)[\\/]renderer[\\/]/.test(line));
      if (!caller) return real?.(...args);
      started.push(`${name} ${caller.trim()}`);
    });
  }
  vi.stubGlobal('Path2D', class {});
  // There is no `document` or `window`, so a module that listened to either would throw.
  for (const load of Object.values(MODULES)) await load();
  expect(Object.keys(MODULES).length).toBeGreaterThan(300);
  expect([started, stores.subscriptions]).toEqual([[], 0]);
}, 180_000);
