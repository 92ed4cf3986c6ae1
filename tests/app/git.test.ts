import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { committedLevel, gitChanges } from '../../app/workspace/committed';
import { BUILT_IN_GAMES as GAMES } from '../../shared/games/registry';
import { POSIX, folderWith, levelText, type Files } from './fixtures';

function repositoryWith(files: Files) {
  const disk = folderWith(files);
  const git = (...args: string[]) =>
    spawnSync('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.com', ...args], {
      cwd: disk.root,
      encoding: 'utf8',
    }).stdout.trim();
  git('init', '-q');
  git('add', '.');
  git('commit', '-qm', 'First');
  return { ...disk, git };
}

test('a level is changed if its design is, in a workspace that is part of a repository', async () => {
  const names = ['same', 'édited one', 'also', 'crlf', 'measured', 'broken', 'gone'];
  const disk = repositoryWith({
    ...Object.fromEntries(names.map((name) => [`levels/${name}.json`, levelText(name)])),
    'levels/own.json': '{ "game": "own", "moves": 1 }',
    'levels/large.json': 'version of a large file, as a filter stored it',
  });
  disk.write('levels/édited one.json', levelText('Edited'));
  disk.write('levels/also.json', levelText('also', { moves: 77 }));
  disk.write('levels/crlf.json', `// A note\n${levelText('crlf')}`.replaceAll('\n', '\r\n'));
  disk.write(
    'levels/measured.json',
    levelText('measured', { report: { fingerprint: '0'.repeat(16), runs: 1, seed: 1, profiles: {} } }),
  );
  disk.write('levels/broken.json', levelText('broken').slice(0, -9));
  disk.write('levels/own.json', '{ "game": "own", "moves": 2 }');
  disk.write('levels/large.json', levelText('Large'));
  disk.write('levels/more/new.json', levelText('New'));
  rmSync(disk.path('levels/gone.json'));
  const root = disk.path('levels');
  expect(await gitChanges(root, GAMES)).toEqual({
    commit: disk.git('rev-parse', 'HEAD'),
    changes: {
      'édited one.json': 'changed',
      'also.json': 'changed',
      'broken.json': 'changed',
      'own.json': 'changed',
      'more/new.json': 'new',
    },
  });
  expect((await gitChanges(root, GAMES, ['also.json', 'same.json', 'campaign.json']))?.changes).toEqual({
    'also.json': 'changed',
  });
  expect((await committedLevel(root, GAMES, 'édited one.json'))?.text).toBe(levelText('édited one'));
  expect(await committedLevel(root, GAMES, 'more/new.json')).toBeNull();
});

test('nothing shows with no repository, no commit, nothing of the workspace committed, or no git', async () => {
  const disk = repositoryWith({ 'a.json': levelText('A') });
  disk.write('ignored/b.json', levelText('B'));
  for (const root of [folderWith().root, repositoryWith({}).root, disk.path('ignored')])
    expect(await gitChanges(root, GAMES)).toBeNull();
  onTestFinished(() => void vi.unstubAllEnvs());
  vi.stubEnv('PATH', folderWith().root);
  expect([await gitChanges(disk.root, GAMES), await committedLevel(disk.root, GAMES, 'a.json')]).toEqual([
    null,
    null,
  ]);
});

test.runIf(POSIX)('no program that the repository names is run', async () => {
  const disk = repositoryWith({ 'a.json': levelText('A'), '.gitattributes': '*.json filter=own diff=own' });
  const program = disk.path('.git/hooks/post-index-change');
  disk.write('.git/hooks/post-index-change', '#!/bin/sh\n: > "$0.ran"\nexit 1');
  chmodSync(program, 0o755);
  const blob = disk.git('rev-parse', 'HEAD:a.json');
  const keys = ['core.fsmonitor', 'core.pager', 'filter.own.clean', 'filter.own.smudge', 'diff.own.textconv'];
  for (const key of [...keys, 'remote.origin.uploadpack']) disk.git('config', key, program);
  disk.git('config', 'remote.origin.url', disk.root);
  disk.git('config', 'remote.origin.promisor', 'true');
  disk.git('config', 'protocol.file.allow', 'always');
  disk.write('a.json', levelText('B'));
  expect((await gitChanges(disk.root, GAMES))?.changes).toEqual({ 'a.json': 'changed' });
  expect((await committedLevel(disk.root, GAMES, 'a.json'))?.document?.name).toBe('A');
  // Git would fetch a missing object from the remote, through the program.
  rmSync(disk.path(`.git/objects/${blob.slice(0, 2)}/${blob.slice(2)}`));
  expect(await committedLevel(disk.root, GAMES, 'a.json')).toBeNull();
  expect(existsSync(`${program}.ran`)).toBe(false);
  disk.git('status');
  expect(existsSync(`${program}.ran`)).toBe(true);
});
