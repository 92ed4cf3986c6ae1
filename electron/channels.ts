/** The IPC channels behind `DesktopBridge`. */
export const CHANNELS = {
  setMenus: 'levelwright:set-menus',
  action: 'levelwright:action',
  editText: 'levelwright:edit-text',
  openWorkspace: 'levelwright:open-workspace',
  recentWorkspaces: 'levelwright:recent-workspaces',
} as const;
