import { cpSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readRun } from '../../../shared/lab/files/database';
import { READY_QUERIES, sqlOf, suits } from '../../../shared/lab/sql/queries';
import { SqlSession } from '../../../shared/lab/sql/session';
import { funnel } from '../../../shared/lab/views/funnel';
import { attemptsOf } from '../../../shared/studies/attempts';
import { sample } from '../../shared/studies/importing';
import { bundleOf, simulatedResults } from '../../shared/studies/simulatedResults';
import { folderWith, ROOT } from './harness';

const RISKY = '=1+1</script>';

async function workspace() {
  const folder = folderWith();
  for (const game of ['mosaic', 'collapse'])
    cpSync(join(ROOT, 'tests/fixtures/samples', game), join(folder.path, game), { recursive: true });
  const change = (file: string, fields: object) =>
    folder.write(file, { ...JSON.parse(folder.read(file)), ...fields });
  change('collapse/castle.json', { name: RISKY });
  const bundle = await bundleOf(folder.path, ['mosaic/sun.json', 'collapse/castle.json']);
  const results = await Promise.all(
    [1, 2].map((seed) => simulatedResults(bundle, seed, { answers: { own_skill: 4, pattern: RISKY } })),
  );
  results.forEach((one, i) => folder.write(`back/${i}.txt`, JSON.stringify(one)));
  const bytes = (file: string) => readFileSync(join(folder.path, 'runs/r', file));
  const sql = async (query: string) => (await SqlSession.open(bytes('run.sqlite'))).query(query).rows;
  return { folder, results, change, bytes, sql };
}

test('bad files are named and the rest load, with text kept as text in SQL, CSV and the workbook', async () => {
  const { folder, results, bytes, sql } = await workspace();
  folder.write('back/cut.txt', folder.read('back/1.txt').slice(0, -300));
  const { status, json } = folder.run(
    'import back/0.txt back/cut.txt mosaic/sun.json back/0.txt gone.json back/1.txt --into runs/r --xlsx --json',
  );
  expect(status).toBe(2);
  expect(json().files.map(({ status, message }) => `${status}: ${message}`)).toEqual([
    expect.stringMatching(/^imported: Added 1 simulated tester/),
    expect.stringMatching(/^refused: It is cut short/),
    expect.stringMatching(/^refused: It is not a playtest's results/),
    expect.stringMatching(/^duplicate: /),
    expect.stringMatching(/^refused: It cannot be read/),
    expect.stringMatching(/^imported: /),
  ]);
  expect(await sql('SELECT player_id, level, attempt_no, moves FROM attempts')).toEqual(
    results.flatMap(({ events }, id) =>
      attemptsOf(events).map((one) => [id, one.level, one.attempt, one.moves.length]),
    ),
  );
  expect(await sql('SELECT DISTINCT source FROM players')).toEqual([['simulated']]);
  expect(await sql('SELECT name, game FROM levels WHERE level = 2')).toEqual([[RISKY, 'collapse']]);
  expect(await sql('SELECT score, answer FROM answers WHERE player_id = 0')).toEqual([
    [4, null],
    [null, RISKY],
  ]);
  for (const file of ['levels.csv', 'answers.csv']) expect(bytes(file).toString()).toContain(`'${RISKY}`);
  const sheets = Object.values(unzipSync(bytes('workbook.xlsx')))
    .map((part) => strFromU8(part))
    .join();
  expect(sheets.match(/<t xml:space="preserve">=1\+1&#60;\/script&#62;<\/t>/g)).toHaveLength(3);
  expect(sheets).not.toMatch(/<\/script>|<f>=?1\+1/);
  expect(sheets).toContain('were made by a program');
});

test('a longer file adds only what is new, a changed level is marked, and a failed import loses nothing', async () => {
  const { folder, results, change, sql } = await workspace();
  const { events } = results[0];
  folder.write('early.txt', JSON.stringify({ ...results[0], events: events.slice(0, 5) }));
  expect(folder.run('import early.txt --into runs/r').status).toBe(0);
  expect(await sql('SELECT won, ending, older_version FROM attempts')).toEqual([[null, 'unknown', 0]]);

  change('mosaic/sun.json', { moves: 40 });
  rmSync(join(folder.path, 'runs/r/attempts.csv'));
  mkdirSync(join(folder.path, 'runs/r/attempts.csv'));
  expect(folder.run('import back/0.txt --into runs/r').stderr).toMatch(/attempts.csv cannot be written/);
  rmSync(join(folder.path, 'runs/r/attempts.csv'), { recursive: true });
  const again = folder.run('import back/0.txt early.txt back/1.txt --into runs/r');
  expect([again.status, again.stdout.match(/imported before/g)?.length]).toEqual([0, 2]);
  expect(again.stderr).toMatch(/older version: "Sun"/);
  expect(await sql('SELECT count(*) FROM events WHERE player_id = 0')).toEqual([[events.length]]);
  expect(await sql('SELECT DISTINCT level, older_version FROM attempts')).toEqual([
    [1, 1],
    [2, 0],
  ]);
  expect(folder.read('runs/r/attempts.csv')).not.toContain('unknown');
});

test('beside bots, people change no view or ready-made query, and a new run never replaces them', async () => {
  const { folder, bytes, sql } = await workspace();
  folder.run('simulate mosaic --players 30 --jobs 1 --out runs/r');
  const before = bytes('run.sqlite');
  folder.write(
    'live.csv',
    'player_id,event,level,result\nu1,level_end,1,lost\nu1,level_end,collapse/castle.json,won\n',
  );
  const { status, stderr } = folder.run('import live.csv back/0.txt --into runs/r');
  expect([status, stderr]).toEqual([2, expect.stringMatching(/0.txt: It has simulated results/)]);
  expect(
    await sql(
      "SELECT player_id, level, won FROM attempts JOIN players USING (player_id) WHERE source = 'human'",
    ),
  ).toEqual([
    [30, 1, 0],
    [30, 11, 1],
  ]);

  const after = bytes('run.sqlite');
  expect(funnel((await readRun(after)).tables)).toMatchObject(funnel((await readRun(before)).tables));
  const [alone, mixed] = await Promise.all([before, after].map((one) => SqlSession.open(one)));
  for (const query of READY_QUERIES.filter((one) => !one.bySource && suits(one, alone.schema())))
    expect(mixed.query(sqlOf(query, false, true)), query.id).toEqual(alone.query(sqlOf(query)));
  expect(folder.run('sql runs/r --ready attempts --json').json().rows).toHaveLength(
    alone.query('SELECT DISTINCT level FROM attempts').rows.length,
  );
  expect(folder.run('simulate mosaic --players 5 --out runs/r').stderr).toMatch(/holds imported results/);
  folder.write('exports/events.csv', folder.read('live.csv'));
  expect(folder.run('import exports/events.csv --into exports --game mosaic').stderr).toMatch(
    /is not part of a run/,
  );
});

test('a folder is imported, a question names its flags, and imports are taken back down to the bots alone', async () => {
  const { folder, sql } = await workspace();
  folder.run('simulate mosaic --players 5 --jobs 1 --out runs/r');
  const bots = ['players', 'attempts', 'levels'].map((name) => folder.read(`runs/r/${name}.csv`));
  folder.write('logs/days/day 9.csv', sample('monday'));
  folder.write('logs/more/day 10.csv', sample('tuesday'));
  folder.write('logs/.hidden.csv', 'x');
  const first = folder.run('import logs --into runs/r');
  expect([first.status, first.stderr]).toEqual([
    2,
    expect.stringMatching(/day 10.csv: .*Add --overlap repeats .* or --overlap new/),
  ]);
  const { files, imports } = folder.run('import logs --into runs/r --overlap new --json').json();
  expect(files).toMatchObject([{ status: 'duplicate', repeats: 2 }, { attempts: 2 }]);
  expect(imports).toMatchObject([
    { number: 1, files: ['day 9.csv'] },
    { number: 2, files: ['day 10.csv'] },
  ]);
  expect(folder.run('import --into runs/r --undo 1').stdout).toMatch(/Took back import 1 \(day 9.csv\)/);
  expect(await sql('SELECT attempt_no, won FROM attempts WHERE player_id = 5')).toEqual([
    [1, 0],
    [2, 1],
  ]);
  expect(folder.run('import --into runs/r --undo').status).toBe(0);
  expect(['players', 'attempts', 'levels'].map((name) => folder.read(`runs/r/${name}.csv`))).toEqual(bots);
  expect(folder.run('import logs/more --into runs/r').status).toBe(0);
});
