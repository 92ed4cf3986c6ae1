import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Hono, type Context } from 'hono';
import { getMimeType } from 'hono/utils/mime';
import type { ApiFailure } from '../../shared/api/protocol';
import { Conflict, UserError, describeFsError } from '../disk/errors';
import { isInside } from '../disk/paths';
import { SECURITY_HEADERS } from './headers';
import { BadRequest } from './route';

export type Handler = (request: Request) => Promise<Response>;

/** Serves the built files, with `page` at the root, and the routes that `addRoutes` gives it. */
export function servePage(rendererFolder: string, page: string, addRoutes: (app: Hono) => void): Handler {
  const app = new Hono();
  app.use(async (context, next) => {
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) context.header(name, value);
    context.header('Cache-Control', 'no-cache');
    await next();
  });
  addRoutes(app);
  app.get('*', (context) => serveFile(context, rendererFolder, page));
  app.notFound((context) => context.json({ message: 'There is nothing at this address.' }, 404));
  app.onError(answerFailure);
  return async (request) => app.fetch(request);
}

export async function bodyOf(context: Context): Promise<unknown> {
  try {
    return await context.req.json<unknown>();
  } catch {
    throw new BadRequest("The request's body is not JSON.");
  }
}

/** `context.json` would have the compiler unfold the recursive `Json` type. */
export function json(context: Context, value: unknown, status: 200 | 400 | 409 | 422 | 500 = 200): Response {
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

async function serveFile(context: Context, folder: string, page: string): Promise<Response> {
  const path = join(folder, context.req.path === '/' ? page : context.req.path);
  const bytes = isInside(folder, path) ? await readFile(path).catch(() => null) : null;
  if (!bytes) return context.notFound();
  // The build names these by their content. Kept, they are compiled once for all the page's workers and reloads.
  if (context.req.path.startsWith('/assets/'))
    context.header('Cache-Control', 'private, max-age=86400, immutable');
  return context.body(new Uint8Array(bytes), 200, {
    'Content-Type': getMimeType(path) ?? 'application/octet-stream',
  });
}
