import type { Context, Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import type { WorkspaceEvent } from '../../shared/api/protocol';
import type { Workspace } from '../workspace/workspace';
import { bodyOf, json, servePage, type Handler } from './pageServer';
import { ROUTES } from './routes';

/** A run's tables are too large to go inside JSON. */
const RUN_FILE = '/api/runs/:run/:file';

/** Serves the page and its workspace. It trusts its caller: each mount has its own way to tell who is asking. */
export function createHandler(workspace: Workspace, rendererFolder: string): Handler {
  return servePage(rendererFolder, 'index.html', (app) => addRoutes(app, workspace));
}

function addRoutes(app: Hono, workspace: Workspace): void {
  for (const [name, route] of Object.entries(ROUTES)) {
    app.post(`/api/${name}`, async (context) => {
      const body = await bodyOf(context);
      return json(context, await route(workspace, body));
    });
  }
  app.get(RUN_FILE, async (context) => {
    const { run, file } = context.req.param();
    return context.body(await workspace.runs.read(run, file), 200, {
      'Content-Type': 'application/octet-stream',
    });
  });
  app.post(RUN_FILE, async (context) => {
    const { run, file } = context.req.param();
    const [bytes, base] = [new Uint8Array(await context.req.arrayBuffer()), context.req.header('If-Match')];
    if (base !== undefined)
      return json(context, { revision: await workspace.runs.rewrite(run, file, bytes, base) });
    await workspace.runs.write(run, file, bytes);
    return json(context, null);
  });
  app.get('/api/games/:id/:version', (context) => {
    const code = workspace.games.codeOf(context.req.param('id'), Number(context.req.param('version')));
    return code === undefined
      ? context.notFound()
      : context.body(code, 200, { 'Content-Type': 'text/javascript; charset=utf-8' });
  });
  app.get('/api/events', (context) => streamEvents(context, workspace));
}

function streamEvents(context: Context, workspace: Workspace): Response {
  // A HEAD response's body is dropped without being cancelled, which would leave a listener behind.
  if (context.req.method === 'HEAD') return context.body(null, 200, { 'Content-Type': 'text/event-stream' });
  return streamSSE(context, async (stream) => {
    const send = (event: WorkspaceEvent): Promise<void> => stream.writeSSE({ data: JSON.stringify(event) });
    // `ready` comes first, and only once no change can be missed: it is the page's cue to look at every file.
    const ready = workspace.watch().then(() => send({ type: 'ready' }));
    await new Promise<void>((end) => {
      const unsubscribe = workspace.subscribe({
        changed: (files) => void ready.then(() => send({ type: 'changed', files })),
        closed: end,
      });
      // Electron never fires the request's signal; it cancels the response instead.
      stream.onAbort(() => {
        unsubscribe();
        end();
      });
    });
    await ready;
  });
}
