import { chmodSync, readdirSync, rmSync, utimesSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { findBrowser } from '../../scripts/browser.js';
import { needsBuild, needsInstall } from '../../scripts/setup.js';
import { folderWith } from '../app/fixtures';

const lock = (packages: object) => JSON.stringify({ packages });
const VITE = { 'node_modules/vite': { version: '8.4.0' } };

/** Installed and built, with every file dated long ago, so that any later write is newer. */
function preparedProject() {
  vi.stubEnv('LEVELWRIGHT_DIST', 'out');
  const project = folderWith({
    'package-lock.json': lock(VITE),
    'node_modules/.package-lock.json': lock(VITE),
    'node_modules/vite/package.json': '',
    'shared/core/a.ts': '',
    'out/renderer/index.html': '',
    'out/node/cli.js': '',
    'out/preload/preload.cjs': '',
  });
  for (const path of readdirSync(project.root, { recursive: true, encoding: 'utf8' })) {
    utimesSync(project.path(path), 1e9, 1e9);
  }
  return project;
}

afterEach(() => vi.unstubAllEnvs());

describe('set-up', () => {
  it('installs when packages are missing, or the lock file asks for others', () => {
    const { root, write, path } = preparedProject();
    write(
      'package-lock.json',
      lock({ '': {}, ...VITE, 'node_modules/mac-only': { version: '1', optional: true } }),
    );
    expect(needsInstall(root)).toBe(false);
    write('package-lock.json', lock({ 'node_modules/vite': { version: '8.5.0' } }));
    expect(needsInstall(root)).toBe(true);
    write('package-lock.json', lock({ ...VITE, 'node_modules/new': { version: '1' } }));
    expect(needsInstall(root)).toBe(true);
    write('package-lock.json', lock(VITE));
    rmSync(path('node_modules'), { recursive: true });
    expect(needsInstall(root)).toBe(true);
  });

  it.each([
    ['edited', 'levels/a.json', false],
    ['edited', 'shared/core/a.ts', true],
    ['deleted', 'shared/core/a.ts', true],
    ['deleted', 'out/preload/preload.cjs', true],
  ])('with %s %s, building is %s', (change, file, expected) => {
    const { root, write, path } = preparedProject();
    if (change === 'edited') write(file, 'new');
    else rmSync(path(file));
    expect(needsBuild(root)).toBe(expected);
  });
});

describe('finding a browser', () => {
  it.runIf(process.platform === 'linux')('passes over a stub on the PATH', () => {
    const bin = folderWith({
      'chromium-browser': '#!/bin/sh\nexit 1',
      'microsoft-edge': '#!/bin/sh\nexit 0',
    });
    for (const file of bin.files()) chmodSync(bin.path(file), 0o755);
    expect(findBrowser({ PATH: bin.root })).toBe(bin.path('microsoft-edge'));
  });

  it('takes LEVELWRIGHT_BROWSER or nothing', () => {
    const { path } = folderWith({ mine: '' });
    expect(findBrowser({ ...process.env, LEVELWRIGHT_BROWSER: path('mine') })).toBe(path('mine'));
    expect(findBrowser({ ...process.env, LEVELWRIGHT_BROWSER: path('gone') })).toBeUndefined();
  });
});
