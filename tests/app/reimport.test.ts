import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readRun } from '../../shared/lab/files/database';
import { filesOfRun } from '../../shared/lab/files/runFiles';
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
