import { expect, test } from 'vitest';
import vectors from '../../fixtures/statistics-vectors.json';
import { folderWith } from './harness';

const rowsOf = (group: string, [hits, of]: number[]) =>
  Array.from({ length: of }, (_, i) => `${group},${Number(i < hits)},${(i % 7) + 0.5},${(i % 4) + 1}`);
const tableOf = (...rows: string[][]) => ['group,finished,spent,attempts', ...rows.flat()].join('\n');
const [, { control, treatment, ...worked }] = vectors.proportions;
const TABLE = tableOf(rowsOf('new', treatment), rowsOf('old', control));
const COMPARE = 'compare t.csv --group group --control old --metric finished spent --metric spent/attempts';

test('compares proportions, means and ratios, as treatment minus control', () => {
  const folder = folderWith({ 't.csv': TABLE });
  const { groups, srm, metrics } = folder.run(`${COMPARE} --json`).json();
  expect(groups).toEqual({ old: 40, new: 44 });
  expect(srm.p).toBeCloseTo(0.66252, 4);
  expect(metrics.map(({ metric, arm, kind }) => [metric, arm, kind])).toEqual([
    ['finished', 'new', 'proportion'],
    ['spent', 'new', 'mean'],
    ['spent/attempts', 'new', 'ratio'],
  ]);
  for (const [key, value] of Object.entries(worked)) expect(metrics[0][key]).toBeCloseTo(value, 5);
  expect(metrics[0].pHolm).toBeCloseTo(3 * worked.p, 6);
  expect(metrics[2]).toMatchObject({ control: 135 / 100, treatment: 149 / 110, outcome: 'uncertain' });
  expect(folder.run(COMPARE).stdout).toContain(
    'In new, finished is 26.8 points higher than in old (95% interval +6.4 to +47.2 points).',
  );
});

test('a table saved by a German spreadsheet as UTF-16 gives the same figures', () => {
  const saved = TABLE.replaceAll(',', ';').replaceAll('.', ',').replace('group;finished', 'GROUP;Finished');
  const text = `\uFEFFTest 7, März;;;\n;;;\n${saved}\n;;;\n`.replaceAll('\n', '\r\n');
  const figures = (content: object | string) =>
    folderWith({ 't.csv': content }).run(`${COMPARE} --json`).json();
  expect(figures(Buffer.from(text, 'utf16le'))).toEqual(figures(TABLE));
});

test('unplanned sizes block the verdict, and --share says that they were planned', () => {
  const folder = folderWith({ 't.csv': tableOf(rowsOf('old', [90, 900]), rowsOf('new', [50, 100])) });
  const { stdout } = folder.run(COMPARE);
  expect(stdout).toContain('No verdict: 900 in old and 100 in new');
  expect(stdout).not.toContain('higher');
  const planned = folder.run(`${COMPARE} --share old=90 new=10 --json`).json();
  expect([planned.srm, planned.metrics[0].outcome]).toEqual([{ p: 1, blocked: false }, 'higher']);
});

test('says which rows it left out, and gives no figures for a group of one', () => {
  const folder = folderWith({ 't.csv': 'g,x\nold,1\nOld,2\nold,\n,4\nnew,5\n' });
  const { stderr, json } = folder.run('compare t.csv --group g --control old --metric x --json');
  expect(stderr).toContain('1 row with no group, first on line 5');
  expect(stderr).toContain('Left out of x: 1 row with no value, first on line 4');
  expect(stderr).toContain('"Old" is counted as "old"');
  expect(json().metrics[0]).toMatchObject({ p: null, outcome: 'uncertain' });
});

test('a mistyped group is pointed out', () => {
  const { stderr } = folderWith({ 't.csv': TABLE.replace('new,', 'nwe,').replace('old,', 'old.,') }).run(
    COMPARE,
  );
  expect(stderr).toContain('The group "nwe" has only 1 row, first on line 2.');
  expect(stderr).toContain('"old" is counted as "old.".');
});

test.each([
  [
    '--control old --metric finished/tries',
    'There is no column "tries". The header has "group", "finished",',
  ],
  [
    '--control base --metric spent',
    'No row has "base" in the column "group". Its values are "new" and "old".',
  ],
  ['--control old --metric group', 'Line 2, column "group": "new" is not a number.'],
  ['--control old --metric spent --share old=1', 'The group "new" has no share'],
])('%s is refused in words', (options, message) => {
  const { status, stdout, stderr } = folderWith({ 't.csv': TABLE }).run(
    `compare t.csv --group group ${options} --json`,
  );
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(`error: t.csv: ${message}`);
});

test.each([
  'Total,,14',
  'Total,,35%',
  ',Total,14',
  'Total,A,7\nTotal,B,7',
  ',A Total,7\n,Grand Total,14',
  ',,n=40',
])('a row such as %j is left out, and a proportion is still tested', (total) => {
  const rows = Array.from({ length: 40 }, (_, i) => `${i},${'AB'[i % 2]},${Number(i % 3 === 0)}`);
  const table = ['id,g,finished', ...rows].join('\n');
  const folder = folderWith({ 'plain.csv': table, 'total.csv': `${table}\n${total}` });
  const [plain, totalled] = ['plain', 'total'].map((name) =>
    folder.run(`compare ${name}.csv --group g --control A --metric finished --json`),
  );
  expect(totalled.json()).toEqual(plain.json());
  expect(totalled.json().metrics[0].kind).toBe('proportion');
  expect(totalled.stderr).toContain('first on line 42');
});

test('two players an arm give no verdict, however many rows each has', () => {
  const rows = Array.from({ length: 80 }, (_, i) => `p${i % 4},${'AB'[i % 2]},${i % 2}`);
  const { stderr, json } = folderWith({ 't.csv': ['player_id,g,won', ...rows].join('\n') }).run(
    'compare t.csv --group g --control A --metric won --json',
  );
  expect(stderr).toContain('names 4 players in 80 rows');
  expect(json()).toMatchObject({
    groups: { A: 2, B: 2 },
    metrics: [{ difference: 1, outcome: 'uncertain' }],
  });
});

test('a part of a whole reads in per cent and points, and any other ratio as a number', () => {
  const rows = ['A,1,3', 'A,2,4', 'A,1,5', 'A,2,5', 'B,3,4', 'B,2,2', 'B,3,5', 'B,4,5'];
  const folder = folderWith({ 't.csv': ['g,wins,tries', ...rows].join('\n') });
  const { stdout } = folder.run('compare t.csv --group g --control A --metric wins/tries tries/wins');
  expect(stdout).toMatch(/wins\/tries +B +35\.3% +75\.0% +\+39\.7 /);
  expect(stdout).toMatch(/tries\/wins +B +2\.83 +1\.33 /);
});
