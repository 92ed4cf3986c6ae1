import { createContext, useContext } from 'react';
import { useStore } from 'zustand';
import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Game } from '../../shared/core/game';
import type { GameFile } from '../../shared/userGames/gameFile';
import type { Api } from './api';
import type { WorkerPort } from './workers/workerPort';

/** One window's work on one workspace. Everything that changes while the editor runs hangs from it. */
export interface Session {
  readonly api: Api;
  /** Starts a worker that runs the games' rules. */
  readonly workers: (name: string) => WorkerPort;
  /** The games that every workspace has. `gamesOf` adds its own. */
  readonly games: readonly Game[];
  /** Gets a game's pictures ready to be drawn, and names those that cannot be. Only a browser can. */
  readonly decodeArt?: (game: GameFile) => Promise<string[]>;
  /** How many workers can run at once. Without it, one. */
  readonly cores?: number;
  /** A hash of the product's code. Without it, no answer is stored. */
  readonly build?: string;
  /** Aborted when the session is closed. */
  readonly closed: AbortSignal;
}

type PerSession<Part> = (session: Session) => Part;

/** A part that each session makes once, when it is first asked for. So parts start in the order that they need. */
export function perSession<Part>(make: PerSession<Part>): PerSession<Part> {
  const parts = new WeakMap<Session, Part>();
  return (session) => {
    if (!parts.has(session)) parts.set(session, make(session));
    return parts.get(session)!;
  };
}

const audienceOf = perSession(() => ({ listeners: new Set<() => void>(), isDue: false }));

/** One edit changes several stores in turn, and a hundred controls listen, so they hear only of the last state. */
function announceChange(session: Session): void {
  const audience = audienceOf(session);
  if (audience.isDue) return;
  audience.isDue = true;
  queueMicrotask(() => {
    audience.isDue = false;
    audience.listeners.forEach((listener) => listener());
  });
}

/** `follow` runs once, after the store is made: it is where a store subscribes to others. */
export function sessionStore<State>(
  initial: PerSession<State>,
  follow?: PerSession<unknown>,
): PerSession<StoreApi<State>> {
  const stores = new WeakMap<Session, StoreApi<State>>();
  return (session) => {
    const known = stores.get(session);
    if (known) return known;
    const store = createStore(() => initial(session));
    stores.set(session, store);
    store.subscribe(() => announceChange(session));
    follow?.(session);
    return store;
  };
}

/** Calls back just after any of the session's stores has changed. An action's label or tick may depend on any of them. */
export function onAnyChange(session: Session, listener: () => void): () => void {
  const { listeners } = audienceOf(session);
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const SessionContext = createContext<Session | null>(null);

export function useSession(): Session {
  const session = useContext(SessionContext);
  if (!session) throw new Error('This component belongs inside a session.');
  return session;
}

export type StoreHook<State> = <Slice = State>(select?: (state: State) => Slice) => Slice;

/** The hook that reads a store of the session in which a component stands. */
export function storeHook<State>(store: PerSession<StoreApi<State>>): StoreHook<State> {
  return function useSessionStore<Slice>(select?: (state: State) => Slice): Slice {
    return useStore(store(useSession()), select!);
  };
}
