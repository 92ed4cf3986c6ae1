/** The IPC channels behind `DesktopBridge`. */
export const CHANNELS = {
  setMenus: 'levelwright:set-menus',
  action: 'levelwright:action',
  openWorkspace: 'levelwright:open-workspace',
  recentWorkspaces: 'levelwright:recent-workspaces',
} as const;
