import { rmSync } from 'node:fs';
import { request, type IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createHandler } from '../../app/api/handler';
import { serveOnLoopback } from '../../app/api/loopback';
import type { WorkspaceEvent } from '../../shared/api/protocol';
import { PATIENCE, campaignText, folderWith, level, levelText, workspaceWith } from './fixtures';

async function serve() {
  const opened = await workspaceWith({ 'a.json': levelText('A') });
  const build = folderWith({
    'page/index.html': '<p>page',
    'page/assets/w.js': '//',
    'beside.txt': 'private',
  });
  const handler = createHandler(opened.workspace, build.path('page'));
  const server = await serveOnLoopback(handler);
  onTestFinished(() => server.close());
  const url = new URL(server.url);
  /** Unlike fetch, this sends the path and headers exactly as given. */
  const send = (path: string, headers = {}, body?: string) =>
    new Promise<IncomingMessage>((resolve, reject) => {
      const method = body === undefined ? 'GET' : 'POST';
      request({ host: url.hostname, port: url.port, path, headers, method }, resolve)
        .on('error', reject)
        .end(body);
    });
  const call = async (name: string, input: unknown = {}) => {
    const response = await fetch(`${url}api/${name}`, { method: 'POST', body: JSON.stringify(input) });
    return { status: response.status, body: await response.json() };
  };
  return { ...opened, handler, url, send, call };
}

describe('routes', () => {
  it('carry a level from creation to deletion and back', async () => {
    const { call } = await serve();
    const ok = async (name: string, input?: unknown) => {
      const { status, body } = await call(name, input);
      expect(status, JSON.stringify(body)).toBe(200);
      return body;
    };
    const made = await ok('create', { document: level('B'), after: 'a.json' });
    const draft = { file: made.file, game: made.game, base: made.revision, document: level('C') };
    expect([await ok('keepDraft', draft), await ok('drafts')]).toEqual([null, [draft]]);
    const saved = await ok('save', draft);
    expect([await ok('dropDraft', draft), await ok('drafts')]).toEqual([null, []]);
    expect(await ok('move', { file: 'b.json', name: 'C' })).toEqual({ file: 'c.json' });
    const removed = await ok('remove', { file: 'c.json', base: saved.revision });
    expect((await ok('list')).files).toEqual(['a.json']);
    expect(await ok('restore', removed)).toEqual({ file: 'c.json' });
    expect(await ok('read', { files: ['c.json'] })).toEqual([{ ...saved, file: 'c.json' }]);
    expect(await ok('preferences', { set: { grid: false } })).toEqual({ grid: false });
  });

  it('answer a conflict with what is on disk', async () => {
    const { call } = await serve();
    expect(await call('save', { file: 'a.json', document: level('B'), base: 'old' })).toMatchObject({
      status: 409,
      body: {
        message: expect.stringContaining('a.json'),
        conflict: { current: { document: { name: 'A' } } },
      },
    });
  });

  it.each([
    ['save', { file: 'a.json', document: [], base: null }, 400, 'document'],
    ['save', { file: 'a.json', document: {} }, 400, 'base'],
    ['read', null, 400, 'body'],
    ['restore', { ticket: '../drafts' }, 400, 'ticket'],
    ['move', { file: 'gone.json', name: 'B' }, 422, 'gone.json was not renamed'],
    ['constructor', {}, 404, 'nothing'],
  ])('refuse %s %j in one line', async (name, input, status, words) => {
    const { call } = await serve();
    expect(await call(name, input)).toEqual({
      status,
      body: { message: expect.stringMatching(`^.*${words}.*$`) },
    });
  });
});

describe('the loopback mount', () => {
  it('sends the security headers with every kind of answer', async () => {
    const { url, send } = await serve();
    const answers = await Promise.all([
      ...['', 'assets/w.js', 'api/events', 'missing'].map((path) => send(url.pathname + path)),
      send(`${url.pathname}api/list`, {}, '{ oops'),
      send('/'),
    ]);
    expect(
      answers.map(({ statusCode, headers }) => `${statusCode} ${headers['content-type']?.split(';')[0]}`),
    ).toEqual([
      '200 text/html',
      '200 text/javascript',
      '200 text/event-stream',
      '404 application/json',
      '400 application/json',
      '403 text/plain',
    ]);
    for (const { headers } of answers) {
      expect(headers).toMatchObject({
        'content-security-policy': expect.stringMatching(
          /^default-src 'none'; script-src 'self' 'wasm-unsafe-eval';/,
        ),
        'cross-origin-opener-policy': 'same-origin',
        'cross-origin-embedder-policy': 'require-corp',
        'referrer-policy': 'same-origin',
      });
    }
  });

  it('needs its own token, Host and Origin', async () => {
    const [{ url, send }, other] = [await serve(), await serve()];
    const status = async (prefix: string, headers = {}) =>
      (await send(`${prefix}api/list`, headers, '{}')).statusCode;
    expect(url.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
    expect(await status(url.pathname, { origin: url.origin })).toBe(200);
    expect(await status('/')).toBe(403);
    expect(await status(other.url.pathname)).toBe(403);
    expect(await status(url.pathname, { host: `elsewhere.test:${url.port}` })).toBe(403);
    expect(await status(url.pathname, { origin: other.url.origin })).toBe(403);
    expect(await status(url.pathname, { origin: 'null' })).toBe(403);
    expect((await send(url.pathname.slice(0, -1))).headers.location).toBe(url.pathname);
  });

  it.each(['../beside.txt', '%2e%2e/beside.txt', '..%2fbeside.txt', '..%5cbeside.txt', '%00', '%'])(
    'serves nothing outside the page for %s',
    async (path) => {
      const { url, send } = await serve();
      const response = await send(url.pathname + path);
      expect([400, 403, 404]).toContain(response.statusCode);
      expect(await text(response)).not.toContain('private');
    },
  );

  it('explains a port that is taken', async () => {
    const { url, handler } = await serve();
    await expect(serveOnLoopback(handler, Number(url.port))).rejects.toThrow('another program is using it');
  });
});

describe('events', () => {
  function collect(stream: Readable) {
    let received = '';
    stream.on('data', (chunk) => (received += chunk)).on('error', () => undefined);
    return () =>
      [...received.matchAll(/^data: (.*)\n/gm)].map(([, data]) => JSON.parse(data) as WorkspaceEvent);
  }

  it('report changed levels and campaigns, and nothing else', async () => {
    const { url, send, disk, call } = await serve();
    const events = collect(await send(`${url.pathname}api/events`));
    await expect.poll(events, PATIENCE).toEqual([{ type: 'ready' }]);
    for (const file of ['notes.txt', '.git/x.json', 'runs/x.json', 'new/b.json']) disk.write(file, '{}');
    disk.write('campaign.json', campaignText([]));
    rmSync(disk.path('a.json'));
    await call('save', { file: 'c.json', document: level('C'), base: null });
    await expect
      .poll(
        () => new Set(events().flatMap((event) => (event.type === 'changed' ? event.files : []))),
        PATIENCE,
      )
      .toEqual(new Set(['a.json', 'c.json', 'campaign.json', 'new/b.json']));
  });

  it.each(['a closed connection', 'a cancelled response, as in Electron'])('stop for %s', async (how) => {
    const { url, send, handler, workspace } = await serve();
    const unsubscribe = vi.fn();
    vi.spyOn(workspace, 'subscribe').mockReturnValue(unsubscribe);
    const stream = how.includes('Electron')
      ? Readable.fromWeb((await handler(new Request('levelwright://app/api/events'))).body as never)
      : await send(`${url.pathname}api/events`);
    await expect.poll(collect(stream), PATIENCE).toHaveLength(1);
    expect(unsubscribe).not.toHaveBeenCalled();
    stream.destroy();
    await vi.waitFor(() => expect(unsubscribe).toHaveBeenCalledOnce(), PATIENCE);
  });

  it('end when the workspace closes', async () => {
    const { url, send, workspace } = await serve();
    const stream = await send(`${url.pathname}api/events`);
    await workspace.close();
    expect(await text(stream)).toBe('data: {"type":"ready"}\n\n');
  });
});
