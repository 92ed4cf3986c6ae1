import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout } from 'node:timers/promises';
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

  it.each([
    [{ HTTPS_PROXY: 'the proxy' }, 'true the proxy'],
    [{ npm_config_https_proxy: 'the proxy' }, 'true the proxy'],
    [{}, 'undefined undefined'],
  ])('tells the installer of a proxy, given %j', async (env, told) => {
    const { project, run } = projectWith(
      '',
      `const { ELECTRON_GET_USE_PROXY: use, HTTPS_PROXY: proxy } = process.env;
       require('fs').writeFileSync(__dirname + '/told', use + ' ' + proxy);`,
    );
    await run({ env: { DISPLAY: 'fake', ...env } });
    expect(project.text('node_modules/electron/told')).toBe(told);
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

  it.each([
    ['on Windows, asks through a second instance', { platform: 'win32' }, 'the shell --levelwright-quit\n'],
    ['ends by force an Electron that ignores Ctrl+C for too long', { graceMs: 0 }, ''],
  ] as const)('%s', async (_title, options, asked) => {
    const { project, run } = projectWith(
      `if [ -e "$0.log" ]; then echo "$@" >> "$0.log"; exit; fi
       trap '' TERM; : > "$0.log"; until [ -s "$0.log" ]; do sleep 0.02; done`,
    );
    const ended = run({ ...options, env: { DISPLAY: 'fake', PATH: process.env.PATH } });
    const log = () => project.text('node_modules/electron/dist/electron.log');
    await expect.poll(log, PATIENCE).toBe('');
    const onSignal = process.listeners('SIGINT').at(-1)!;
    onSignal('SIGINT');
    onSignal('SIGINT');
    expect([await ended, log()]).toEqual([{ exitCode: 0 }, asked]);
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

  it.runIf(POSIX)('Ctrl+C reaches Electron once, so that its writes finish', async () => {
    const { project, env, command } = installedCopy();
    // Like Electron, it answers each signal once, and dies of it the next time.
    const binary = `#!/bin/sh
      trap 'trap - INT TERM; echo asked >> "$0.log"; asked=1' INT TERM
      echo up > "$0.log"
      until [ -n "$asked" ] && [ -e "$0.go" ]; do sleep 0.02 || echo interrupted >> "$0.log"; done
      echo written >> "$0.log"`;
    writeFileSync(project.path('electron'), binary, { mode: 0o755 });
    const launcher = spawn(process.execPath, [...command, folderWith().root], {
      env: { ...env, DISPLAY: 'fake', ELECTRON_OVERRIDE_DIST_PATH: project.root },
      detached: true,
    });
    const exited = once(launcher, 'exit');
    const log = () => project.text('electron.log');
    try {
      await expect.poll(log, PATIENCE).toBe('up\n');
      // A terminal signals the whole group, and then npm passes the signal on.
      process.kill(-launcher.pid!, 'SIGINT');
      await expect.poll(log, PATIENCE).toContain('asked');
      launcher.kill('SIGINT');
      await setTimeout(100);
    } finally {
      project.write('electron.go', '');
    }
    expect([(await exited)[0], log()]).toEqual([0, 'up\nasked\nwritten\n']);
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
