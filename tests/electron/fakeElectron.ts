import { EventEmitter } from 'node:events';
import type { BrowserWindowConstructorOptions, MenuItemConstructorOptions } from 'electron';
import { vi } from 'vitest';

// Behaves as Electron's documentation says, which is all that these tests can know of it.

export function cancellable<Fields extends object>(fields?: Fields) {
  const event = { ...fields, prevented: false, preventDefault: () => void (event.prevented = true) };
  return event;
}

export const app = Object.assign(new EventEmitter(), {
  whenReady: vi.fn(async () => {}),
  requestSingleInstanceLock: vi.fn(() => true),
  getPath: (name: string) => name,
  setPath: vi.fn(),
  quit: vi.fn(),
  exit: vi.fn(),
});

export const windows: BrowserWindow[] = [];

export class BrowserWindow extends EventEmitter {
  /** Stands for a page that blocks `beforeunload`. */
  hasUnsaved = false;
  private destroyed = false;
  readonly loadURL = vi.fn(async () => {});
  readonly focus = vi.fn();
  readonly webContents = Object.assign(new EventEmitter(), {
    send: vi.fn(),
    reload: vi.fn(),
    cut: vi.fn(),
    copy: vi.fn(),
    setZoomMode: vi.fn(),
    setWindowOpenHandler: vi.fn(),
  });

  constructor(readonly options: BrowserWindowConstructorOptions) {
    super();
    windows.push(this);
  }

  isDestroyed = () => this.destroyed;
  isMinimized = () => false;
  isMaximized = () => false;
  getNormalBounds = () => ({ x: 30, y: 40, width: 1200, height: 700 });

  close() {
    const event = cancellable();
    if (this.hasUnsaved) this.webContents.emit('will-prevent-unload', event);
    if (this.hasUnsaved && !event.prevented) return;
    this.destroyed = true;
    this.emit('closed');
    if (windows.every((window) => window.isDestroyed())) app.emit('window-all-closed');
  }
}

export const protocol = { registerSchemesAsPrivileged: vi.fn(), handle: vi.fn() };
export const ipcMain = Object.assign(new EventEmitter(), { handle: vi.fn() });
export const ipcRenderer = Object.assign(new EventEmitter(), { send: vi.fn(), invoke: vi.fn() });
export const contextBridge = { exposeInMainWorld: vi.fn() };
export const nativeTheme = { shouldUseDarkColors: false };
export const Menu = {
  buildFromTemplate: (template: MenuItemConstructorOptions[]) => template,
  setApplicationMenu: vi.fn(),
};
export const dialog = {
  showErrorBox: vi.fn(),
  showMessageBox: vi.fn(),
  showMessageBoxSync: vi.fn(),
  showOpenDialog: vi.fn(),
  showSaveDialog: vi.fn(),
};
export const session = {
  defaultSession: Object.assign(new EventEmitter(), {
    setPermissionRequestHandler: vi.fn(),
    setPermissionCheckHandler: vi.fn(),
  }),
};

export function resetFake() {
  vi.resetAllMocks();
  for (const emitter of [app, ipcMain, ipcRenderer, session.defaultSession]) emitter.removeAllListeners();
  windows.length = 0;
}
