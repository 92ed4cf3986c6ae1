import { randomBytes } from 'node:crypto';
import { readFileSync, symlinkSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { createHandler } from '../../app/api/handler';
import { campaignText, folderWith, PATIENCE, POSIX, workspaceWith } from './fixtures';

describe('runs', () => {
  it('take large files whole, and are listed once they have a record', async () => {
    const { workspace, disk } = await workspaceWith({ 'runs/Café-run/notes.txt': '' });
    const handler = createHandler(workspace, disk.root);
    const run = await workspace.runs.create('Café run');
    expect(run).toBe('café-run-2');
    const address = (file: string) => `http://app/api/runs/${encodeURIComponent(run)}/${file}`;
    const post = (file: string, body: BodyInit) =>
      handler(new Request(address(file), { method: 'POST', body }));
    const bytes = randomBytes(20_000_000);
    await post('run.sqlite', bytes);
    expect(await workspace.runs.list()).toEqual([]);
    await post('run.json', '{"name":"A"}');
    expect(await workspace.runs.list()).toMatchObject([
      { run, record: { name: 'A' }, files: ['run.json', 'run.sqlite'], bytes: 20_000_012 },
    ]);
    expect((await post('run.sqlite', 'other')).status).toBe(422);
    const read = await handler(new Request(address('run.sqlite')));
    expect(bytes.equals(Buffer.from(await read.arrayBuffer()))).toBe(true);
  });

  it('have a file replaced only by a writer who has seen their latest revision', async () => {
    const { workspace, disk } = await workspaceWith({ 'runs/a/run.json': '{}', 'runs/a/levels.csv': 'old' });
    const handler = createHandler(workspace, disk.root);
    const [{ revision }] = await workspace.runs.list();
    const replace = (body: string, base: string) => {
      const init = { method: 'POST', body, headers: { 'If-Match': base } };
      return handler(new Request('http://app/api/runs/a/levels.csv', init));
    };
    const next = await (await replace('first', revision)).json();
    expect((await replace('too late', revision)).status).toBe(422);
    expect(String(await workspace.runs.read('a', 'levels.csv'))).toBe('first');
    expect((await replace('second', next.revision)).status).toBe(200);
  });

  it('show a damaged record as one row with its reason', async () => {
    const { workspace } = await workspaceWith({
      'runs/a/run.json': '{',
      'runs/b/run.json': '{}',
      'runs/c.txt': '',
    });
    expect(await workspace.runs.list()).toMatchObject([
      { run: 'a', record: null, problem: expect.any(String) },
      { run: 'b', record: {} },
    ]);
  });

  it('come back from a delete, under a free name if theirs is taken', async () => {
    const { workspace, disk } = await workspaceWith({
      'runs/a/run.json': '{}',
      'runs/a/notes/mine.txt': 'x',
    });
    const ticket = await workspace.runs.remove('a');
    expect(disk.files()).toEqual([]);
    disk.write('runs/a/run.json', '{"name":"other"}');
    expect(await workspace.runs.restore(ticket)).toBe('a-2');
    expect(disk.files()).toEqual(['runs/a-2/notes/mine.txt', 'runs/a-2/run.json', 'runs/a/run.json']);
  });

  it('reach nothing outside their folder', async () => {
    const { workspace, disk } = await workspaceWith({ 'a.json': '{}', 'runs/a/run.json': '{}' });
    await expect(workspace.runs.read('..', 'a.json')).rejects.toThrow('not part of a run');
    await expect(workspace.runs.write('a', '../../b.json', Buffer.from(''))).rejects.toThrow(
      'not part of a run',
    );
    await expect(workspace.runs.remove('')).rejects.toThrow('not part of a run');
    if (!POSIX) return;
    const outside = folderWith({ 'run.json': '{}' });
    symlinkSync(outside.root, disk.path('runs/link'));
    await expect(workspace.runs.read('link', 'run.json')).rejects.toThrow('leads out');
    expect(await workspace.runs.list()).toMatchObject([{ run: 'a' }]);
  });

  it('are reported when another program finishes one', async () => {
    const { workspace, disk } = await workspaceWith();
    const seen = new Set<string>();
    workspace.subscribe({
      changed: (files) => files.forEach((file) => seen.add(file)),
      closed: () => undefined,
    });
    await workspace.watch();
    for (const file of ['runs/new/players.csv', 'runs/new/run.json']) disk.write(file, '{}');
    await expect.poll(() => [...seen], PATIENCE).toEqual(['runs/new/run.json']);
  });
});

describe('a campaign’s settings', () => {
  const campaign = (fields: object) => JSON.stringify({ ...JSON.parse(campaignText(['a.json'])), ...fields });
  const settings = { economy: { win: 5 } };

  it('are saved beside fields and chapters that changed meanwhile', async () => {
    const { workspace, disk } = await workspaceWith({ 'g/campaign.json': campaign({ population: {} }) });
    const { revision } = await workspace.campaignSettings('g');
    const theirs = { studio: { id: 7 }, chapters: [{ name: 'New', levels: [], colour: 'red' }] };
    disk.write('g/campaign.json', campaign({ ...theirs, population: {} }));
    await workspace.saveCampaignSettings({ folder: 'g', base: revision, settings });
    const saved: unknown = JSON.parse(readFileSync(disk.path('g/campaign.json'), 'utf8'));
    expect(saved).toEqual(JSON.parse(campaign({ ...theirs, ...settings })));
  });

  it('never replace settings that changed meanwhile', async () => {
    const { workspace, disk } = await workspaceWith({ 'campaign.json': campaign({}) });
    const { revision } = await workspace.campaignSettings('');
    disk.write('campaign.json', campaign({ economy: { win: 9 } }));
    await expect(workspace.saveCampaignSettings({ folder: '', base: revision, settings })).rejects.toThrow(
      'another program has changed',
    );
    expect(disk.text('campaign.json')).toBe(campaign({ economy: { win: 9 } }));
  });
});
