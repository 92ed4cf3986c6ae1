import { Menu, app, type WebContents } from 'electron';
import { createHandler } from '../app/api/handler';
import type { Handler } from '../app/api/pageServer';
import type { Installation } from '../app/disk/installation';
import { workspaceRoot } from '../app/disk/paths';
import { lastWorkspace, recentWorkspaces, rememberWorkspace } from '../app/workspace/settings';
import { Workspace } from '../app/workspace/workspace';
import type { MenuModel } from '../shared/api/desktop';
import { sameJson } from '../shared/base/json';
import { CHANNELS } from './channels';
import { chooseFirstWorkspace, chooseFolder, showFailure } from './dialogs';
import { menuTemplate } from './menu';
import { EditorWindow } from './window';

/** Which workspace is open, in which window, under which menus. */
export class Shell {
  recent: readonly string[] = [];
  /** While true, having no window does not mean that the user has quit. */
  isSwitching = false;
  private current: { workspace: Workspace; handler: Handler; window: EditorWindow } | null = null;
  private menus: readonly MenuModel[] = [];
  private opening: Promise<void> = Promise.resolve();

  constructor(
    private readonly installation: Installation,
    private readonly home: string,
  ) {}

  get handler(): Handler | null {
    return this.current?.handler ?? null;
  }

  get page(): WebContents | null {
    return this.window?.native.webContents ?? null;
  }

  private get window(): EditorWindow | null {
    return this.current && !this.current.window.native.isDestroyed() ? this.current.window : null;
  }

  /** Opens the first workspace, and asks for another for as long as none will open. */
  async begin(named: string | null): Promise<void> {
    this.drawMenus();
    const usual = named ?? (await lastWorkspace(this.home));
    if (usual !== null) await this.open(usual);
    while (!this.current) {
      const chosen = await chooseFirstWorkspace(this.installation);
      if (chosen === null) return app.quit();
      await this.open(chosen);
    }
  }

  /** With no folder, asks for one. A failure is shown, and leaves the open workspace as it is. */
  open(folder?: string): Promise<void> {
    this.opening = this.opening
      .then(async () => {
        const chosen = folder ?? (await chooseFolder(this.window?.native));
        if (chosen !== null) await this.switchTo(await workspaceRoot(chosen));
      })
      .catch(showFailure);
    return this.opening;
  }

  focus(): void {
    this.window?.focus();
  }

  setMenus(menus: readonly MenuModel[]): void {
    // Replacing the menu bar closes an open menu.
    if (sameJson(menus, this.menus)) return;
    this.menus = menus;
    this.drawMenus();
  }

  async finishWrites(): Promise<void> {
    await this.current?.workspace.close();
  }

  /** The old window closes before the handler changes, so its last requests cannot reach the new workspace. */
  private async switchTo(root: string): Promise<void> {
    if (root === this.current?.workspace.root) return this.focus();
    const workspace = await Workspace.open(root, this.home);
    const old = this.window;
    const bounds = old?.native.getNormalBounds();
    const maximized = old?.native.isMaximized();
    this.isSwitching = true;
    try {
      if (old && !(await old.closeForSwitch())) return await workspace.close();
      await this.finishWrites();
      await rememberWorkspace(this.home, root);
      this.recent = await recentWorkspaces(this.home);
      const handler = createHandler(workspace, this.installation.renderer);
      this.current = { workspace, handler, window: new EditorWindow(this.installation.preload, bounds) };
      if (maximized) this.current.window.native.maximize();
      this.menus = [];
      this.drawMenus();
    } finally {
      this.isSwitching = false;
    }
  }

  private drawMenus(): void {
    const template = menuTemplate(
      { menus: this.menus, recent: this.recent, platform: process.platform },
      {
        runAction: (id, byKey) => this.page?.send(CHANNELS.action, id, byKey),
        openWorkspace: (folder) => void this.open(folder),
      },
    );
    Menu.setApplicationMenu(Menu.buildFromTemplate(template));
  }
}
