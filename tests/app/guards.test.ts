import { mkdirSync, symlinkSync } from 'node:fs';
import { request } from 'node:http';
import { dirname, relative } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createHandler } from '../../app/api/handler';
import { serveOnLoopback } from '../../app/api/loopback';
import type { Handler } from '../../app/api/pageServer';
import { ROUTES } from '../../app/api/routes';
import { snapshotOf } from '../../app/disk/snapshot';
import { GAME, POSIX, campaignText, folderWith, level, levelText, workspaceWith } from './fixtures';

async function serve(handler: Handler) {
  const server = await serveOnLoopback(handler);
  onTestFinished(() => server.close());
  const url = new URL(server.url);
  /** Unlike fetch, this sends the path and headers exactly as given. */
  const send = (method: string, path: string, headers = {}, body?: string) =>
    new Promise<{ status?: number; body: string }>((resolve, reject) => {
      request({ host: url.hostname, port: url.port, method, path, headers }, (response) =>
        text(response).then((answer) => resolve({ status: response.statusCode, body: answer }), reject),
      )
        .on('error', reject)
        .end(body);
    });
  return { url, send };
}

test('no route is reached without the token, or from another host or origin', async () => {
  const handler = vi.fn(async () => new Response('reached'));
  const { url, send } = await serve(handler);
  const posted = [...Object.keys(ROUTES), 'runs/a/run.json', 'welcome', 'begin'];
  const got = ['', 'assets/a.js', 'api/events', 'api/runs/a/run.json', 'api/games/a/1'];
  const addresses = [...posted.map((name) => ['POST', `api/${name}`]), ...got.map((path) => ['GET', path])];
  for (const [method, path] of addresses) {
    const answers = await Promise.all([
      send(method, url.pathname + path, { origin: url.origin }),
      send(method, `/${path}`),
      send(method, `/${'0'.repeat(32)}/${path}`),
      send(method, url.pathname + path, { host: `elsewhere.test:${url.port}` }),
      send(method, url.pathname + path, { origin: 'http://elsewhere.test' }),
    ]);
    expect(
      answers.map(({ status }) => status),
      path,
    ).toEqual([200, 403, 403, 403, 403]);
  }
  expect(handler).toHaveBeenCalledTimes(addresses.length);
});

const SECRET = 'Private';
const OUTSIDE = {
  'a.json': levelText(SECRET),
  'campaign.json': campaignText(['a.json']).replace('Tour', SECRET),
  'own.js': `export default { title: '${SECRET}' };`,
  'one/run.json': `{"name": "${SECRET}"}`,
};
const document = level('New');

/** What each route is sent, to reach `a.json` or `campaign.json` in `folder`. A new route has to be listed. */
function requestsInto(folder: string): Record<keyof typeof ROUTES, object[]> {
  const file = `${folder}/a.json`;
  const base = snapshotOf(Buffer.from(OUTSIDE['a.json'])).revision;
  const writes = [
    { file, document, base },
    { file: `${folder}/new.json`, document, base: null },
  ];
  const chapters = [{ name: 'Part 1', files: [file] }];
  const sent = (path: string, text: string) => [{ path, bytes: Buffer.from(text).toString('base64') }];
  const additions = [
    { files: sent(`${folder}/new.csv`, `R,B\nname:,${folder}/new`), game: GAME.id, answers: { Q: [] } },
    { files: sent('new.sok', '#####\n#@$.#\n#####') },
    {
      files: sent(
        'new.tmx',
        `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="${file}"/><layer name="a" width="1" height="1"><data encoding="csv">1</data></layer></map>`,
      ),
    },
  ];
  const ticket = [{ ticket: folder }];
  const runs = [folder, 'one', 'linked'];
  return {
    list: [{}],
    games: [{ trust: true }],
    starters: [{}],
    newGame: ['linked', `${folder}/new`].map((name) => ({ name, from: 'lamps' })),
    keepPuzzler: ['own', `${folder}/own`].map((game) => ({ game, traits: { skill: 0.5, patience: 9 } })),
    read: [{ files: [file] }],
    reread: [{ known: { [file]: null } }],
    save: writes,
    create: [{ document, after: file }, { document: level(file) }, { document, copyOf: file }],
    moveTarget: [{ file, name: 'Moved' }],
    move: [
      { file, name: 'Moved' },
      { file: 'own.json', name: `${folder}/moved` },
    ],
    remove: [{ file, base }],
    restore: ticket,
    setAside: [
      { file, reason: 'theirs' },
      { file, reason: 'mine', document },
    ],
    trash: [{}],
    arrange: [null, chapters].map((listed) => ({ folder, game: GAME.id, base: listed, chapters: [] })),
    keepDraft: [GAME.id, ''].map((game) => ({ file, game, base, document })),
    drafts: [{}],
    dropDraft: [{ file }],
    preferences: [{}],
    // An export's folder is the designer's to choose.
    setAutoExport: [{ setting: null }],
    autoExport: [{}],
    exportSaved: [{}],
    previewAdd: additions.slice(-1),
    addLevels: additions,
    convertLevels: [{ as: 'csv', game: GAME.id, levels: [{ file, document }] }],
    gitChanges: [{}, { files: [file] }],
    committedLevel: [{ file }],
    answers: [{ levels: [[file]] }],
    keepAnswers: [{ answers: { [file]: document } }],
    documents: [folder, 'experiments', 'directors'].map((one) => ({ folder: one })),
    createDocument: [folder, 'experiments', 'directors'].map((one) => ({
      folder: one,
      document: { name: file },
    })),
    saveDocument: writes,
    removeDocument: [{ file, base }],
    campaignSettings: [{ folder }],
    saveCampaignSettings: [{ folder, base: '', settings: { economy: { a: 1 } } }],
    runs: [{}],
    createRun: [{ name: `${folder}/new` }],
    eraseRun: runs.map((run) => ({ run, revision: '' })),
    removeRun: runs.map((run) => ({ run })),
    restoreRun: ticket,
  };
}

/** Links in the workspace, each to a path in the folder outside it. */
const LAYOUTS: Record<string, Record<string, string>> = {
  'dots and absolute paths': {},
  'linked folders': { linked: '', 'experiments/linked': '', 'runs/linked': 'one' },
  'linked top folders': { [GAME.id]: '', experiments: '', directors: '', runs: '', games: '' },
  'linked files': {
    'linked/a.json': 'a.json',
    'linked/new.json': 'new.json',
    'linked/campaign.json': 'campaign.json',
    'experiments/a.json': 'a.json',
    'experiments/new.json': 'new.json',
    'runs/one/run.json': 'one/run.json',
    'games/own.js': 'own.js',
  },
};

test.each(Object.entries(LAYOUTS).slice(0, POSIX ? undefined : 1))(
  'no route reads or writes outside the workspace through %s',
  async (_name, links) => {
    const outside = folderWith(OUTSIDE);
    const { disk, workspace } = await workspaceWith({ 'own.json': levelText('Own') });
    for (const [link, target] of Object.entries(links)) {
      mkdirSync(dirname(disk.path(link)), { recursive: true });
      symlinkSync(outside.path(target), disk.path(link));
    }
    const { url, send } = await serve(createHandler(workspace, folderWith().root));
    const ask = async (method: string, path: string, body?: object) => {
      const answer = await send(method, `${url.pathname}api/${path}`, {}, body && JSON.stringify(body));
      const asked = `${method} ${path} ${JSON.stringify(body)?.slice(0, 100)}`;
      expect(answer.status, asked).toBeLessThan(500);
      expect(answer.body, asked).not.toContain(SECRET);
      expect(Object.fromEntries(outside.files().map((file) => [file, outside.text(file)])), asked).toEqual(
        OUTSIDE,
      );
    };

    const up = relative(disk.root, outside.root);
    const folders = Object.keys(links).length
      ? ['linked', 'experiments', 'experiments/linked']
      : [up, `experiments/../${up}`, `../${up}`, outside.root];
    for (const folder of folders) {
      const requests = requestsInto(folder);
      expect(Object.keys(requests).sort()).toEqual(Object.keys(ROUTES).sort());
      for (const [route, bodies] of Object.entries(requests))
        for (const body of bodies) if (route !== 'removeRun') await ask('POST', route, body);
      for (const run of [`${folder}/one`, 'one', 'linked'].map(encodeURIComponent)) {
        await ask('GET', `runs/${run}/run.json`);
        await ask('GET', `runs/one/${encodeURIComponent(`../${folder}/a.json`)}`);
        await ask('POST', `runs/${run}/new.csv`, {});
      }
      await ask('GET', `games/${encodeURIComponent(`${folder}/own`)}/1`);
      // Last, since it may take a link away.
      for (const body of requests.removeRun) await ask('POST', 'removeRun', body);
    }
  },
);
