import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import vectors from '../../fixtures/collapse-vectors.json';
import { IRON_SPAN } from '../../shared/level/fixtures';
import { measured } from '../../shared/check/helpers';
import { ROOT, folderWith, run } from './harness';

type Listed = { file: string; status: string; findings: { code: string }[] };
const codes = ({ findings }: Listed) => findings.map((finding) => finding.code);

test('the sample workspace passes a strict check', () => {
  const { status, stdout } = run(ROOT, 'check levels --strict --trust');
  expect(status, stdout).toBe(0);
});

test('--json prints one document and nothing else', () => {
  const { status, stderr, json } = folderWith({ 'a.json': IRON_SPAN }).run('check a.json --json');
  expect([status, stderr]).toEqual([0, '']);
  expect(json().levels).toMatchObject([
    {
      file: 'a.json',
      game: 'collapse',
      name: 'Iron Span',
      status: 'unmeasured',
      metrics: { orders: 27, winningOrders: 2 },
      findings: [],
    },
  ]);
});

test('every reference level gets exactly its findings when read from disk', () => {
  const folder = folderWith(Object.fromEntries(vectors.cases.map(({ level }, i) => [`${i}.json`, level])));
  const found = folder.run('check . --json').json().levels as Listed[];
  expect(found.map((level) => codes(level).sort())).toEqual(
    vectors.cases.map(({ findings }) => findings.toSorted()),
  );
});

test('folders are searched at any depth, past what is not a level, and each file counts once', () => {
  const folder = folderWith({
    'w/x/y/10.json': IRON_SPAN,
    'w/x/y/9.json': Buffer.from(`\uFEFF${JSON.stringify(IRON_SPAN)}`, 'utf16le'),
    'w/x/campaign.json': { chapters: [{ levels: ['y/9.json', 'y/10.json'] }] },
    'w/runs/r.json': {},
    'w/games/g.json': {},
    'w/notes.txt': 'x',
  });
  const { status, json } = folder.run('check ./w/ w/x/y/9.json w/x/campaign.json --json');
  expect(json().levels.map((level: Listed) => level.file)).toEqual(['w/x/y/9.json', 'w/x/y/10.json']);
  expect(json().campaigns).toMatchObject([
    {
      file: 'w/x/campaign.json',
      findings: [{ code: 'untaught-mechanic' }, { code: 'twin', files: ['w/x/y/10.json', 'w/x/y/9.json'] }],
    },
  ]);
  expect(status).toBe(0);
});

test.each([
  ['a passed level', { 'a.json': measured(IRON_SPAN) }, 0, 0],
  ['an unmeasured level', { 'a.json': IRON_SPAN }, 0, 1],
  [
    'a missing level',
    { 'a.json': measured(IRON_SPAN), 'campaign.json': { chapters: [{ levels: ['b.json'] }] } },
    0,
    1,
  ],
  ['an error', { 'a.json': { ...IRON_SPAN, moves: 1 } }, 1, 1],
  ['an unreadable campaign', { 'a.json': IRON_SPAN, 'campaign.json': '{' }, 2, 2],
  ['no level at all', {}, 2, 2],
])('exit codes for %s', (_name, files, plain, strict) => {
  const folder = folderWith(files);
  expect([folder.run('check .').status, folder.run('check . --strict').status]).toEqual([plain, strict]);
});

test('an unreadable file exits 2, and is listed with the others', () => {
  const { status, json } = folderWith({ 'a.json': '{"moves"', 'b.json': { ...IRON_SPAN, moves: 1 } }).run(
    'check . --json',
  );
  expect(status).toBe(2);
  expect(json().levels.map(codes)).toEqual([['unreadable'], ['unsolvable']]);
});

test('the table lines up in any script, and a name cannot command the terminal', () => {
  const { stdout } = folderWith({
    'a.json': { ...IRON_SPAN, name: '東京タワー' },
    'b.json': { ...IRON_SPAN, name: 'Two\nlines\u001B[2J', targt: 1 },
  }).run('check .');
  const rows = stdout.split('\n').filter((line) => line.includes('orders win'));
  const [first, second] = rows.map((row) => stringWidth(row.slice(0, row.indexOf('unmeasured'))));
  expect(first).toBe(second);
  expect(stdout).not.toContain('\u001B');
  expect(stdout).toMatch(/b\.json\n {2}warning {2}unknown-key: "targt"/);
});

test('--csv writes a table, but never over a level', () => {
  const folder = folderWith({ 'a.json': { ...IRON_SPAN, name: '=Café' }, 'b.json': IRON_SPAN });
  expect(folder.run('check . --csv new/levels.csv').status).toBe(0);
  expect(folder.read('new/levels.csv')).toMatch(/^\uFEFFfile,game,name,.*\r\na\.json,collapse,'=Café,/);
  expect(folder.run('check --csv b.json a.json').status).toBe(2);
  expect(JSON.parse(folder.read('b.json'))).toEqual(IRON_SPAN);
});
