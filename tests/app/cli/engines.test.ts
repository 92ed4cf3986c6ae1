import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { PATIENCE, POSIX } from '../fixtures';
import { CLI, folderWith, ROOT } from './harness';

const TSC = join(ROOT, 'node_modules/typescript/bin/tsc');

test('the exported TypeScript accepts every exported level, and no level of the wrong shape', () => {
  const folder = folderWith();
  const samples = join(ROOT, 'tests/fixtures/samples');
  const sources = ['collapse', 'mosaic', 'balance'].map((game) => join(samples, game));
  expect(folder.run(['export', ...sources, '--out', 'out', '--types', 'csharp,typescript']).status).toBe(0);
  const index = folder.read('out/index.json');
  const levels = JSON.parse(index).levels.map(({ file }) => folder.read(`out/${file}`));
  folder.write(
    'game.ts',
    `import type { Index, Level } from './out/types/levels.js';
     export const index: Index = ${index};
     export const levels: Level[] = [${levels.join(',')}];
     // @ts-expect-error
     export const wrong: Level = { format: 1, game: 'collapse', rows: 7 };`,
  );
  const flags = ['--strict', '--noEmit', '--lib', 'es2015', '--skipLibCheck'];
  const checked = spawnSync(process.execPath, [TSC, ...flags, 'game.ts'], {
    cwd: folder.path,
    encoding: 'utf8',
  });
  expect([checked.stdout, checked.status]).toEqual(['', 0]);
  expect(folder.read('out/types/collapse.level.cs')).toContain(
    '[JsonProperty("rows")] public string[] Rows;',
  );
});

test.runIf(POSIX)(
  '--watch exports each save, and keeps the last good export while a level is broken',
  async () => {
    const level = (name: string) => ({
      game: 'collapse',
      name,
      moves: 3,
      buttons: [{ color: 'R', count: 9 }],
      rows: ['RR'],
    });
    const folder = folderWith({ 'levels/a.json': level('First') });
    const child = spawn(process.execPath, [CLI, 'export', 'levels', '--out', 'out', '--watch'], {
      cwd: folder.path,
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    let said = '';
    child.stderr.on('data', (text) => (said += text));
    const exported = () =>
      JSON.parse(folder.read(`out/${JSON.parse(folder.read('out/index.json')).levels[0].file}`)).name;
    await expect.poll(() => said, PATIENCE).toContain('Watching');
    folder.write('levels/a.json', { ...level('Broken'), rows: 7 });
    await expect.poll(() => said, PATIENCE).toContain('Nothing was exported');
    expect(exported()).toBe('First');
    folder.write('levels/a.json', level('Second'));
    await expect.poll(exported, PATIENCE).toBe('Second');
    child.kill('SIGINT');
    expect((await once(child, 'exit'))[0]).toBe(0);
  },
);
