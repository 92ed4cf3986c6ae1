import type { ApiFailure, Routes, WorkspaceEvent } from '../../shared/api/protocol';
import type { WelcomeRoutes } from '../../shared/api/welcome';

export class ApiError extends Error {
  constructor(readonly failure: ApiFailure) {
    super(failure.message);
  }
}

/** A draft's request outlives the page, but browsers allow that only for a small one. */
const KEEPALIVE_CHARACTERS = 16_000;

type AnyRoutes = Routes & WelcomeRoutes;

/** The way to the handler. Paths start from the page's own address. */
export interface Transport {
  /** The whole address of a path, for a worker to import. */
  readonly url: (path: string) => string;
  readonly fetch: (path: string, init?: RequestInit) => Promise<Response>;
  /** Follows `api/events` until `signal` is aborted. */
  readonly watch: (onEvent: (event: WorkspaceEvent) => void, onLost: () => void, signal: AbortSignal) => void;
}

/** Every request of a session goes through it. */
export interface Api extends Transport {
  readonly call: <Name extends keyof AnyRoutes>(
    name: Name,
    input: AnyRoutes[Name]['input'],
  ) => Promise<AnyRoutes[Name]['output']>;
}

export function createApi(transport: Transport): Api {
  async function call<Name extends keyof AnyRoutes>(
    name: Name,
    input: AnyRoutes[Name]['input'],
  ): Promise<AnyRoutes[Name]['output']> {
    const body = JSON.stringify(input);
    const response = await transport
      .fetch(`api/${name}`, {
        method: 'POST',
        headers: { 'Content-Type': 'application/json' },
        body,
        keepalive: name === 'keepDraft' && body.length < KEEPALIVE_CHARACTERS,
      })
      .catch(() => undefined);
    const answer: unknown = await response?.json().catch(() => undefined);
    if (answer === undefined)
      throw new ApiError({ message: 'Levelwright is no longer running behind this window.' });
    if (!response?.ok) throw new ApiError(answer as ApiFailure);
    return answer as AnyRoutes[Name]['output'];
  }
  return { ...transport, call };
}
