import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono, type Context } from 'hono';
import { streamSSE } from 'hono/streaming';
import { getMimeType } from 'hono/utils/mime';
import type { ApiFailure, WorkspaceEvent } from '../../shared/api/protocol';
import { Conflict, UserError, describeFsError } from '../workspace/errors';
import { isInside } from '../workspace/paths';
import type { Workspace } from '../workspace/workspace';
import { SECURITY_HEADERS } from './headers';
import { BadRequest } from './route';
import { ROUTES } from './routes';

export type Handler = (request: Request) => Promise<Response>;

/** A run's tables are too large to go inside JSON. */
const RUN_FILE = '/api/runs/:run/:file';

/** Serves the page and its workspace. It trusts its caller: each mount has its own way to tell who is asking. */
export function createHandler(workspace: Workspace, rendererFolder: string): Handler {
  const app = new Hono();
  app.use(async (context, next) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) context.header(name, value);
    context.header('Cache-Control', 'no-cache');
    await next();
  });
  for (const [name, route] of Object.entries(ROUTES)) {
    app.post(`/api/${name}`, async (context) => json(context, await route(workspace, await bodyOf(context))));
  }
  app.get(RUN_FILE, async (context) => {
    const { run, file } = context.req.param();
    return context.body(await workspace.runs.read(run, file), 200, {
      'Content-Type': 'application/octet-stream',
    });
  });
  app.post(RUN_FILE, async (context) => {
    const { run, file } = context.req.param();
    await workspace.runs.write(run, file, new Uint8Array(await context.req.arrayBuffer()));
    return json(context, null);
  });
  app.get('/api/events', (context) => streamEvents(context, workspace));
  app.get('*', (context) => serveFile(context, rendererFolder));
  app.notFound((context) => context.json({ message: 'There is nothing at this address.' }, 404));
  app.onError(answerFailure);
  return async (request) => app.fetch(request);
}

async function bodyOf(context: Context): Promise<unknown> {
  try {
    return await context.req.json<unknown>();
  } catch {
    throw new BadRequest("The request's body is not JSON.");
  }
}

/** `context.json` would have the compiler unfold the recursive `Json` type. */
function json(context: Context, value: unknown, status: 200 | 400 | 409 | 422 | 500 = 200): Response {
  return context.body(JSON.stringify(value), status, { 'Content-Type': 'application/json' });
}

function answerFailure(error: Error, context: Context): Response {
  const { message } = error;
  if (error instanceof Conflict) {
    return json(context, { message, conflict: { current: error.current } } satisfies ApiFailure, 409);
  }
  if (error instanceof UserError) return json(context, { message }, error instanceof BadRequest ? 400 : 422);
  return json(context, { message: `Levelwright could not do that: ${describeFsError(error)}.` }, 500);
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

async function serveFile(context: Context, folder: string): Promise<Response> {
  const path = join(folder, context.req.path === '/' ? 'index.html' : context.req.path);
  const bytes = isInside(folder, path) ? await readFile(path).catch(() => null) : null;
  if (!bytes) return context.notFound();
  return context.body(new Uint8Array(bytes), 200, {
    'Content-Type': getMimeType(path) ?? 'application/octet-stream',
  });
}
