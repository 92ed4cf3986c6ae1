import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, folderWith, type Files } from '../app/fixtures';

const SOUND: Files = {
  'shared/games/alpha/game.ts': "import '../../core/game'; import '../../stats/mean'; const id = 'alpha';",
  'shared/games/beta/game.ts': '',
  'shared/games/registry.ts': "import './alpha/game'; import './beta/game';",
  'shared/check/report.ts': "import '../level/read'; import '../api/protocol'; // alpha is a word too",
  'renderer/games/alpha/view.tsx': "import '../../../shared/games/alpha/game'; import '../gameUi';",
  'renderer/games/registry.ts': "import './alpha/view'; const views = { alpha: 1 };",
  'renderer/page.tsx':
    "import './games/registry'; import '../shared/games/registry'; colour.alpha('an alpha');",
  'app/cli.ts': "import 'node:fs'; import '../shared/games/registry';",
  'electron/main.ts': "import 'electron'; import '../app/cli';",
};

const FAULTS: Files = {
  'app/a.ts': "import type { Shell } from '../electron/shell';",
  'app/b.ts': "import 'electron';",
  'app/c.ts': "export * from '../shared/games/alpha/game';",
  'app/d.ts': "if (game.id === 'alpha') stop();",
  'app/e.ts': 'const path = `${root}/beta/a.json`;',
  'renderer/a.tsx': "void import('../app/cli');",
  'renderer/b.ts': "import 'fs';",
  'renderer/c.ts': "new URL('./games/alpha/view.tsx', import.meta.url);",
  'renderer/d.ts': 'const icons = { beta: 1 };',
  'renderer/games/alpha/a.ts': "import '../../../shared/games/beta/game';",
  'shared/core/a.ts': "type Read = import('../level/read').ReadLevel;",
  'shared/analysis/a.ts': "import '../games/registry';",
  'shared/games/alpha/a.ts': "import '../../analysis/report';",
  'shared/games/alpha/b.ts': "import '../registry';",
  'shared/level/a.ts': "import '../../renderer/page';",
};

const check = (files: Files) =>
  spawnSync(process.execPath, [join(ROOT, 'scripts/check-imports.js'), folderWith(files).root], {
    encoding: 'utf8',
  });

it('passes the allowed directions', () => {
  expect(check(SOUND)).toMatchObject({ status: 0, stderr: '' });
});

it('fails, and names the file and line of every fault', () => {
  const { status, stderr } = check({ ...SOUND, ...FAULTS });
  expect(status).toBe(1);
  expect(stderr.match(/^\S+(?=:1: )/gm)?.sort()).toEqual(Object.keys(FAULTS).sort());
});

it('does not pass a folder with nothing to check', () => {
  expect(check({}).status).toBe(1);
});
