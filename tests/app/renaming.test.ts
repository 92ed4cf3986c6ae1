import { spawnSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { storedStaleness } from '../../app/cli/lab/runPlace';
import { digest } from '../../app/disk/snapshot';
import { readRun } from '../../shared/lab/files/database';
import { rowsOf } from '../../shared/lab/table';
import { testersOf } from '../../shared/studies/people/store';
import { CommandGames } from '../../app/games/commandGames';
import { ROOT, folderWith, level, openWorkspace } from './fixtures';

const [BRIDGE, GATE] = ['collapse/stone-bridge.json', 'collapse/garden-gate.json'];
const QUEUE = 'experiments/collapse-queue.json';
const ON_CAMPAIGN = `{
  // Why we ask
  "name": "Mine", "campaign": "collapse", "players": 2.0e2,
  "primary": { "metric": "reached", "Level": "./stone-bridge.json" },
  "guardrails": [{ "metric": "attempts", "level": 2 }],
  "arms": [{ "name": "A" }, { "name": "B", "changes": [
    { "kind": "variant", "file": "collapse\\\\stone-bridge.json", "level": "1" }
  ] }]
}`;

async function released(files: Record<string, string> = {}) {
  const [disk, home] = [folderWith(), folderWith()];
  cpSync(join(ROOT, 'tests/fixtures/released/workspace'), disk.root, { recursive: true });
  for (const [file, text] of Object.entries(files)) disk.write(file, text);
  const workspace = await openWorkspace(disk.root, home.root);
  const run = async (name: string) => readRun(await workspace.runs.read(name, 'run.sqlite'));
  /** A database is compared by what it holds, as SQLite counts its own changes. */
  const contents = () =>
    Promise.all(
      disk.files().map(async (file) => {
        const bytes = readFileSync(disk.path(file));
        return [file, file.endsWith('.sqlite') ? await readRun(bytes).catch(() => 'damaged') : String(bytes)];
      }),
    );
  return { disk, home, workspace, run, contents };
}

test('a rename carries campaigns, experiments, drafts, runs and the .meta, and changes nothing else', async () => {
  const { disk, workspace, run } = await released({
    'experiments/mine.json': ON_CAMPAIGN,
    [`${BRIDGE}.meta`]: 'guid: 1',
  });
  const { document, revision } = (await workspace.documents.list('experiments')).files[0];
  await workspace.keepDraft({ file: QUEUE, game: '', base: revision, document: { ...document, players: 9 } });
  const [queue, before] = [disk.text(QUEUE), await run('simulation')];
  const states = () =>
    Promise.all(
      ['simulation', 'experiment'].map(async (name) =>
        storedStaleness(disk.path(`runs/${name}`), (await run(name)).record, new CommandGames()),
      ),
    );
  const unrenamed = await states();
  expect(unrenamed.map(({ state }) => state)).toEqual(['unknown', 'unknown']);

  expect(await workspace.move(BRIDGE, 'Arch')).toBe('collapse/arch.json');
  expect(
    disk
      .files()
      .filter((file) => `${file} ${disk.text(file)}`.includes('stone-bridge') && !file.endsWith('.sqlite')),
  ).toEqual([]);
  expect(disk.text('collapse/arch.json.meta')).toBe('guid: 1');
  expect(disk.text(QUEUE)).toBe(queue.replace('stone-bridge', 'arch'));
  expect(disk.text('experiments/mine.json')).toBe(ON_CAMPAIGN.replaceAll('stone-bridge', 'arch'));
  const { files, drafts } = await workspace.documents.list('experiments');
  expect(drafts).toMatchObject([
    { base: files[0].revision, document: { level: 'collapse/arch.json', players: 9 } },
  ]);

  const after = await run('simulation');
  expect(after.record).toEqual(JSON.parse(disk.text('runs/simulation/run.json')));
  expect(rowsOf(after.tables.levels).map(({ file }) => file)).toEqual([
    'garden-gate.json',
    'birdhouse.json',
    'arch.json',
  ]);
  expect(after.tables.attempts).toEqual(before.tables.attempts);
  expect((await run('experiment')).record.experiment?.level).toBe('collapse/arch.json');
  expect(await states()).toEqual(unrenamed);
});

test('imported results follow their level, and a rename back restores every file', async () => {
  const { workspace, run, contents } = await released();
  const [before, people] = [await contents(), await run('people')];
  await workspace.move(GATE, 'Door');
  const after = await run('people');
  const named = (one: typeof after) =>
    JSON.stringify([testersOf(one).map(({ levels }) => levels), one.record]);
  expect(named(people)).toContain(GATE);
  expect(named(after)).toBe(
    named(people)
      .replaceAll(GATE, 'collapse/door.json')
      .replaceAll(/(door\.json"[^{}]*?"name":)"Garden Gate"/g, '$1"Door"'),
  );
  expect(rowsOf(after.imported!.levels).map(({ name }) => name)).toEqual(['Door', 'Birdhouse']);
  expect(after.imported!.attempts).toEqual(people.imported!.attempts);
  await workspace.move('collapse/door.json', 'Garden Gate');
  expect(await contents()).toEqual(before);
});

test('an experiment and a run that were in the trash catch up when they are restored', async () => {
  const { disk, workspace, run } = await released();
  const [{ revision }] = (await workspace.documents.list('experiments')).files;
  const tickets = [
    await workspace.documents.remove(QUEUE, revision),
    await workspace.runs.remove('experiment'),
  ];
  await workspace.move(await workspace.move(BRIDGE, 'Arch'), 'Span');
  expect(JSON.parse(disk.text(await workspace.restore(tickets[0]))).level).toBe('collapse/span.json');
  const { record } = await run(await workspace.restoreRun(tickets[1]));
  expect([record.levels[0].file, record.experiment?.level]).toEqual([
    'collapse/span.json',
    'collapse/span.json',
  ]);
});

test('the file that is promised is made, and never one that a run or a .meta still knows', async () => {
  const { disk, workspace } = await released({ 'collapse/orphan.json.meta': 'guid: 2' });
  const [birdhouse] = await workspace.read(['collapse/birdhouse.json']);
  await workspace.remove(birdhouse.file, birdhouse.revision);
  expect(await workspace.moveTarget(GATE, 'Orphan')).toBe('collapse/orphan-2.json');
  expect(await workspace.moveTarget(GATE, 'Stone Bridge')).toBe('collapse/stone-bridge-2.json');
  expect(await workspace.moveTarget(GATE, 'Birdhouse')).toBe('collapse/birdhouse-2.json');
  expect(disk.files()).toContain(GATE);
  expect(await workspace.move(GATE, 'Birdhouse')).toBe('collapse/birdhouse-2.json');
  expect((await workspace.create(birdhouse.document!)).file).toBe('collapse/birdhouse-3.json');
});

test('a new director does not take the place of a deleted one that an experiment names', async () => {
  const arms = [{ name: 'A' }, { name: 'B', changes: [{ kind: 'director', file: 'directors/gone.json' }] }];
  const { workspace } = await released({ 'experiments/mine.json': JSON.stringify({ arms }) });
  const { file } = await workspace.documents.create('directors', { name: 'Gone', outputs: {} });
  expect(file).toBe('directors/gone-2.json');
});

test.each(['collapse/campaign.json', QUEUE, 'runs/simulation/run.json'])(
  'it is refused while %s has conflict markers',
  async (file) => {
    const { disk, workspace, contents } = await released();
    disk.write(file, `<<<<<<< HEAD\n${disk.text(file)}=======\n>>>>>>> theirs\n`);
    const before = await contents();
    await expect(workspace.move(BRIDGE, 'Arch')).rejects.toThrow(`until ${file} can be read`);
    expect(await contents()).toEqual(before);
    expect(await workspace.move('mosaic/tulip.json', 'Rose')).toBe('mosaic/rose.json');
  },
);

test.each([QUEUE, 'runs/simulation/run.sqlite', 'runs/simulation/levels.csv', 'runs/simulation/run.json'])(
  'all is taken back when %s cannot be written',
  async (file) => {
    const { disk, workspace, contents } = await released({ [`${BRIDGE}.meta`]: 'guid: 1' });
    chmodSync(disk.path(file), 0o444);
    const before = await contents();
    await expect(workspace.move(BRIDGE, 'Arch')).rejects.toThrow(new RegExp(`^${file} .*read-only\\.$`));
    expect(await contents()).toEqual(before);
  },
);

test('a rename that was killed before its last step is taken back at the next opening', async () => {
  const { disk, home, workspace, contents } = await released({ [`${BRIDGE}.meta`]: 'guid: 1' });
  const before = await contents();
  const to = await workspace.move(BRIDGE, 'Arch');
  renameSync(disk.path(to), disk.path(BRIDGE));
  const { pid } = spawnSync(process.execPath, ['--version']);
  home.write(
    `renames/${digest(disk.root)}.json`,
    JSON.stringify({ format: 1, from: BRIDGE, to, title: 'Stone Bridge', pid }),
  );
  await openWorkspace(disk.root, home.root);
  expect(await contents()).toEqual(before);
  expect(home.files().filter((file) => file.startsWith('renames/'))).toEqual([]);
});

test('a new level leaves an experiment on the levels that it named by number', async () => {
  const { disk, workspace } = await released({ 'experiments/mine.json': ON_CAMPAIGN });
  const [{ document }] = await workspace.read([GATE]);
  await workspace.create(level('Elsewhere'));
  expect(disk.text('experiments/mine.json')).toBe(ON_CAMPAIGN);
  await workspace.create({ ...document, name: 'Inserted' }, GATE);
  expect(disk.text('experiments/mine.json')).toBe(
    ON_CAMPAIGN.replace('"level": 2', '"level": "collapse/birdhouse.json"'),
  );
});
