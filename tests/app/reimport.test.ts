import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { databaseOf, readRun, readRunSources } from '../../shared/lab/files/database';
import { filesOfRun } from '../shared/lab/smallRun';
import { knownLevels } from '../../shared/studies/people/knownLevels';
import { load, outcomes } from '../shared/studies/importing';
import { filesIn } from '../shared/studies/simulatedResults';
import { folderWith, openWorkspace } from './fixtures';

test('after the editor renames and edits a level, the old export and a new one add only new rows', async () => {
  const [disk, home] = [folderWith(), folderWith()];
  cpSync('tests/fixtures/released/workspace', disk.root, { recursive: true });
  const now = async () => ({ known: await knownLevels(filesIn(disk.root), [], ['collapse']) });
  const log = (level: string, ...results: string[]) =>
    `player,level,result,at\n${results.map((result, i) => `a,${level},${result},2026-03-14 10:0${i}`).join('\n')}`;
  const first = load([log('garden-gate', 'lost', 'lost')], null, await now());
  mkdirSync(disk.path('runs/live'));
  for (const [name, bytes] of Object.entries(await filesOfRun(first.run!)))
    writeFileSync(disk.path(`runs/live/${name}`), bytes);

  const workspace = await openWorkspace(disk.root, home.root);
  const file = await workspace.move('collapse/garden-gate.json', 'Door');
  const level = JSON.parse(readFileSync(disk.path(file), 'utf8'));
  disk.write(file, JSON.stringify({ ...level, name: 'Door', moves: level.moves + 1 }));
  const stored = await readRun(await workspace.runs.read('live', 'run.sqlite'));
  const again = load(
    [log('garden-gate', 'lost', 'lost'), log('Door', 'lost', 'lost', 'won')],
    stored,
    await now(),
  );
  expect(again.reports.map(({ attempts, repeats }) => [attempts, repeats])).toEqual([
    [0, 2],
    [1, 2],
  ]);
  expect(again.run!.record.imported!.levels).toMatchObject([{ file }]);
  expect(outcomes(again).map((one) => one.split(' ').slice(-2).join(' '))).toEqual([
    '1 lost',
    '2 lost',
    '3 won',
  ]);
});

test('an import that reads only the sources of a run gives the same run', async () => {
  const known = await knownLevels(filesIn('tests/fixtures/released/workspace'), [], ['collapse']);
  const log = (player: string) => `player,level,result\n${player},1,lost\n${player},1,won`;
  const bots = await readRun(readFileSync('tests/fixtures/released/workspace/runs/simulation/run.sqlite'));
  const bytes = await databaseOf(load([log('a')], bots, { known, mix: true }).run!);
  const [whole, lean] = [await readRun(bytes), await readRunSources(bytes)];
  expect(whole.tables.attempts.length).toBeGreaterThan(0);
  expect(lean.imported!.attempts.length).toBe(0);
  const filesAfter = (run: typeof whole) => filesOfRun(load([log('b')], run, { known, mix: true }).run!);
  const [one, other] = [await filesAfter(whole), await filesAfter(lean)];
  for (const name in one) expect(Buffer.from(other[name]).equals(one[name]), name).toBe(true);
});
