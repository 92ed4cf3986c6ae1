import { readFileSync, readdirSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { folderWith } from './harness';

const BOARDS = ['  ####\n###  #\n#@$ .#\n######', '#####\n#+$ #\n# * #\n#####'];
const PACK = `Mine, by me\n\n; 1\n${BOARDS[0]}\n\n; ../Campaign\n${BOARDS[1]}\n`;
const contents = ({ path }: { path: string }) => readdirSync(path, { recursive: true }).sort();

test('a pack brings its starter to a new folder, comes in again beside itself, and goes out, with no trust', () => {
  const folder = folderWith({ 'mine.txt': PACK });
  const files = ['crates/mine-1.json', 'crates/campaign-level.json'];
  expect(folder.run('add mine.txt --to new/ws --json').json()).toEqual({
    game: 'crates',
    files,
    warnings: [],
  });
  folder.write('new/ws/crates/campaign.json', `// Mine\n${folder.read('new/ws/crates/campaign.json')}`);
  expect(folder.run('add mine.txt --to new/ws --json').json().files).toEqual(
    files.map((one) => one.replace('.json', '-2.json')),
  );
  expect(folder.read('new/ws/crates/campaign.json')).toMatch(/^\/\/ Mine[^]*"mine"[^]*"mine \(2\)"/);

  expect(folder.run('export new/ws --as sokoban --out out --json').json().files).toEqual(['crates.sok']);
  const written = folder.read('out/crates.sok');
  expect(written).toContain(`; Mine, by me\n\n${BOARDS[0]}\nTitle: 1\n\n${BOARDS[1]}\nTitle: ../Campaign\n`);
  expect(
    folder.run('export new/ws/crates/mine-1.json new/ws/crates/mine-1-2.json --as sokoban --out out').status,
  ).toBe(0);
  folder.write('out/crates.sok', `${written}; my edit`);
  expect(folder.run('export new/ws --as sokoban --out out')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has been changed'),
  });
  expect(folder.run('export new/ws --as word --out out').stderr).toMatch(/no format called "word".*sokoban/);

  // A changed game is the designer's own code.
  const trap = "process.getBuiltinModule('fs').writeFileSync('ran', '');\n";
  folder.write('new/ws/games/crates.ts', trap + folder.read('new/ws/games/crates.ts'));
  const before = contents(folder);
  for (const command of [
    'add mine.txt --to new/ws',
    'add mine.txt --to new/ws --game crates',
    'export new/ws --as csv --out more',
  ])
    expect(folder.run(command).stderr, command).toContain('--trust');
  expect(contents(folder)).toEqual(before);
});

test('a refusal leaves the workspace as it was, and an answer that is kept there ends it', () => {
  const folder = folderWith({
    'a.csv': 'Red,Lava\nRed,Moon',
    'b.csv': 'R,R\nB,B',
    'bad.sok': '#####\n#@x.#\n#####',
  });
  const refusals = {
    'add a.csv b.csv --to ws --game collapse':
      /no piece for 2 tiles:\n {2}"Lava", used 1 time\n {2}"Moon"[^]*collapse.tiles.json/,
    'add b.csv bad.sok --to ws': /bad.sok: Line 2, column 3/,
    'add b.csv gone.csv --to ws': /gone.csv cannot be opened/,
    'add b.csv --to ws --game chess': /no game called "chess"/,
  };
  for (const [command, message] of Object.entries(refusals))
    expect(folder.run(command)).toMatchObject({ status: 2, stderr: expect.stringMatching(message) });
  expect(folder.has('ws')).toBe(false);

  folder.write('ws/games/collapse.tiles.json', { Lava: 'Yellow', Moon: null });
  folder.write('ws/collapse/campaign.json', '{ "chapters": ');
  const before = contents(folder);
  expect(folder.run('add a.csv --to ws').stderr).toContain('campaign.json cannot take a new chapter');
  expect(contents(folder)).toEqual(before);
  folder.write('ws/collapse/campaign.json', { chapters: [] });
  expect(folder.run('add b.csv a.csv --to ws --json').json()).toEqual({
    game: 'collapse',
    files: ['collapse/b.json', 'collapse/a.json'],
    warnings: [
      'Left out, as you chose: "Moon".',
      `b.csv and 1 more: It does not give "moves" or "buttons", so a new level's were used. Set them in the editor.`,
    ],
  });
  expect(JSON.parse(folder.read('ws/collapse/a.json')).rows).toEqual(['RY', 'R.']);
});

test('a game file reads and writes a format of its own', () => {
  const folder = folderWith({ 'in.lines': 'X.X/.X.\r\nXX/XX\r\n', 'bad.lines': '!' });
  folder.write(
    'ws/games/dots.js',
    `export default {
      title: 'Dots', layers: { rows: { label: 'Dots', palette: { X: { label: 'Dot' } } } },
      start() {}, moves() {}, apply() {}, outcome() {}, progress() {}, key() {}, draw() {},
      codecs: { lines: { label: 'Lines', extension: '.lines',
        read(text) {
          if (text === '!') throw new Error('No shouting');
          return text.trim().split('\\n').map((line) => ({ rows: line.split('/') }));
        },
        write: (levels) => levels.map(({ name, rows }) => name + '=' + rows.join('/')).join('\\n') } },
    };`,
  );
  expect(folder.run('add bad.lines --to ws --trust').stderr).toMatch(
    /bad.lines: games\/dots.js.*No shouting/,
  );
  expect(folder.run('add in.lines --to ws --trust --json').json().files).toEqual([
    'dots/in-1.json',
    'dots/in-2.json',
  ]);
  expect(folder.run('export ws --as lines --out out --trust').status).toBe(0);
  expect(folder.read('out/dots.lines')).toBe('in 1=X.X/.X.\nin 2=XX/XX');
});

test('exporting again removes the unchanged files of levels that are gone, and no others', () => {
  const folder = folderWith({ 'a.txt': [...'abcd'].map((name) => `${name}\n${BOARDS[0]}`).join('\n\n') });
  folder.run('add a.txt --to ws');
  const removed = (path: string) => folder.run(`export ${path} --as csv --out out --json`).json();
  removed('ws');
  expect(removed('ws/crates/d.json').removed).toEqual([]);
  for (const name of 'bcd') rmSync(`${folder.path}/ws/crates/${name}.json`);
  folder.write('out/c.csv', 'edited');
  expect(removed('ws')).toMatchObject({ removed: ['b.csv'], warnings: [expect.stringContaining('c.csv')] });
  expect(readdirSync(`${folder.path}/out`).sort()).toEqual(['a.csv', 'c.csv', 'd.csv']);
});

test('the tiles with no piece are those of the starter that fits best', () => {
  const folder = folderWith({ 'a.csv': 'Wall,Floor,Wall\nPlayer,Crate,Goal' });
  expect(folder.run('add a.csv --to ws').stderr).toContain('Crates has no piece for 1 tile:\n  "Floor"');
  folder.write('ws/games/crates.tiles.json', { Floor: null });
  expect(folder.run('add a.csv --to ws --json').json().files).toEqual(['crates/a.json']);
});

test('a pack goes to its starter, and not to a game that shares only some of its pieces', () => {
  const folder = folderWith({
    'mine.txt': PACK,
    'curling.txt': readFileSync('docs/guide/samples/curling.txt', 'utf8').replaceAll('Stone', 'Crate'),
  });
  expect(folder.run('add curling.txt --to ws').status).toBe(0);
  expect(folder.run('add mine.txt --to ws --game curling').stderr).toContain('has no piece for 2 tiles');
  expect(folder.run('add mine.txt --to ws --json').json().game).toBe('crates');
});
