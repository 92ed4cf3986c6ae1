import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import { z } from 'zod';
import { isTextCommand } from '../shared/api/desktop';
import { CHANNELS } from './channels';
import { isOwnUrl } from './scheme';
import type { Shell } from './shell';

const actionSchema = z.object({
  id: z.string(),
  label: z.string(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
  accelerator: z.string().optional(),
});
const menusSchema = z.array(z.object({ label: z.string(), groups: z.array(z.array(actionSchema)) }));

/** The main side of `DesktopBridge`. Messages from anything but the editor's own page are dropped. */
export function listenToPage(shell: Shell): void {
  const fromPage = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    sender === shell.page && isOwnUrl(senderFrame?.url);

  ipcMain.on(CHANNELS.setMenus, (event, menus: unknown) => {
    const { data } = menusSchema.safeParse(menus);
    if (fromPage(event) && data) shell.setMenus(data);
  });
  ipcMain.on(CHANNELS.editText, (event, command: unknown) => {
    if (fromPage(event) && isTextCommand(command)) event.sender[command]();
  });
  ipcMain.on(CHANNELS.openWorkspace, (event, folder: unknown) => {
    if (!fromPage(event)) return;
    // The page may name only a folder that the user has opened before.
    void shell.open(shell.recent.find((known) => known === folder));
  });
  ipcMain.handle(CHANNELS.recentWorkspaces, (event) => (fromPage(event) ? shell.recent : []));
}
