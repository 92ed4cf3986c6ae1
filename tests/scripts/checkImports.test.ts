import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ESLint } from 'eslint';
import { expect, it } from 'vitest';
import config from '../../.dependency-cruiser.js';
import { ROOT, folderWith } from '../app/fixtures';

const SOUND = {
  'shared/core/game.ts': 'export type Game = 1;',
  'shared/level/read.ts': "import '../core/game';",
  'shared/games/alpha/game.ts': "import '../../core/game';",
  'shared/games/beta/game.ts': '',
  'shared/games/registry.ts': "import './alpha/game'; import './beta/game';",
  'renderer/session/view.ts': '',
  'renderer/games/alpha/view.tsx': "import '../../../shared/games/alpha/game';",
  'renderer/games/registry.ts': "import './alpha/view';",
  'renderer/features/one/index.ts': "import './inside';",
  'renderer/features/one/inside.ts': "import '../../games/registry';",
  'renderer/features/two/index.ts': "import '../one';",
  'renderer/pages/editor/main.tsx': "import '../../features/two';",
  'node_modules/electron/index.js': '',
  'app/cli.ts': "import 'node:fs'; import '../shared/games/registry';",
  'electron/main.ts': "import 'electron'; import '../app/cli'; export type Shell = 1;",
};

const FAULTS = [
  ['runtimes', 'app/a.ts', "import type { Shell } from '../electron/main';"],
  ['runtimes', 'renderer/ui/a.tsx', "void import('../../app/cli');"],
  ['runtimes', 'shared/level/a.ts', "import '../../renderer/session/view';"],
  ['no-electron', 'app/b.ts', "import 'electron';"],
  ['no-node', 'renderer/ui/b.ts', "import 'fs';"],
  ['unresolved', 'app/c.ts', "import './gone';"],
  ['layers', 'renderer/ui/c.ts', "import '../session/view';"],
  ['layers', 'shared/base/a.ts', "type Game = import('../core/game').Game;"],
  ['layers', 'shared/check/a.ts', "import '../games/registry';"],
  ['in-no-layer', 'shared/heap/a.ts', "import '../core/game';"],
  ['inside-of-a-feature', 'renderer/features/two/a.ts', "import '../one/inside';"],
  ['inside-of-a-feature', 'renderer/pages/editor/a.ts', "import '../../features/one/inside';"],
  ['another-page', 'renderer/pages/welcome/a.ts', "import '../editor/main';"],
  ['editor-in-the-testers-page', 'renderer/pages/tester/a.ts', "import '../../games/registry';"],
  ['inside-of-a-game', 'app/d.ts', "export * from '../shared/games/alpha/game';"],
  ['another-game', 'renderer/games/alpha/a.ts', "import '../../../shared/games/beta/game';"],
  ['another-game', 'shared/games/alpha/a.ts', "import '../registry';"],
  ['rules-stand-alone', 'shared/games/alpha/b.ts', "import '../../level/read';"],
];

const CYCLES = {
  'app/egg.ts': "import type { Hen } from './hen'; export type Egg = Hen[];",
  'app/hen.ts': "import type { Egg } from './egg'; export type Hen = Egg[];",
  'app/left/a.ts': "import '../right/b';",
  'app/left/b.ts': '',
  'app/right/a.ts': "import '../left/b';",
  'app/right/b.ts': '',
};

function cruise(files) {
  const program = join(ROOT, 'node_modules/dependency-cruiser/bin/dependency-cruise.mjs');
  const words = ['--config', join(ROOT, '.dependency-cruiser.js'), 'shared', 'app', 'electron', 'renderer'];
  const { status, stdout } = spawnSync(process.execPath, [program, ...words], {
    cwd: folderWith(files).root,
    encoding: 'utf8',
    env: { ...process.env, NO_COLOR: '1', FORCE_COLOR: '0' },
  });
  return {
    status,
    found: [...stdout.matchAll(/error (\S+): (\S+)/g)].map(([, rule, from]) => `${rule} ${from}`),
  };
}

it('passes the allowed imports', () => {
  expect(cruise(SOUND)).toEqual({ status: 0, found: [] });
});

it('has no rule of imports that cannot fail', () => {
  const faulty = Object.fromEntries(FAULTS.map(([, file, text]) => [file, text]));
  const { status, found } = cruise({ ...SOUND, ...faulty, ...CYCLES });
  const expected = [
    ...FAULTS.map(([rule, file]) => `${rule} ${file}`),
    'no-cycle app/egg.ts',
    'no-folder-cycle app/left',
  ];
  expect(status).not.toBe(0);
  expect(found).toEqual(expect.arrayContaining(expected));
  expect(new Set(expected.map((one) => one.split(' ')[0]))).toEqual(
    new Set(config.forbidden.map(({ name }) => name)),
  );
});

const eslint = new ESLint({ cwd: ROOT });
const NAMES = 'levelwright/names-no-game';
const SYNTAX = 'no-restricted-syntax';

it.each([
  ['app/a.ts', "export const is = game.id === 'mosaic';", [NAMES]],
  ['app/a.ts', 'export const path = `${root}/mosaic/a.json`;', [NAMES]],
  ['renderer/ui/a.ts', 'export const icons = { mosaic: 1 };', [NAMES]],
  ['shared/games/collapse/a.ts', "export const id = 'mosaic';", [NAMES]],
  ['shared/games/mosaic/a.ts', "export const id = 'mosaic';", []],
  ['renderer/games/registry.ts', 'export const views = { mosaic: 1 };', []],
  ['renderer/ui/a.ts', "art.mosaic('a mosaic');", []],
  ['renderer/ui/a.ts', 'let count = 0; use(count++);', [SYNTAX]],
  ['renderer/ui/a.ts', 'export let count = 0; count++;', [SYNTAX]],
  ['renderer/ui/a.ts', 'run(() => { let count = 0; use(count++, count); });', []],
  ['renderer/ui/a.ts', "new URL('../session/a.worker.ts', import.meta.url);", [SYNTAX]],
])('lints %s: %s', async (filePath, text, rules) => {
  const [{ messages }] = await eslint.lintText(text, { filePath });
  expect(messages.filter(({ fatal }) => fatal)).toEqual([]);
  expect(messages.map(({ ruleId }) => ruleId).filter((id) => id === NAMES || id === SYNTAX)).toEqual(rules);
});
