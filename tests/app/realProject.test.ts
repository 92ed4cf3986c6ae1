import { symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { filesUnder } from '../../app/cli/lab/labRun';
import { findFiles } from '../../app/workspace/scan';
import { projectWith } from './cli/inProcess';
import { PATIENCE, POSIX, campaignText, folderWith, levelText, workspaceWith } from './fixtures';
import { BUILT_IN_GAMES } from '../../shared/games/registry';

const OTHERS = {
  'data/deep.json': `${'['.repeat(40)}${']'.repeat(40)}`,
  'data/gamepad.json': '{"name": "Pad", "buttons": ["A", "B"]}',
  'data/twice.json': '{"//": "one", "//": "two"}',
  'package-lock.json': JSON.stringify({ packages: 'x'.repeat(2 ** 21) }),
  'package.json': '\uFEFF{"name": "my-game", "version": "1.0.0"}',
  'tsconfig.json': '{\n  // Strict\n  "compilerOptions": {},\n}',
};

test('other JSON is counted, and whatever may be a level is reported', async () => {
  const { run } = projectWith({
    ...OTHERS,
    'l/campaign.json': campaignText(['listed.json']),
    'l/listed.json': '{"hello": 1}',
    'l/named.json': '{"Game": "chess"}',
    'l/no-game.json': '{"rows": ["RB"]}',
    'l/torn.json': '{"name": ',
  });
  const { stdout, stderr } = await run('check . --json');
  const { levels, passedOver } = JSON.parse(stdout);
  expect(levels.map(({ file, status }) => `${file} ${status}`)).toEqual(
    ['listed', 'named', 'no-game', 'torn'].map((name) => `l/${name}.json error`),
  );
  expect(passedOver.toSorted()).toEqual(Object.keys(OTHERS));
  expect(stderr).toBe('Passed over 6 JSON files that are not levels.\n');
});

test('ignore files work as git’s do, but hide nothing that is listed or asked for', async () => {
  const disk = folderWith({
    '.levelwrightignore': Buffer.from('\uFEFF# Built\r\nBuild/\r\n*.wip.json\r\nold\r\n', 'utf16le'),
    'Build/a.json': '{',
    'l/.levelwrightignore': '!keep.wip.json\n/x.json',
    'l/a.wip.json': '{',
    'l/campaign.json': campaignText(['old/used.json']),
    'l/keep.wip.json': '{',
    'l/old/unused.json': '{',
    'l/old/used.json': '{',
    'l/x.json': '{',
    'x.json': '{',
  });
  const levels = async (folder: string) => (await findFiles(disk.path(folder))).levels;
  expect(await levels('.')).toEqual(['l/keep.wip.json', 'l/old/used.json', 'x.json']);
  expect(await levels('l')).toEqual(['keep.wip.json', 'old/used.json']);
  expect(await levels('Build')).toEqual(['a.json']);
});

test.runIf(POSIX)('a link that is not followed is named, and fails a strict check', async () => {
  const { run, path } = projectWith({
    'w/a.json': levelText('A'),
    'far/b.json': levelText('B'),
    'far/t.json': '{}',
  });
  symlinkSync(path('far/b.json'), path('w/b.json'));
  symlinkSync(path('far/t.json'), path('w/tsconfig.json'));
  symlinkSync(path('far'), path('w/more'));
  const { stdout, stderr } = await run('check w --json');
  expect(JSON.parse(stdout).levels.slice(1)).toMatchObject([{ file: 'w/b.json', status: 'skipped' }]);
  expect(stderr.match(/\S+(?= was skipped\. It is a link that leads out)/g)).toEqual(['w/b.json', 'w/more']);
  const named = JSON.parse((await run('check w w/b.json --json')).stdout);
  expect(named.levels.map(({ name }) => name)).toEqual(['A', 'B']);
});

test.runIf(POSIX)('the watcher follows links and ignore files', async () => {
  const { disk, workspace } = await workspaceWith({
    '.levelwrightignore': 'store/\nbuild/',
    'store/real.json': levelText('Real'),
    'build/x.json': levelText('X'),
  });
  symlinkSync(disk.path('store/real.json'), disk.path('alias.json'));
  const heard = new Set<string>();
  workspace.subscribe({ changed: (files) => files.forEach((file) => heard.add(file)), closed() {} });
  await workspace.watch();
  const hears = (file: string) => expect.poll(() => heard.delete(file), PATIENCE).toBe(true);
  disk.write('build/x.json', levelText('Unheard'));
  disk.write('store/real.json', levelText('Changed'));
  await hears('alias.json');
  expect(heard.has('build/x.json')).toBe(false);
  disk.write('.levelwrightignore', 'store/');
  await hears('build/x.json');
  disk.write('build/x.json', levelText('Heard'));
  await hears('build/x.json');
  expect((await workspace.list()).files).toEqual(['alias.json', 'build/x.json']);
});

test('Experiments and Directors are those folders in any letter case', async () => {
  const { disk, workspace } = await workspaceWith({
    'DIRECTORS/d.json': '{',
    'Experiments/e.json': '{"game": "mosaic"}',
  });
  expect(await workspace.list()).toMatchObject({ files: [], others: [] });
  expect((await workspace.documents.list('experiments')).files).toMatchObject([
    { file: 'Experiments/e.json' },
  ]);
  expect((await workspace.documents.create('experiments', { name: 'New' })).file).toBe(
    'Experiments/new.json',
  );
  expect(await filesUnder(disk.root, BUILT_IN_GAMES).read('directors/d.json')).toBe('{');
});
