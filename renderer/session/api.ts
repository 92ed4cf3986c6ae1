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

/** How a session reaches the handler. */
export interface Api {
  readonly call: typeof call;
  readonly watch: typeof watch;
}

export const HTTP_API: Api = { call, watch };

async function call<Name extends keyof AnyRoutes>(
  name: Name,
  input: AnyRoutes[Name]['input'],
): Promise<AnyRoutes[Name]['output']> {
  const body = JSON.stringify(input);
  const response = await fetch(`api/${name}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body,
    keepalive: name === 'keepDraft' && body.length < KEEPALIVE_CHARACTERS,
  }).catch(() => undefined);
  const answer: unknown = await response?.json().catch(() => undefined);
  if (answer === undefined)
    throw new ApiError({ message: 'Levelwright is no longer running behind this window.' });
  if (!response?.ok) throw new ApiError(answer as ApiFailure);
  return answer as AnyRoutes[Name]['output'];
}

/** A browser has six connections for all its tabs, so a hidden tab gives its stream up. */
function watch(onEvent: (event: WorkspaceEvent) => void, onLost: () => void): void {
  let stream: EventSource | undefined;
  const follow = (): void => {
    stream?.close();
    if (document.hidden) return;
    stream = new EventSource('api/events');
    stream.onmessage = ({ data }: MessageEvent<string>) => onEvent(JSON.parse(data) as WorkspaceEvent);
    stream.onerror = onLost;
  };
  document.addEventListener('visibilitychange', follow);
  follow();
}
