import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, it, onTestFinished } from 'vitest';
import { runDesktop, type DesktopOptions } from '../../app/launch/desktop';
import { DIST, PATIENCE, POSIX, folderWith, levelText } from './fixtures';

/** A project whose electron package is a fake. Its installer writes `binary` as a shell script. */
function projectWith(binary: string, installer?: string) {
  const project = folderWith({
    'package.json': '{"type":"module"}',
    'node_modules/electron/package.json': '{"name":"electron"}',
    'node_modules/electron/index.js': 'throw new Error("The package must never be loaded.");',
    'node_modules/electron/install.js':
      installer ??
      `const fs = require('fs');
       fs.mkdirSync(__dirname + '/dist');
       fs.writeFileSync(__dirname + '/dist/electron', ${JSON.stringify(`#!/bin/sh\n${binary}`)}, { mode: 0o755 });
       fs.writeFileSync(__dirname + '/path.txt', 'electron');`,
  });
  const said: string[] = [];
  const run = (options: Partial<DesktopOptions> = {}) =>
    runDesktop({ root: project.root, shell: 'the shell' }, 'my levels', {
      env: { DISPLAY: 'fake' },
      platform: 'linux',
      say: (line) => said.push(line),
      startupMs: Infinity,
      ...options,
    });
  return { project, said, run };
}

describe.runIf(POSIX)('the desktop launcher', () => {
  it('downloads once, and runs Electron with the folder and its sandbox', async () => {
    const { project, said, run } = projectWith('printf "%s|" "$@" "$ELECTRON_RUN_AS_NODE" > "$0.log"');
    expect(await run()).toEqual({ exitCode: 0 });
    expect(await run({ env: { DISPLAY: 'fake', ELECTRON_RUN_AS_NODE: '1' } })).toEqual({ exitCode: 0 });
    expect(project.text('node_modules/electron/dist/electron.log')).toBe('the shell|my levels||');
    expect(said).toEqual([expect.stringContaining('Downloading')]);
  });

  it.each([
    [{}, 'no display'],
    [{ DISPLAY: 'fake', ELECTRON_SKIP_BINARY_DOWNLOAD: '1' }, 'switched off'],
    [{ DISPLAY: 'fake', ELECTRON_OVERRIDE_DIST_PATH: 'none' }, 'switched off'],
  ])('downloads nothing with %j', async (env, reason) => {
    const { project, run } = projectWith('');
    expect(await run({ env })).toEqual({ unavailable: expect.stringContaining(reason) });
    expect(existsSync(project.path('node_modules/electron/dist'))).toBe(false);
  });

  it('gives up on a download that fails or hangs', async () => {
    expect(await projectWith('', 'process.exit(1)').run()).toEqual({
      unavailable: 'Electron could not be downloaded',
    });
    expect(await projectWith('', 'setInterval(() => {}, 1000)').run({ downloadLimitMs: 1 })).toEqual({
      unavailable: 'the download of Electron took too long',
    });
  });

  it.each([
    [
      'echo "make sure that chrome-sandbox is owned by root" >&2; kill -KILL $$',
      /chmod 4755 ".*dist\/chrome-sandbox"$/,
    ],
    ['echo "error while loading shared libraries: libnss3.so: no" >&2; exit 127', /library libnss3\.so$/],
    ['exit 3', /stopped at once with exit code 3$/],
  ])('explains an early exit: %s', async (binary, reason) => {
    expect(await projectWith(binary).run()).toEqual({ unavailable: expect.stringMatching(reason) });
  });

  it('does not turn to the browser after a late crash', async () => {
    expect(await projectWith('exit 3').run({ startupMs: 0 })).toEqual({ exitCode: 1 });
  });
});

describe('levelwright open', () => {
  /** An installed copy of the build, whose Electron cannot be downloaded. */
  function installedCopy() {
    const { project } = projectWith('', 'process.exit(1)');
    cpSync(DIST, project.path('dist'), { recursive: true });
    const env = { ...process.env, LEVELWRIGHT_HOME: project.path('home') };
    return { project, env, command: [project.path('dist/node/cli.js'), 'open'] };
  }

  function launch(args: string[], env: NodeJS.ProcessEnv) {
    const child = spawn(process.execPath, args, { env });
    onTestFinished(() => void child.kill('SIGKILL'));
    const errors: string[] = [];
    createInterface(child.stderr).on('line', (line) => errors.push(line));
    return {
      child,
      errors,
      url: once(createInterface(child.stdout), 'line').then(([line]) => line as string),
    };
  }

  it('serves the built page, and reopens the same workspace next time', async () => {
    const { env, command } = installedCopy();
    const levels = folderWith({ 'a.json': levelText('A') });
    for (const named of [[levels.root], []]) {
      const { child, url } = launch([...command, ...named, '--browser', '--no-launch'], env);
      expect(await (await fetch(await url)).text()).toContain('<title>Levelwright');
      const listing = await fetch(`${await url}api/list`, { method: 'POST', body: '{}' });
      expect(await listing.json()).toMatchObject({ path: levels.root, files: ['a.json'] });
      await fetch(`${await url}api/events`);
      child.kill();
      expect((await once(child, 'exit'))[0]).toBe(POSIX ? 0 : null);
    }
  });

  it.runIf(process.platform === 'linux')('says in one line why it opens the browser instead', async () => {
    const { project, env, command } = installedCopy();
    // `open` runs the xdg-open that lies beside its code, if there is one.
    writeFileSync(project.path('dist/node/xdg-open'), '#!/bin/sh\necho "$1" > "$0.log"', { mode: 0o755 });
    const { errors, url } = launch([...command, folderWith().root], { ...env, DISPLAY: 'fake' });
    await expect.poll(() => project.text('dist/node/xdg-open.log'), PATIENCE).toBe(`${await url}\n`);
    expect(errors[0]).toMatch(
      /^Opening in the browser, as the desktop app cannot start: Electron is missing/,
    );
  });

  it.each([
    [['no-such-folder'], 'There is no folder at no-such-folder.'],
    [[join(DIST, 'node/cli.js')], 'is a file'],
    [['.', '--port', '70000'], 'from 0 to 65535'],
  ])('refuses %j without a stack trace', (args, words) => {
    const { project, env, command } = installedCopy();
    const { status, stderr } = spawnSync(
      process.execPath,
      [...command, '--browser', '--no-launch', ...args],
      {
        env,
        cwd: project.root,
        encoding: 'utf8',
        timeout: PATIENCE.timeout,
      },
    );
    expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
    expect(stderr).not.toMatch(/\n\s+at /);
  });
});
