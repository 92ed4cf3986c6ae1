import { useSyncExternalStore } from 'react';

function watch(onChange: () => void): () => void {
  let query: MediaQueryList;
  // A resolution query only reports leaving its own value, so each change needs a new one.
  const listen = (): void => {
    query = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    query.addEventListener('change', changed, { once: true });
  };
  const changed = (): void => {
    listen();
    onChange();
  };
  listen();
  addEventListener('resize', onChange);
  return () => {
    query.removeEventListener('change', changed);
    removeEventListener('resize', onChange);
  };
}

/** Device pixels per CSS pixel. It follows the window from one monitor to another. */
export function usePixelRatio(): number {
  return useSyncExternalStore(watch, () => devicePixelRatio);
}
