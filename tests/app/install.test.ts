import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import manifest from '../../package.json';
import { serve } from '../e2e/server';
import { DIST, POSIX, ROOT, folderWith } from './fixtures';

/** Packs a copy with the build in it. Its `prepare` is left out, as it would only build again. */
function install() {
  const project = folderWith({ 'package.json': JSON.stringify({ ...manifest, scripts: {} }) });
  for (const part of manifest.files) {
    cpSync(part === 'dist' ? DIST : join(ROOT, part), project.path(part), { recursive: true });
  }
  const prefix = folderWith();
  const npm = (...args: string[]) =>
    execFileSync('npm', [...args, '--silent'], { cwd: project.root, encoding: 'utf8' });
  // Electron is a peer, which the commands do not need.
  const flags = ['--global', '--prefix', prefix.root, '--legacy-peer-deps', '--offline', '--no-audit'];
  npm('install', project.path(npm('pack').trim()), ...flags);
  return prefix.path('bin/levelwright');
}

it.runIf(POSIX)(
  'from the tarball, init, check, bots and open work outside the checkout',
  async () => {
    const [command, home] = [install(), folderWith({ 'Taken/notes.txt': 'mine' })];
    const run = (...args: string[]) => execFileSync(command, args, { cwd: home.root, encoding: 'utf8' });

    run('init', 'mine');
    expect(readdirSync(home.path('mine'))).toEqual(readdirSync(join(ROOT, 'levels')));
    const file = 'mine/collapse/castle.json';
    expect(JSON.parse(run('check', file, '--json')).levels).toMatchObject([{ status: 'passed' }]);
    expect(JSON.parse(run('bots', file, '--runs', '20', '--jobs', '2', '--json')).levels).toMatchObject([
      { runs: 20 },
    ]);

    const { url, kill } = await serve(null, home.root, command);
    onTestFinished(kill);
    const page = async () => (await fetch(url)).text();
    const call = async (name: string, input: object) =>
      (await fetch(`${url}api/${name}`, { method: 'POST', body: JSON.stringify(input) })).json();
    expect(await page()).toContain('<title>Welcome');
    expect(await call('begin', { name: 'Taken' })).toEqual({
      message: expect.stringContaining('already holds files'),
    });
    await call('begin', {});
    expect(await page()).toContain('<title>Levelwright');
    const picture = await fetch(`${url}manual/docs/images/first-level.png`);
    expect(picture.headers.get('Content-Type')).toBe('image/png');
    expect(await call('list', {})).toMatchObject({
      path: home.path('Levelwright samples'),
      files: expect.arrayContaining(['collapse/castle.json']),
    });
  },
  180_000,
);
