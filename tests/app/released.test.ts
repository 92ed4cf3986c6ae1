import { createHash } from 'node:crypto';
import { cpSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fingerprint, reportOf } from '../../shared/check/report';
import { readCsvBytes } from '../../shared/csv/csvTable';
import { checkDirector } from '../../shared/directors/file';
import { readExperiment } from '../../shared/lab/experiment';
import { readRun } from '../../shared/lab/files/database';
import { joinedTables } from '../../shared/lab/files/imported';
import { readRecord } from '../../shared/lab/files/storedRun';
import { rowsOf } from '../../shared/lab/table';
import { PLAYABLE_GAMES } from '../../shared/games/playable';
import { ROOT, folderWith, openWorkspace } from './fixtures';

const RELEASED = join(ROOT, 'tests/fixtures/released');
const [TICKET] = readdirSync(join(RELEASED, 'home/trash'));
const LEVELS = [
  'balance/first-light.json',
  'collapse/birdhouse.json',
  'collapse/garden-gate.json',
  'collapse/stone-bridge.json',
  'mosaic/tulip.json',
];

const bytesOf = (file: string) => readFileSync(join(RELEASED, file));
const jsonOf = (file: string) => JSON.parse(String(bytesOf(file)));

async function released() {
  const [disk, home] = [folderWith(), folderWith()];
  cpSync(join(RELEASED, 'workspace'), disk.root, { recursive: true });
  const placed = (file: string) =>
    String(bytesOf(`home/${file}`)).replace('"WORKSPACE"', () => JSON.stringify(disk.root));
  const hash = createHash('sha256').update(disk.root).digest('hex').slice(0, 32);
  for (const name of readdirSync(join(RELEASED, 'home/drafts')))
    home.write(`drafts/${hash}/${name}`, placed(`drafts/${name}`));
  for (const name of ['level.json', 'record.json'])
    home.write(`trash/${TICKET}/${name}`, placed(`trash/${TICKET}/${name}`));
  return { disk, workspace: await openWorkspace(disk.root, home.root) };
}

test('levels open whole, in their chapters, and their dated reports count', async () => {
  const { disk, workspace } = await released();
  const { files, campaigns } = await workspace.list();
  expect(files).toEqual(LEVELS);
  expect(campaigns.flatMap(({ chapters }) => chapters)).toEqual([
    { name: 'Opening', files: [LEVELS[0]] },
    { name: 'Opening', files: [LEVELS[2], LEVELS[1], LEVELS[3]] },
    { name: 'Opening', files: [LEVELS[4]] },
  ]);
  const levels = await workspace.read(files);
  expect(levels).toHaveLength(LEVELS.length);
  for (const { file, game: id, document, revision } of levels) {
    const stored = jsonOf(`workspace/${file}`);
    const game = PLAYABLE_GAMES.find((one) => one.id === id)!;
    expect(stored.report.date).toMatch(/^\d{4}-/);
    expect(document).toEqual(stored);
    expect(reportOf(game, document!)).toEqual(stored.report);
    expect(fingerprint(game, game.parse(document!).level)).toBe(stored.report.fingerprint);
    await workspace.save(file, document!, revision);
    expect(disk.text(file)).toBe(String(bytesOf(`workspace/${file}`)));
  }
});

test('experiments and directors open whole', async () => {
  const { disk, workspace } = await released();
  const [experiment] = (await workspace.documents.list('experiments')).files;
  const stored = jsonOf('workspace/experiments/collapse-queue.json');
  expect(experiment.document).toEqual(stored);
  expect(readExperiment(disk.text(experiment.file))).toMatchObject({ experiment: stored, warnings: [] });

  const directors = (await workspace.documents.list('directors')).files;
  expect(directors.map(({ file }) => file)).toEqual(['directors/assist.json', 'directors/shooter.json']);
  for (const { file, document } of directors) {
    expect(document).toEqual(jsonOf(`workspace/${file}`));
    expect(checkDirector(document!).problems).toEqual([]);
  }
});

test.each(['simulation', 'experiment', 'people'])(
  'the run "%s" has every cell of its tables',
  async (name) => {
    const { workspace } = await released();
    const stored = jsonOf(`workspace/runs/${name}/run.json`);
    const listed = (await workspace.runs.list()).find(({ run }) => run === name)!;
    expect(readRecord(listed.record)).toMatchObject({ record: stored });

    const run = await readRun(await workspace.runs.read(name, 'run.sqlite'));
    expect(run.record).toMatchObject(stored);
    const { events, answers } = run.imported ?? {};
    const tables = { ...joinedTables(run), ...(events && answers && { events, answers }) };
    expect(
      Object.keys(tables)
        .map((table) => `${table}.csv`)
        .sort(),
    ).toEqual(listed.files.filter((file) => file.endsWith('.csv')));
    for (const [table, content] of Object.entries(tables)) {
      const { columns, rows } = readCsvBytes(bytesOf(`workspace/runs/${name}/${table}.csv`));
      const cells = rowsOf(content).map((row) => columns.map((column) => String(row[column] ?? '')));
      expect(cells, table).toEqual(rows);
    }
  },
);

test('drafts come back, and a deleted level returns to its place', async () => {
  const { disk, workspace } = await released();
  const [birdhouse] = await workspace.read(['collapse/birdhouse.json']);
  const { report, ...design } = birdhouse.document!;
  expect((await workspace.listDrafts()).filter(({ game }) => game !== '')).toMatchObject([
    { file: birdhouse.file, base: birdhouse.revision, document: { ...design, note: 'Not saved yet.' } },
  ]);
  const { files, drafts } = await workspace.documents.list('experiments');
  expect(drafts).toMatchObject([
    { base: files[0].revision, document: { ...files[0].document, players: 500 } },
  ]);

  expect(await workspace.discarded.list()).toMatchObject([{ ticket: TICKET, kind: 'level', name: 'Sun' }]);
  await workspace.restore(TICKET);
  expect(disk.text('mosaic/sun.json')).toBe(String(bytesOf(`home/trash/${TICKET}/level.json`)));
  expect(JSON.parse(disk.text('mosaic/campaign.json')).chapters[0].levels).toEqual([
    'tulip.json',
    'sun.json',
  ]);
});
