import { readFileSync, readdirSync, utimesSync } from 'node:fs';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { campaignText, GAME, level, levelText, openWorkspace, workspaceWith } from './fixtures';

const filesOf = (...chapters: string[][]) => ({
  'campaign.json': campaignText(...chapters),
  ...Object.fromEntries(chapters.flat().map((file) => [file, levelText(file[0].toUpperCase())])),
});
const named = (letters: string) => [...letters].map((letter) => `${letter}.json`);

it('any run of deleting and restoring leaves the levels in their first order', async () => {
  const order = [named('abcde'), named('f'), named('gh')];
  const step = fc.constantFrom(...order.flat());
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 14, maxLength: 24 }), async (steps) => {
      const { workspace, revision, chapters } = await workspaceWith(filesOf(...order));
      const gone = new Map<string, string>();
      for (const file of steps) {
        if (gone.has(file)) await workspace.restore(gone.get(file)!);
        if (!gone.delete(file)) gone.set(file, await workspace.remove(file, await revision(file)));
        expect(await chapters()).toEqual(order.map((files) => files.filter((one) => !gone.has(one))));
      }
    }),
    { seed: 7, numRuns: 6 },
  );
});

it('a level finds its place after its chapter has moved and its neighbours have changed', async () => {
  const { workspace, disk, revision, chapters } = await workspaceWith(filesOf(named('abcd'), named('e')));
  const ticket = await workspace.remove('b.json', await revision('b.json'));
  const moved = [
    { name: 'Part 2', levels: named('e') },
    { name: 'Renamed', levels: named('xycda') },
  ];
  disk.write('campaign.json', JSON.stringify({ format: 1, game: GAME.id, chapters: moved }));
  await workspace.restore(ticket);
  expect(await chapters()).toEqual([named('e'), named('xbycda')]);
});

it.each(['abd', 'adb', 'bad', 'bda', 'dab', 'dba'])(
  'records that hold only an index come back in the order %s',
  async (turns) => {
    const { workspace, disk, home, revision, chapters } = await workspaceWith(filesOf(named('abcde')));
    for (const [i, file] of named('bad').entries()) {
      const ticket = await workspace.remove(file, await revision(file));
      const { time, places, ...record } = JSON.parse(home.text(`trash/${ticket}/record.json`));
      const [{ among, ...place }] = places;
      home.write(`trash/${ticket}/record.json`, JSON.stringify({ ...record, places: [place] }));
      const then = new Date(time - 60_000 + i * 1000);
      utimesSync(home.path(`trash/${ticket}`), then, then);
    }
    const restarted = await openWorkspace(disk.root, home.root);
    const items = await restarted.discarded.list();
    expect(items.map(({ name }) => name)).toEqual(['D', 'A', 'B']);
    for (const file of named(turns)) await restarted.restore(items.find((one) => one.file === file)!.ticket);
    expect(await chapters()).toEqual([named('abcde')]);
  },
);

it('lists every kind of thing after a restart, and only for its own workspace', async () => {
  const { workspace, disk, home, revision } = await workspaceWith({
    ...filesOf(named('a')),
    'runs/one/run.json': '{ "name": "Baseline" }',
    'runs/failed/players.csv': '',
  });
  await workspace.keepDraft({ file: 'a.json', game: GAME.id, base: null, document: level('Edited') });
  await workspace.remove('a.json', await revision('a.json'));
  for (const folder of ['experiments', 'directors'] as const) {
    const made = await workspace.documents.create(folder, { name: `One of the ${folder}` });
    await workspace.documents.remove(made.file, made.revision);
  }
  for (const run of ['one', 'failed']) await workspace.runs.remove(run);
  await workspace.discarded.setAside({ file: 'campaign.json', reason: 'mine', document: { economy: {} } });

  const restarted = await openWorkspace(disk.root, home.root);
  const items = await restarted.discarded.list();
  expect(items.map(({ kind, name }) => `${kind}: ${name}`)).toEqual([
    'settings: Population and economy',
    'run: Baseline',
    'director: One of the directors',
    'experiment: One of the experiments',
    'level: Edited',
  ]);
  expect(await (await openWorkspace(disk.path('runs'), home.root)).discarded.list()).toEqual([]);
  await restarted.restore(items[0].ticket);
  expect((await restarted.campaignSettings('')).draft?.document).toEqual({ economy: {} });
  expect(await restarted.discarded.list()).toHaveLength(4);
});

it('a version that was passed over comes back beside the one that won, and outside the campaign', async () => {
  const theirs = Buffer.from([0xff, ...Buffer.from('<<<<<<< HEAD\n')]);
  const { workspace, disk, home, revision, chapters } = await workspaceWith({
    ...filesOf(named('a')),
    'a.json': theirs,
  });
  const { discarded } = workspace;
  expect(await discarded.setAside({ file: 'gone.json', reason: 'theirs' })).toBeNull();
  const tickets = [
    await discarded.setAside({ file: 'a.json', reason: 'theirs' }),
    await discarded.setAside({ file: 'a.json', reason: 'mine', document: level('Mine') }),
  ];
  await workspace.save('a.json', level('Winner'), await revision('a.json'));
  for (const ticket of tickets) await workspace.restore(ticket!);
  expect(readFileSync(disk.path('a-2.json'))).toEqual(theirs);
  const levels = await workspace.read(['a.json', 'a-3.json']);
  expect(levels.map(({ document }) => document)).toEqual([level('Winner'), level('Mine')]);
  expect([await chapters(), readdirSync(home.path('trash'))]).toEqual([[named('a')], []]);
});

it.each(['bcd', 'cbd', 'dcb', 'bdc'])('comments return to their levels, restored as %s', async (turns) => {
  const lines = ['"a.json", // opener', '// The lesson', '"b.json", // keep second', '"c.json", /* hard */'];
  const levels = [...lines, '// Finale', '"d.json" // last'].map((line) => `    ${line}\r\n`).join('');
  const text = `{ "format": 1, "game": "${GAME.id}", "chapters": [{ "name": "One", "levels": [\r\n${levels}] }] }`;
  const { workspace, disk, revision } = await workspaceWith({
    ...filesOf(named('abcd')),
    'campaign.json': text,
  });
  const tickets = new Map<string, string>();
  for (const file of named('bcd')) tickets.set(file, await workspace.remove(file, await revision(file)));
  for (const file of named(turns)) await workspace.restore(tickets.get(file)!);
  expect(disk.text('campaign.json')).toBe(text);
});
