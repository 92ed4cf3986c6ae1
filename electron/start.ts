import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app, protocol, session } from 'electron';
import type { Installation } from '../app/disk/installation';
import { userDataFolder } from '../app/disk/userData';
import { QUIT_SWITCH } from '../app/launch/quitSwitch';
import { isObject } from '../shared/base/json';
import { showFailure } from './dialogs';
import { listenToPage } from './ipc';
import { SCHEME, mount } from './scheme';
import { configureSession } from './session';
import { Shell } from './shell';

/** Must run while the main module loads: schemes and paths cannot be set once the app is ready. */
export function start(installation: Installation, argv: readonly string[]): void {
  // Electron's own report of an uncaught error is a stack trace.
  process.on('uncaughtException', showFailure);
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true } },
  ]);

  // The single-instance lock lives here too, so each LEVELWRIGHT_HOME has an instance of its own.
  const home = userDataFolder();
  mkdirSync(join(home, 'shell'), { recursive: true, mode: 0o700 });
  app.setPath('userData', join(home, 'shell'));

  const folder = folderArgument(argv);
  const quit = argv.includes(QUIT_SWITCH);
  if (!app.requestSingleInstanceLock(quit ? { quit } : { folder }) || quit) return app.quit();

  const shell = new Shell(installation, home);
  // Never awaited at the top level: ready waits for the main module to finish.
  const started = app
    .whenReady()
    .then(() => {
      protocol.handle(
        SCHEME,
        mount(() => shell.handler),
      );
      configureSession(session.defaultSession);
      listenToPage(shell);
      return shell.begin(folder);
    })
    .catch((error: unknown) => {
      showFailure(error);
      app.quit();
    });

  // A second instance's argv may arrive reordered, so it sends its folder as data.
  app.on('second-instance', (_event, _argv, _folder, data) => {
    if (isObject(data) && data.quit === true) return app.quit();
    const asked = isObject(data) && typeof data.folder === 'string' ? data.folder : null;
    void started.then(() => (asked === null ? shell.focus() : shell.open(asked)));
  });
  app.on('window-all-closed', () => {
    if (!shell.isSwitching) app.quit();
  });
  let finishing: Promise<void> | undefined;
  // A second request to quit waits for the same writes.
  app.on('will-quit', (event) => {
    event.preventDefault();
    finishing ??= shell.finishWrites().finally(() => app.exit());
  });
}

/** Run as `electron APP FOLDER`, the arguments have one more leading item than in a packaged app. */
function folderArgument(argv: readonly string[]): string | null {
  const named = argv.filter((argument) => !argument.startsWith('-')).at(process.defaultApp ? 2 : 1);
  return named === undefined ? null : resolve(named);
}
