import { cpSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { POSIX, ROOT, folderWith, openWorkspace } from '../fixtures';
import { projectWith } from './inProcess';

function released() {
  const project = projectWith({
    'games/notes.txt': 'export default {};',
    'mine.csv': '\uFEFFa,b\r\n1,2\r\n',
  });
  cpSync(join(ROOT, 'tests/fixtures/released/workspace'), project.root, { recursive: true });
  const refuses = async (command: string | string[], reason: RegExp) => {
    const before = project.contents();
    expect(await project.run(command)).toMatchObject({ status: 2, stderr: expect.stringMatching(reason) });
    expect(project.contents()).toEqual(before);
  };
  const works = async (command: string | string[]) =>
    expect(await project.run(command)).toMatchObject({ status: 0 });
  return { ...project, refuses, works };
}

const LEVEL = 'collapse/garden-gate.json';
const SIMULATE = 'simulate collapse --players 2 --jobs 1 --out';

test.each([
  `check ${LEVEL} --csv`,
  `bots ${LEVEL} --runs 2 --jobs 1 --csv`,
  `tune ${LEVEL} --mode verify --runs 20 --jobs 1 --csv`,
  'direct directors/shooter.json --signals directors/shooter.csv --csv',
  'direct directors/shooter.json --signals directors/shooter.csv --remote-config',
  'knobs mosaic --remote-config',
  'sql runs/simulation --ready funnel --csv',
])('%s replaces its own output and nothing else', async (command) => {
  const { refuses, works, forget } = released();
  for (const file of ['games/notes.txt', 'mine.csv', 'runs/people/attempts.csv'])
    await refuses(`${command} ${file}`, /left as it is/);
  await works(`${command} new/out.txt`);
  await works(`${command} new/out.txt`);
  forget();
  await works(`${command} new/out.txt`);
});

test('a table replaces no database, other command’s table or edited cell', async () => {
  const { refuses, works, write, text, path } = released();
  await refuses(`check ${LEVEL} --csv runs/people/run.sqlite`, /is part of a run/);
  await refuses(
    ['sql', 'runs/simulation', 'SELECT * FROM attempts LIMIT 1', '--csv', 'runs/simulation/attempts.csv'],
    /is part of a run/,
  );
  await works(`check ${LEVEL} --csv t.csv`);
  await refuses(`bots ${LEVEL} --csv t.csv`, /is a table from check --csv/);
  write('t.csv', text('t.csv').replace('Garden Gate', 'Ask about this one'));
  await refuses(`check ${LEVEL} --csv t.csv`, /has been changed since/);
  if (!POSIX) return;
  symlinkSync(path('runs/people/levels.csv'), path('link.csv'));
  await refuses(`check ${LEVEL} --csv link.csv`, /is part of a run/);
});

test('sql replaces its result with another query’s', async () => {
  const { works, text } = released();
  for (const name of ['one', 'two'])
    await works(['sql', 'runs/simulation', `SELECT 1 AS ${name}`, '--csv', 'q.csv']);
  expect(text('q.csv')).toBe('\uFEFFtwo\r\n1\r\n');
});

test('one refused output keeps the others from being written', async () => {
  const { refuses, write } = released();
  const direct = 'direct directors/shooter.json --signals directors/shooter.csv';
  await refuses(`${direct} --remote-config c.json --csv mine.csv`, /mine\.csv is not/);
  await refuses(`${direct} --remote-config c.json --state c.json`, /two outputs/);
  write('audio.json', '{\n  "volume": 3\n}\n');
  await refuses('knobs mosaic --remote-config audio.json', /not a remote config/);
  write('games/levelwright.d.ts', 'declare const mine: 1;');
  await refuses('new-game slide', /levelwright\.d\.ts is not/);
});

test('a run replaces one that the release wrote, but no people and no stranger’s file', async () => {
  const { refuses, works, write, path } = released();
  await works(`${SIMULATE} runs/simulation`);
  write('only/run.sqlite', readFileSync(path('runs/people/run.sqlite')));
  await refuses(`${SIMULATE} only`, /holds imported results/);
  write('other/run.sqlite', 'A database of the game');
  await refuses(`${SIMULATE} other`, /run\.sqlite is not part of a run/);
  write('runs/simulation/players.csv', '\uFEFFplayer_id,my notes\r\n1,Quick\r\n');
  await refuses(`${SIMULATE} runs/simulation`, /players\.csv is not part of a run/);
  rmSync(path('runs/simulation/players.csv'));
  write('runs/simulation/run.json', { speed: 3 });
  await refuses(`${SIMULATE} runs/simulation`, /run\.json is not part of a run/);
});

test('--xlsx replaces its workbook until a spreadsheet has saved it', async () => {
  const { refuses, works, write, path } = released();
  await works(`${SIMULATE} r --xlsx`);
  await works(`${SIMULATE} r --xlsx`);
  const parts = unzipSync(readFileSync(path('r/workbook.xlsx')));
  write('r/workbook.xlsx', zipSync({ ...parts, 'docProps/app.xml': strToU8('<Properties/>') }));
  await refuses(`${SIMULATE} r --xlsx`, /workbook\.xlsx is not a workbook as/);
  write('s/workbook.xlsx', 'A budget');
  await refuses(`${SIMULATE} s --xlsx`, /workbook\.xlsx is not/);
});

test('an import in the editor does not replace a designer’s table in the run’s folder', async () => {
  const { root, write, path, contents } = released();
  write('runs/simulation/events.csv', 'player,level\n1,2\n');
  const before = contents();
  const { runs } = await openWorkspace(root, folderWith().root);
  const { revision } = (await runs.list()).find(({ run }) => run === 'simulation')!;
  const database = readFileSync(path('runs/people/run.sqlite'));
  await expect(runs.rewrite('simulation', 'run.sqlite', database, revision)).rejects.toThrow(
    /events\.csv is not part of a run/,
  );
  expect(contents()).toEqual(before);
});

test('a rename is not stopped by a designer’s tables in a run’s folder, and leaves them', async () => {
  const { root, write, text } = released();
  const files = ['runs/simulation/events.csv', 'runs/simulation/levels.csv'];
  for (const file of files) write(file, 'level,my notes\n');
  const workspace = await openWorkspace(root, folderWith().root);
  await workspace.move(LEVEL, 'Front Gate');
  expect(text('runs/simulation/run.json')).toContain('collapse/front-gate.json');
  expect(files.map(text)).toEqual(['level,my notes\n', 'level,my notes\n']);
});
