import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { UserError, codeOf, describeFsError } from '../disk/errors';
import type { Handler } from './pageServer';
import { SECURITY_HEADERS, refusal } from './headers';

const ADDRESS = '127.0.0.1';

interface LoopbackServer {
  /** `http://127.0.0.1:PORT/TOKEN/` */
  readonly url: string;
  close(): Promise<void>;
}

/** Mounts the handler for a browser on this machine. Port 0 takes any free one. */
export async function serveOnLoopback(handler: Handler, port = 0): Promise<LoopbackServer> {
  const server = createServer();
  try {
    await once(server.listen(port, ADDRESS), 'listening');
  } catch (error) {
    const cause = codeOf(error) === 'EADDRINUSE' ? 'another program is using it' : describeFsError(error);
    throw new UserError(`Port ${port} cannot be used: ${cause}. Choose another, or leave --port out.`);
  }
  const bound = (server.address() as AddressInfo).port;
  const token = randomBytes(16).toString('hex');
  const listener = getRequestListener(guarded(handler, bound, token), { overrideGlobalObjects: false });
  server.on('request', (request, response) => void listener(request, response));
  return {
    url: `http://${ADDRESS}:${bound}/${token}/`,
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      }),
  };
}

/** Host stops DNS rebinding, Origin stops other sites, and the token stops other programs and users. */
function guarded(handler: Handler, port: number, token: string): Handler {
  // Through URL, because a browser leaves port 80 out.
  const hosts = [ADDRESS, 'localhost'].map((name) => new URL(`http://${name}:${port}`).host);
  return async (request) => {
    const host = request.headers.get('host') ?? '';
    const origin = request.headers.get('origin');
    if (!hosts.includes(host)) return refusal('Levelwright answers only at its own address.');
    if (origin !== null && origin !== `http://${host}`)
      return refusal('Levelwright answers only its own page.');

    const [, given, ...rest] = new URL(request.url).pathname.split('/');
    if (!sameSecret(given, token)) {
      return refusal(
        'This address is incomplete or out of date. Use the one that Levelwright printed when it started.',
      );
    }
    // The page's relative addresses keep the token only below a closing slash.
    if (rest.length === 0) {
      return new Response(null, { status: 307, headers: { ...SECURITY_HEADERS, Location: `/${token}/` } });
    }
    const { method, headers } = request;
    const body = method === 'POST' ? await request.arrayBuffer() : null;
    return handler(new Request(`http://${host}/${rest.join('/')}`, { method, headers, body }));
  };
}

function sameSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}
