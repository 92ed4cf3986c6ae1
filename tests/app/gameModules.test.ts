import { readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readGames } from '../../app/games/gameFiles';
import { loadGames } from '../../app/games/threadGames';
import { digest } from '../../app/disk/snapshot';
import { BotRunner } from '../../shared/check/botRunner';
import type { PlayableGame } from '../../shared/core/playable';
import { fingerprint, keepingReport, makeReport, reportOf } from '../../shared/check/report';
import { userGame } from '../../shared/userGames/userGame';
import { TWO_CRATES, checked } from '../shared/userGames/helpers';
import { folderWith, workspaceWith } from './fixtures';

const CRATES = readFileSync('tests/fixtures/released/games/crates.ts', 'utf8');
const APPLY = '  apply({ player, crates }, move, level) {\n';
const using = (head: string, call: string) => `${head}\n${CRATES.replace(APPLY, `${APPLY}${call}\n`)}`;
const read = (files: Record<string, string>, trusted = true) => readGames(folderWith(files).root, trusted);
const crates = async (text: string) => (await read({ 'games/crates.ts': text }))[0];
const check = async (files: Record<string, string>) =>
  checked((await loadGames({ sources: await read(files) })).at(-1)!, TWO_CRATES);

test('a game imports files at any depth, and those get no tab, trusted or not', async () => {
  const files = {
    'games/crates.ts': using(
      "import one from './one';\nimport { two, Count } from './lib';\nlet count: Count;",
      'if (one + two() !== 3) throw 0;',
    ),
    'games/one.js': 'export default 1;',
    'games/unused.ts': 'export const spare: number = 1;',
    'games/lib/index.ts': "export * from './two.js';",
    'games/lib/two.ts':
      "import one from '../one.js';\nimport './index';\nexport type Count = number;\nexport const two = (): number => one + 1;",
  };
  for (const trusted of [true, false])
    expect((await read(files, trusted)).map(({ id }) => id)).toEqual(['crates']);
  expect((await check(files)).metrics.shortest).toBe(27);
  const changed = await read({ ...files, 'games/one.js': 'export default 2;' });
  expect(changed[0].version).not.toBe((await read(files))[0].version);
});

test.each([
  ['export const f = 1;\nthrow new Error("Oh");', 'games/lib/f.ts, line 2, while loading: Oh.'],
  ['\nconst = 1;', 'games/lib/f.ts, line 2: '],
  ["\nexport { f } from '../../f';", 'games/lib/f.ts, line 2: "../../f" cannot be imported'],
  ["export { f } from 'node:fs';", '"node:fs" cannot be imported'],
  [
    'export const { g } = Math, h = 1;',
    'games/crates.ts, line 1: games/lib/f.ts does not export "f"; it exports "g" and "h".',
  ],
  ['function f() {}', 'does not export "f"; it exports nothing.'],
  ["export * from './f';\nexport default function f() {}", 'does not export "f"; it exports "default".'],
  ["export const f = () => import('./g');", 'line 1: Import at the top'],
])('a fault in an imported file names it: %j', async (text, message) => {
  const [{ problem }] = await read({
    'games/crates.ts': using("import { f } from './lib/f';", 'f();'),
    'games/lib/f.ts': text,
    'f.ts': '',
  });
  expect(problem).toContain(message);
});

test('a link does not lead an import out of the games folder', async () => {
  const disk = folderWith({ 'games/crates.ts': using("import './out/f';", ''), 'other/f.ts': '' });
  symlinkSync(disk.path('other'), disk.path('games/out'), 'junction');
  expect((await readGames(disk.root, true))[0].problem).toContain('cannot be imported');
});

test('the checks in loops change nothing that the code does', async () => {
  const code = `const a = [], m = new Map(); let n = 0, none
    a.push(1)
    outer: for (const x of [1, 2]) for (;;) continue outer
    do n++; while (n < 3)
    if (n) while (n < 4) n++; else n = 0
    for (const k in { b: 1 }) (n, a).push(k);m.set(1, 2).set(2, 3); none?.list.push(1)
    if (JSON.stringify([a, n, m.size]) !== '[[1,"b"],4,2]') throw new Error('Changed');`;
  expect((await crates(`${code}\n${CRATES}`)).problem).toBeUndefined();
});

test('comments, layout, types and art leave the version alone, and code does not', async () => {
  const { version, revision, rulesVersions } = await crates(CRATES);
  // Stored reports and results hold this number, so it must never change by accident.
  expect(rulesVersions![0]).toBe(59274083956823);
  const same = await crates(
    `// New\n${CRATES}`
      .replaceAll("'", '"')
      .replace('cell: number, move: Move', '\ncell: any,\n move')
      .replace('label: "Wall",', '"label": "Wall", art: { sheet: "a.png", tile: 3, size: 16 },')
      .replace('symmetry:', 'floor: "floor.svg", symmetry:'),
  );
  expect([same.problem, same.version, same.revision === revision]).toEqual([undefined, version, false]);
  expect((await crates(CRATES.replace('next >= 0', 'next > 0'))).version).not.toBe(version);
  const ruled = (art: number) => crates(`const a = { label: '', art: ${art} }; a.art;\n${CRATES}`);
  expect((await ruled(1)).version).not.toBe((await ruled(2)).version);
});

const RELEASED = parseInt(digest(`1\n${CRATES}`).slice(0, 12), 16);

test("the first release's attempts replay, also after a change to comments, until the rules change", async () => {
  const { workspace, disk } = await workspaceWith({ 'games/crates.ts': CRATES });
  const versions = async (text: string) => {
    disk.write('games/crates.ts', text);
    return (await workspace.games.refresh(true)).games[0].rulesVersions;
  };
  expect(await versions(CRATES)).toContain(RELEASED);
  expect(await versions(`// New\n${CRATES}`)).toContain(RELEASED);
  expect(await versions(CRATES.replace('next >= 0', 'next > 0'))).not.toContain(RELEASED);
});

test("the first release's report is fresh while the bots are the same, and is renumbered when saved", async () => {
  const game = userGame({ ...(await crates(CRATES)), formerVersion: RELEASED });
  const { level } = game.parse(TWO_CRATES);
  const playable = (await loadGames({ sources: [await crates(CRATES)] })).at(-1) as PlayableGame;
  const results = game.bots.summarise(level!, new BotRunner(playable, level, 1).play(0, 1));
  const report = makeReport({ ...game, version: RELEASED }, level, results, { runs: 1, seed: 1 });
  const stored = { ...TWO_CRATES, report };
  const read = reportOf(game, stored);
  expect(read?.fingerprint).toBe(fingerprint(game, level));
  expect(keepingReport(game, stored, { ...stored, report: read }).report).toBe(read);
});
