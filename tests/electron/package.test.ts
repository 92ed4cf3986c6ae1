import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractFile, listPackage } from '@electron/asar';
import { Arch, Platform, build } from 'electron-builder';
import { expect, it } from 'vitest';
import { DIST, ROOT, folderWith } from '../app/fixtures';

it('packs the build, the samples and nothing else, around a placeholder for the binary', async () => {
  const placeholder = folderWith({ electron: '' });
  mkdirSync(placeholder.path('resources'));
  const project = folderWith({ 'notes.txt': '', 'node_modules/stray/package.json': '{"name":"stray"}' });
  cpSync(DIST, project.path('dist'), { recursive: true });
  for (const part of ['package.json', 'package-lock.json', 'electron-builder.yml', 'electron', 'levels']) {
    cpSync(join(ROOT, part), project.path(part), { recursive: true });
  }

  // With `electronDist` as a string nothing is downloaded. Fuses cannot be set on a placeholder.
  await build({
    projectDir: project.root,
    targets: Platform.LINUX.createTarget('dir', Arch.x64),
    publish: 'never',
    config: { electronDist: placeholder.root, electronFuses: null },
  });

  const archive = project.path('release/linux-unpacked/resources/app.asar');
  const packed = listPackage(archive, { isPack: false }).map((path) => path.replaceAll('\\', '/').slice(1));
  expect(packed.filter((path) => !path.includes('/')).sort()).toEqual(['dist', 'levels', 'package.json']);
  const { main } = JSON.parse(extractFile(archive, 'package.json').toString());
  expect(packed).toEqual(
    expect.arrayContaining([main, 'dist/preload/preload.cjs', 'dist/renderer/index.html']),
  );
}, 180_000);

it('builds a preload that needs only electron, as the sandbox demands', () => {
  const preload = readFileSync(join(DIST, 'preload/preload.cjs'), 'utf8');
  expect(preload.match(/\brequire\(.*?\)|^import\b/gm)).toEqual(['require("electron")']);
});
