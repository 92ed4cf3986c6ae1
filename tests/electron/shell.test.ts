import { EventEmitter } from 'node:events';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { installationAt } from '../../app/disk/installation';
import { QUIT_SWITCH } from '../../app/launch/quitSwitch';
import { CHANNELS } from '../../electron/channels';
import { showFailure } from '../../electron/dialogs';
import { start } from '../../electron/start';
import { PATIENCE, folderWith, level, levelText } from '../app/fixtures';
import {
  Menu,
  app,
  cancellable,
  dialog,
  ipcMain,
  protocol,
  resetFake,
  session,
  windows,
} from './fakeElectron';

vi.mock('electron', () => import('./fakeElectron'));
beforeEach(resetFake);

const PAGE = 'levelwright://app/';
const until = (check: () => unknown) => vi.waitFor(check, PATIENCE);

/** Starts an installed copy with a data folder of its own. */
function launch(...args: string[]) {
  const copy = folderWith({
    'dist/renderer/index.html': 'the page',
    'levels/sample.json': levelText('Sample'),
  });
  vi.stubEnv('LEVELWRIGHT_HOME', copy.path('home'));
  start(installationAt(copy.path('dist/node')), ['levelwright', ...args]);
  onTestFinished(async () => {
    process.off('uncaughtException', showFailure);
    vi.unstubAllEnvs();
    if (app.emit('will-quit', cancellable())) await until(() => expect(app.exit).toHaveBeenCalled());
  });
}

async function opened() {
  const disk = folderWith({ 'a.json': levelText('A') });
  launch('--some-switch', disk.root);
  await until(() => expect(windows).toHaveLength(1));
  return { disk, window: windows[0], contents: windows[0].webContents };
}

function request(url: string, init?: RequestInit, initiatorOrigin?: string): Promise<Response> {
  return protocol.handle.mock.calls[0][1](Object.assign(new Request(url, init), { initiatorOrigin }));
}
const call = async (name: string, input = {}) =>
  (
    await request(`${PAGE}api/${name}`, { method: 'POST', body: JSON.stringify(input) }, 'levelwright://app')
  ).json();
const fromPage = (url = PAGE) => ({ sender: windows.at(-1)?.webContents, senderFrame: { url } });
const fileMenu = () =>
  Menu.setApplicationMenu.mock.lastCall?.[0].find((menu: { label: string }) => menu.label === 'File').submenu;

describe('starting', () => {
  it('registers its scheme at once, and mounts it only when ready', () => {
    app.whenReady.mockReturnValue(new Promise(() => {}));
    launch();
    expect(protocol.registerSchemesAsPrivileged).toHaveBeenCalledExactlyOnceWith([
      {
        scheme: 'levelwright',
        privileges: { standard: true, secure: true, supportFetchAPI: true, stream: true },
      },
    ]);
    expect(protocol.handle).not.toHaveBeenCalled();
  });

  it('opens a sandboxed window that goes nowhere else and does not zoom', async () => {
    const { window, contents } = await opened();
    expect(window.options).toMatchObject({
      minWidth: 1100,
      minHeight: 680,
      webPreferences: { sandbox: true, contextIsolation: true, nodeIntegration: false },
    });
    expect(window.loadURL).toHaveBeenCalledWith(PAGE);
    expect(contents.setWindowOpenHandler.mock.calls[0][0]()).toEqual({ action: 'deny' });
    const navigation = cancellable({ url: 'file:///dropped.json' });
    contents.emit('will-navigate', navigation);
    expect(navigation.prevented).toBe(true);
    contents.emit('did-finish-load');
    expect(contents.setZoomMode).toHaveBeenCalledWith('disabled');
  });

  it('serves the page and the workspace, to its own page only', async () => {
    const { disk } = await opened();
    expect(await (await request(PAGE)).text()).toBe('the page');
    await call('save', { file: 'b.json', document: level('B'), base: null });
    expect(disk.text('b.json')).toBe(levelText('B'));
    expect((await request('levelwright://apple/')).status).toBe(403);
    expect((await request(PAGE, {}, 'levelwright://other')).status).toBe(403);
    expect((await request(PAGE, {}, 'null')).status).toBe(403);
  });

  it('as a second instance, hands its folder over and quits', () => {
    app.requestSingleInstanceLock.mockReturnValue(false);
    Object.assign(process, { defaultApp: true });
    onTestFinished(() => void Reflect.deleteProperty(process, 'defaultApp'));
    launch('--inspect=0', 'the-app', 'levels');
    expect(app.requestSingleInstanceLock).toHaveBeenCalledWith({ folder: join(process.cwd(), 'levels') });
    expect(app.quit).toHaveBeenCalled();
    expect(app.whenReady).not.toHaveBeenCalled();
  });

  it('the first time, offers the samples, and asks again if the folder is in use', async () => {
    const target = folderWith({ 'mine.txt': '' });
    dialog.showMessageBox.mockResolvedValue({ response: 0 });
    dialog.showSaveDialog
      .mockResolvedValueOnce({ filePath: target.root })
      .mockResolvedValue({ filePath: target.path('new') });
    launch();
    await until(() => expect(windows).toHaveLength(1));
    expect(dialog.showErrorBox).toHaveBeenCalledExactlyOnceWith(
      'Levelwright',
      expect.stringContaining('not empty'),
    );
    expect(await call('list')).toMatchObject({ path: target.path('new'), files: ['sample.json'] });
  });

  it('explains a folder that is not there, and can then be quit', async () => {
    dialog.showMessageBox.mockResolvedValue({ response: 2 });
    launch('no-such-folder');
    await until(() => expect(app.quit).toHaveBeenCalled());
    expect(dialog.showErrorBox.mock.calls[0][1]).toMatch(/^There is no folder at .*no-such-folder\.$/);
  });
});

describe('leaving', () => {
  it('when the launcher asks, opens nothing and passes the request on', () => {
    launch(QUIT_SWITCH);
    expect(app.requestSingleInstanceLock).toHaveBeenCalledWith({ quit: true });
    expect(app.quit).toHaveBeenCalled();
    expect(app.whenReady).not.toHaveBeenCalled();
  });

  it('quits on that request, and a second one waits for the writes too', async () => {
    await opened();
    app.emit('second-instance', {}, [], '.', { quit: true });
    expect(app.quit).toHaveBeenCalledOnce();
    const requests = [cancellable(), cancellable()];
    for (const request of requests) app.emit('will-quit', request);
    expect(requests.map(({ prevented }) => prevented)).toEqual([true, true]);
    await until(() => expect(app.exit).toHaveBeenCalledOnce());
  });

  it('asks about unsaved changes, says that they are kept, and obeys', async () => {
    const { window } = await opened();
    window.hasUnsaved = true;
    dialog.showMessageBoxSync.mockReturnValueOnce(1).mockReturnValueOnce(0);
    window.close();
    expect(dialog.showMessageBoxSync.mock.calls[0][1].detail).toContain('come back');
    expect(window.isDestroyed()).toBe(false);
    window.close();
    expect(app.quit).toHaveBeenCalledOnce();
  });

  it('switches workspace only once the old window has agreed to close', async () => {
    const [{ window, disk }, other] = [await opened(), folderWith()];
    window.hasUnsaved = true;
    dialog.showMessageBoxSync.mockReturnValueOnce(1).mockReturnValueOnce(0);
    dialog.showOpenDialog.mockResolvedValue({ filePaths: [other.root] });
    fileMenu()[0].click();
    await until(() => expect(dialog.showMessageBoxSync).toHaveBeenCalled());
    expect([window.isDestroyed(), (await call('list')).path]).toEqual([false, disk.root]);

    app.emit('second-instance', {}, ['reordered'], '.', { folder: other.root });
    await until(() => expect(windows).toHaveLength(2));
    expect([window.isDestroyed(), (await call('list')).path]).toEqual([true, other.root]);
    expect(windows[1].options).toMatchObject(window.getNormalBounds());
    expect(app.quit).not.toHaveBeenCalled();
    expect(fileMenu()[1].submenu).toMatchObject([{ label: other.root }, { label: disk.root }]);
  });

  it('only comes to the front when asked for the open workspace', async () => {
    const { window, disk } = await opened();
    app.emit('second-instance', {}, [], '.', { folder: disk.root });
    app.emit('second-instance', {}, [], '.', { folder: null });
    await until(() => expect(window.focus).toHaveBeenCalledTimes(2));
    expect(window.isDestroyed()).toBe(false);
  });

  it('offers to reopen a page that crashed', async () => {
    const { contents } = await opened();
    dialog.showMessageBox.mockResolvedValue({ response: 0 });
    contents.emit('render-process-gone', {}, { reason: 'oom' });
    await until(() => expect(contents.reload).toHaveBeenCalled());
  });
});

describe('the page', () => {
  const menus = [{ label: 'File', groups: [[{ id: 'save', label: 'Save', enabled: true }]] }];

  it('has its menus drawn once, and hears of clicks', async () => {
    const { contents } = await opened();
    Menu.setApplicationMenu.mockClear();
    ipcMain.emit(CHANNELS.setMenus, fromPage(), menus);
    ipcMain.emit(CHANNELS.setMenus, fromPage(), menus);
    expect(Menu.setApplicationMenu).toHaveBeenCalledOnce();
    fileMenu()[3].click(null, null, { triggeredByAccelerator: true });
    expect(contents.send).toHaveBeenCalledWith(CHANNELS.action, 'save', true);
  });

  it('has text cut and copied for it, and nothing else done', async () => {
    const { contents } = await opened();
    for (const command of ['cut', 'copy', 'reload']) ipcMain.emit(CHANNELS.editText, fromPage(), command);
    ipcMain.emit(CHANNELS.editText, fromPage('levelwright://other/'), 'cut');
    expect([contents.cut, contents.copy, contents.reload].map(({ mock }) => mock.calls.length)).toEqual([
      1, 1, 0,
    ]);
  });

  it('is the only sender that is heard', async () => {
    const { disk } = await opened();
    const recent = ipcMain.handle.mock.calls[0][1];
    Menu.setApplicationMenu.mockClear();
    for (const stranger of [
      fromPage('levelwright://other/'),
      { ...fromPage(), sender: {} },
      { ...fromPage(), senderFrame: null },
    ]) {
      ipcMain.emit(CHANNELS.setMenus, stranger, menus);
      expect(recent(stranger)).toEqual([]);
    }
    ipcMain.emit(CHANNELS.setMenus, fromPage(), [{ label: 7 }]);
    expect(Menu.setApplicationMenu).not.toHaveBeenCalled();
    expect(recent(fromPage())).toEqual([disk.root]);
  });

  it('cannot open a folder that the user has not chosen', async () => {
    const { disk } = await opened();
    dialog.showOpenDialog.mockResolvedValue({ canceled: true });
    ipcMain.emit(CHANNELS.openWorkspace, fromPage(), folderWith().root);
    await until(() => expect(dialog.showOpenDialog).toHaveBeenCalled());
    expect((await call('list')).path).toBe(disk.root);
  });

  it.each([
    ['clipboard-read', PAGE, true],
    ['clipboard-sanitized-write', PAGE, true],
    ['clipboard-read', 'levelwright://other/', false],
    ['media', PAGE, false],
  ])('asking for %s from %s is answered %s', async (permission, requestingUrl, allowed) => {
    await opened();
    const answer = vi.fn();
    const { setPermissionRequestHandler, setPermissionCheckHandler } = session.defaultSession;
    setPermissionRequestHandler.mock.calls[0][0](null, permission, answer, { requestingUrl });
    expect(answer).toHaveBeenCalledWith(allowed);
    expect(setPermissionCheckHandler.mock.calls[0][0](null, permission, requestingUrl)).toBe(allowed);
  });

  it('exports through a save dialog that remembers its folder, and never over a source', async () => {
    const { disk } = await opened();
    const download = async (content: string, ...choices: string[]) => {
      for (const file of choices) dialog.showSaveDialog.mockResolvedValueOnce({ filePath: disk.path(file) });
      const item = Object.assign(new EventEmitter(), {
        getFilename: () => 'a.json',
        setSavePath: (path: string) => writeFileSync(path, content),
      });
      session.defaultSession.emit('will-download', {}, item);
      item.emit('done', {}, 'completed');
      await until(() => expect(disk.text('out/a.json')).toBe(content));
    };
    await download('First', 'out/a.json');
    await until(() =>
      expect(readdirSync(join(process.env.LEVELWRIGHT_HOME!, 'outputs')).join()).toMatch(/\.json$/),
    );
    await download('Second', 'a.json', 'out/a.json');
    expect(dialog.showSaveDialog.mock.calls.slice(0, 2).flat()).toMatchObject([
      { defaultPath: join('downloads', 'a.json'), filters: [{ extensions: ['json'] }] },
      { defaultPath: disk.path('out/a.json') },
    ]);
    expect(dialog.showErrorBox.mock.calls).toEqual([
      ['Levelwright', expect.stringContaining('left as it is')],
    ]);
    expect(disk.text('a.json')).toBe(levelText('A'));
  });
});
