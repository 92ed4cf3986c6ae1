const listeners = new Set<() => void>();

/** Names a store that some action's label, tick or availability depends on. */
export function watchForActions(store: { readonly subscribe: (listener: () => void) => unknown }): void {
  store.subscribe(() => listeners.forEach((listener) => listener()));
}

/** Calls back whenever any such store changes. */
export function watchActions(onChange: () => void): () => void {
  listeners.add(onChange);
  return () => listeners.delete(onChange);
}
