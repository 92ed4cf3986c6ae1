import { BrowserWindow, nativeTheme, type Rectangle } from 'electron';
import { confirmLeaving, confirmReload, showFailure } from './dialogs';
import { PAGE_URL } from './scheme';

/** The window of one workspace. */
export class EditorWindow {
  readonly native: BrowserWindow;
  /** Set while a switch of workspace waits to hear whether the window closed. */
  private answerSwitch: ((closed: boolean) => void) | null = null;

  constructor(preload: string, bounds?: Rectangle) {
    this.native = new BrowserWindow({
      width: 1440,
      height: 900,
      ...bounds,
      minWidth: 1100,
      minHeight: 680,
      title: 'Levelwright',
      // Shown until the page paints, so that a dark desktop gets no white flash.
      backgroundColor: nativeTheme.shouldUseDarkColors ? '#1b1e25' : '#ffffff',
      // The spell checker is off because it downloads dictionaries.
      webPreferences: {
        preload,
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        spellcheck: false,
      },
    });
    const contents = this.native.webContents;
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => {
      if (event.url !== PAGE_URL) event.preventDefault();
    });
    // The zoom keys belong to the canvas. This mode does not outlast a navigation.
    contents.on('did-finish-load', () => contents.setZoomMode('disabled'));
    contents.on('will-prevent-unload', (event) => {
      // Here, preventDefault means "leave anyway".
      if (confirmLeaving(this.native, this.answerSwitch ? 'Switch Workspace' : 'Close'))
        event.preventDefault();
      else this.answerSwitch?.(false);
    });
    contents.on('render-process-gone', (_event, { reason }) => {
      if (reason !== 'clean-exit') this.recover().catch(showFailure);
    });
    this.native.once('closed', () => this.answerSwitch?.(true));
    this.native.loadURL(PAGE_URL).catch((error: unknown) => {
      // Closing the window while it loads rejects too.
      if (!this.native.isDestroyed() && !this.answerSwitch) showFailure(error);
    });
  }

  /** False when the designer chooses to stay with their unsaved changes. */
  async closeForSwitch(): Promise<boolean> {
    const closed = await new Promise<boolean>((answer) => {
      this.answerSwitch = answer;
      this.native.close();
    });
    this.answerSwitch = null;
    return closed;
  }

  focus(): void {
    if (this.native.isMinimized()) this.native.restore();
    this.native.focus();
  }

  private async recover(): Promise<void> {
    if (await confirmReload(this.native)) this.native.webContents.reload();
    else this.native.destroy();
  }
}
