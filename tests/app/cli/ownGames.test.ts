import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { TWO_CRATES } from '../../shared/userGames/helpers';
import { ROOT, folderWith } from './harness';

const read = (file: string) => readFileSync(join(ROOT, file), 'utf8');
const CRATES = read('tests/fixtures/released/games/crates.ts');
const APPLY = '  apply({ player, crates }, move, level) {\n';
const APPLY_LINE = CRATES.slice(0, CRATES.indexOf(APPLY)).split('\n').length;
const inApply = (code: string) => CRATES.replace(APPLY, `${APPLY}${code}\n`);
const BUILT_IN = {
  game: 'collapse',
  role: 'tutorial',
  moves: 1,
  buttons: [{ color: 'R', count: 9 }],
  rows: ['....', '....', '....', 'RRRR'],
};

const workspace = (game = CRATES) =>
  folderWith({
    'games/crates.ts': game,
    'crates/two.json': { game: 'crates', name: 'Two', ...TWO_CRATES },
    'tower.json': BUILT_IN,
  });

test("the guide's example is the default starter, and gives what the guide prints", () => {
  const guide = read('docs/reference/own-games.md');
  const folder = folderWith();
  expect(folder.run('new-game lamps').status).toBe(0);
  expect(guide).toContain(`\`\`\`ts\n${folder.read('games/lamps.ts')}\`\`\``);
  folder.write('lamps/ring.json', /```json\n(.*?)```/s.exec(guide)![1]);
  const { status, stdout } = folder.run('check lamps/ring.json --trust');
  expect(status).toBe(0);
  expect(guide).toContain(stdout);
});

test('check warns of a picture that cannot be shown, and does not fail for it', () => {
  const folder = workspace(CRATES.replace('  title:', "  floor: 'art/gras.svg',\n  title:"));
  const { status, stderr } = folder.run('check . --trust');
  expect(status).toBe(0);
  expect(stderr).toMatch(/^warning: .*games\/art\/gras\.svg/);
});

test("the released guide's steps still give a game that is solved", () => {
  const folder = folderWith();
  expect(folder.run('new-game crates').status).toBe(0);
  folder.write('games/crates.ts', CRATES);
  folder.write('crates/first.json', { format: 1, game: 'crates', name: 'First', ...TWO_CRATES });
  expect(folder.run('check crates --trust')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Won in 27 moves, 2 ways'),
  });
});

describe('new-game', () => {
  test('writes a game whose level can be solved, measured and passed', () => {
    const folder = folderWith();
    expect(folder.run('new-game Night-Lights work --json').json().files).toContain('games/night-lights.ts');
    expect(folder.read('work/games/levelwright.d.ts')).toBe(read('shared/userGames/public.d.ts'));
    expect(folder.run('bots work --trust --save --runs 20').status).toBe(0);
    const { status, json } = folder.run('check work --trust --strict --json');
    expect(json().levels).toMatchObject([
      { game: 'night-lights', status: 'passed', metrics: { shortest: 2 } },
    ]);
    expect(status).toBe(0);
  });

  test.each(['crates', 'mosaic', 'runs', '../up'])('refuses the name %s, and replaces nothing', (name) => {
    const folder = workspace();
    expect(folder.run(`new-game ${name}`).status).toBe(2);
    expect(folder.read('games/crates.ts')).toBe(CRATES);
    expect(folder.has('games/levelwright.d.ts')).toBe(false);
  });
});

describe('--trust', () => {
  const TELLTALE = `process.getBuiltinModule('fs').writeFileSync('ran-on-' + (process.getBuiltinModule('worker_threads').isMainThread ? 'main' : 'thread'), '');\nconsole.log('hello');\n${CRATES}`;

  test('without it no code runs, the levels are skipped, and only --strict fails', () => {
    const folder = workspace(TELLTALE);
    const { status, json } = folder.run('check . --json');
    expect(json().levels).toMatchObject([
      { game: 'crates', name: 'Two', status: 'skipped', findings: [{ code: 'skipped' }] },
      { game: 'collapse', status: 'unmeasured' },
    ]);
    expect(status).toBe(0);
    expect(folder.run('check crates --strict')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('--trust'),
    });
    for (const command of ['bots . --runs 5', 'twins .', 'tune . --mode verify --runs 5']) {
      expect(folder.run(command).status, command).toBe(0);
    }
    expect(folder.run('export . --out out').status).toBe(1);
    expect([folder.has('ran-on-main'), folder.has('ran-on-thread')]).toEqual([false, false]);
  });

  test('with it the code runs, on threads alone, and what it prints stays out of the JSON', () => {
    const folder = workspace(TELLTALE);
    const [one, two] = [1, 2].map((jobs) =>
      folder.run(`bots crates/two.json --trust --json --runs 30 --jobs ${jobs}`),
    );
    expect(Object.keys(one.json().levels[0].profiles)).toEqual(['random', 'greedy', 'search', 'puzzler']);
    expect(two.json()).toEqual(one.json());
    expect(one.stderr).toContain('hello');
    expect([folder.has('ran-on-main'), folder.has('ran-on-thread')]).toEqual([false, true]);
  });

  test('finds the workspace from inside it and from above it, and serves the other commands', () => {
    const mirror = (rows: string[]) => rows.map((row) => [...row].reverse().join(''));
    const stuck = { game: 'crates', floor: ['..G', '###'], things: ['P..', '...'] };
    const folder = folderWith({
      'deep/games/crates.js': read('tests/fixtures/released/games/crates.ts'),
      'deep/a/one.json': { game: 'crates', ...TWO_CRATES },
      'deep/a/two.json': {
        game: 'crates',
        floor: mirror(TWO_CRATES.floor),
        things: mirror(TWO_CRATES.things),
      },
      'deep/stuck.json': stuck,
    });
    expect(folder.run('twins . --trust --json').json().pairs).toMatchObject([
      { a: 'deep/a/one.json', similarity: 1 },
    ]);
    expect(
      folder.run('suggest deep/stuck.json --trust --json --freeze r2,c3').json().suggestions[0].metrics
        .solvable,
    ).toBe(true);
    expect(folder.run('export deep/a --out out --trust').status).toBe(0);
    expect(folder.has('out/crates/one.json')).toBe(true);
  });
});

test('the sample game can be simulated, and tried under a director', () => {
  const folder = folderWith();
  for (const part of ['games', 'blocks'])
    cpSync(join(ROOT, 'levels', part), join(folder.path, 'work', part), { recursive: true });
  const whole = JSON.parse(folder.read('work/blocks/campaign.json'));
  const chapters = whole.chapters.map((chapter) => ({ ...chapter, levels: chapter.levels.slice(0, 2) }));
  folder.write('work/blocks/campaign.json', { ...whole, chapters });
  const campaign = `work/blocks --trust --players 6 --jobs 2 --json`;
  expect(folder.run(`simulate ${campaign} --out run`).status).toBe(0);
  folder.write('director.json', read('levels/directors/success-window.json'));
  const { status, stderr } = folder.run(`direct director.json --campaign ${campaign}`);
  expect(status, stderr).toBe(0);
});

test('a change to the game file makes its reports stale, and other line ends do not', () => {
  const folder = workspace();
  const status = () => folder.run('check crates --trust --json').json().levels[0].status;
  folder.run('bots crates --trust --save --runs 10');
  folder.write('games/crates.ts', `\uFEFF${CRATES.replaceAll('\n', '\r\n')}`);
  expect(status()).toBe('passed');
  folder.write('games/crates.ts', CRATES.replace("symmetry: 'all'", 'botMoves: 50'));
  expect(status()).toBe('stale');
});

test.each([
  ['a syntax error', inApply('const = 1;'), `games/crates.ts, line ${APPLY_LINE + 1}: `, 2],
  [
    'a name declared twice',
    inApply('let move;'),
    `games/crates.ts, line ${APPLY_LINE + 1}: Identifier 'move' has already`,
    2,
  ],
  [
    'an import',
    `\nimport { x } from './other';\nx();\n${CRATES}`,
    'games/crates.ts, line 2: There is no TypeScript or JavaScript file "./other"',
    2,
  ],
  [
    'a throw on loading',
    `\n\nthrow new Error('Not yet');\n${CRATES}`,
    'games/crates.ts, line 3, while loading: Not yet.',
    2,
  ],
  ['no export', 'const game = {};', 'export default', 2],
  [
    'a throw',
    inApply("throw new Error('Oh');"),
    `games/crates.ts, line ${APPLY_LINE + 1}, in apply(): Oh.`,
    1,
  ],
  [
    'an endless loop that allocates',
    inApply('const seen = []; for (let i = 0; i < 8; ) seen.push(new Array(50_000).fill(i));'),
    `games/crates.ts, line ${APPLY_LINE + 1}, in apply(): a list grew to over 128 MB`,
    1,
  ],
  ['an endless loop', inApply('for (;;);'), 'games/crates.ts: apply() did not finish within', 1],
])('%s gives a message, and the other levels are still checked', (_, game, message, code) => {
  const { status, json, stderr } = workspace(game).run('check . --trust --json');
  expect(json().levels).toMatchObject([
    { status: 'error', findings: [{ message: expect.stringContaining(message) }] },
    { game: 'collapse', status: 'unmeasured' },
  ]);
  expect(status).toBe(code);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a throw in an imported file names that file and its line', () => {
  const folder = workspace(`import { f } from './lib/f';\n${inApply('f();')}`);
  folder.write('games/lib/f.ts', '\n\nexport function f() {\n  for (;;) throw new Error("Oh");\n}');
  expect(folder.run('check crates --trust').stdout).toContain('games/lib/f.ts, line 4, in apply(): Oh.');
});
