import type { WorkspaceEvent } from '../../shared/api/protocol';
import { createApi, type Api } from './api';

/** The handler that served this page. */
export const HTTP_API: Api = createApi({
  url: (path) => new URL(path, document.baseURI).href,
  fetch: (path, init) => fetch(path, init),
  // A browser has six connections for all its tabs, so a hidden tab gives its stream up.
  watch(onEvent, onLost, signal) {
    let stream: EventSource | undefined;
    const follow = (): void => {
      stream?.close();
      if (document.hidden || signal.aborted) return;
      stream = new EventSource('api/events');
      stream.onmessage = ({ data }: MessageEvent<string>) => onEvent(JSON.parse(data) as WorkspaceEvent);
      stream.onerror = onLost;
    };
    document.addEventListener('visibilitychange', follow, { signal });
    signal.addEventListener('abort', follow);
    follow();
  },
});
