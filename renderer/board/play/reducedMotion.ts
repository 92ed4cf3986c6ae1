import { once } from 'es-toolkit';
import { useSyncExternalStore } from 'react';

const query = once(() => matchMedia('(prefers-reduced-motion: reduce)'));

function watch(onChange: () => void): () => void {
  query().addEventListener('change', onChange);
  return () => query().removeEventListener('change', onChange);
}

export function prefersReducedMotion(): boolean {
  return query().matches;
}

export function useReducedMotion(): boolean {
  return useSyncExternalStore(watch, prefersReducedMotion);
}
