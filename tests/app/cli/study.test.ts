import { expect, test } from 'vitest';
import { bundleIn } from '../../shared/studies/bundleIn';
import { folderWith } from './harness';

const level = (name: string, more: object = {}) => ({
  game: 'balance',
  name,
  arm: { hooks: [-1, 1] },
  tray: [{ weight: 2 }, { weight: 2 }],
  ...more,
});
const WORKSPACE = {
  'one/campaign.json': {
    name: 'Mobiles',
    chapters: [{ name: 'First', levels: ['b.json', 'a.json'] }],
    economy: { undos: 9 },
  },
  'one/a.json': level("</script>$'"),
  'one/b.json': level('=B'),
  'loose/c.json': level('C'),
};

test('levels keep the order of the paths and of their campaign, with its economy', () => {
  const questions = [
    { Kind: 'SCALE', text: 'Fun?' },
    { id: 'question_1', kind: 'text', text: 'Why?' },
  ];
  const { run, read } = folderWith({ ...WORKSPACE, 'ask.txt': { questions } });
  const { status, json } = run(
    'playtest one loose one/a.json --out out/test.html --questions ask.txt --json',
  );
  expect(status).toBe(0);
  expect(json()).toMatchObject({ out: 'out/test.html', questions: ['question_2', 'question_1'] });
  expect(bundleIn(read('out/test.html')).arms).toMatchObject([
    {
      economies: { balance: { undos: 9 } },
      levels: [
        { file: 'one/b.json', name: '=B', campaign: 'one', place: 1, endsChapter: false },
        { file: 'one/a.json', name: "</script>$'", place: 2, endsChapter: true },
        { file: 'loose/c.json', campaign: null, place: null },
      ],
    },
  ]);
});

test('the same playtest has the same build, and may replace its own file', () => {
  const { run, write } = folderWith(WORKSPACE);
  const build = () => run('playtest one --out test.html --json').json().build;
  const first = build();
  expect(build()).toBe(first);
  write('one/b.json', level('=B', { slipThreshold: 9 }));
  expect(build()).not.toBe(first);
});

const elsewhere = {
  name: 'x',
  level: 'loose/c.json',
  primary: { metric: 'finished' },
  arms: [{ name: 'A' }, { name: 'B' }],
};

test.each([
  [
    { 'one/a.json': level('A', { tray: [{ weight: 1 }, { weight: 2 }] }) },
    '',
    1,
    'No playtest was written.\n  one/a.json: ',
  ],
  [{ 'one/a.json': '{' }, '', 2, 'one/a.json: '],
  [{ 'test.html': '<p>Mine</p>' }, '', 2, 'test.html is not a playtest'],
  [
    { 'q.txt': { questions: [{ kind: 'stars', text: 'Fun?' }] } },
    '--questions q.txt',
    2,
    'q.txt: "kind" of "questions" entry 1 is "stars"',
  ],
  [
    { 'experiments/x.json': elsewhere },
    '--experiment experiments/x.json',
    2,
    'has no level in this playtest',
  ],
])('refuses %j', (files, flags, code, message) => {
  const { run, has } = folderWith({ ...WORKSPACE, ...files });
  const { status, stderr } = run(`playtest one --out test.html ${flags}`);
  expect(stderr).toContain(message);
  expect(status).toBe(code);
  expect(has('test.html')).toBe('test.html' in files);
});
