import { contextBridge, ipcRenderer } from 'electron';
import type { DesktopBridge } from '../shared/api/desktop';
import { CHANNELS } from './channels';

const bridge: DesktopBridge = {
  setMenus: (menus) => ipcRenderer.send(CHANNELS.setMenus, menus),
  onAction: (listener) => {
    // The event stays here: it would hand the page all of `ipcRenderer`.
    const forward = (_event: unknown, id: string, byKey: boolean): void => listener(id, byKey);
    ipcRenderer.on(CHANNELS.action, forward);
    return () => void ipcRenderer.removeListener(CHANNELS.action, forward);
  },
  editText: (command) => ipcRenderer.send(CHANNELS.editText, command),
  openWorkspace: (folder) => ipcRenderer.send(CHANNELS.openWorkspace, folder),
  recentWorkspaces: () => ipcRenderer.invoke(CHANNELS.recentWorkspaces) as Promise<readonly string[]>,
};

contextBridge.exposeInMainWorld('levelwright', bridge);
