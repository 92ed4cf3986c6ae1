import type { MenuItemConstructorOptions as Item } from 'electron';
import type { MenuAction, MenuModel } from '../shared/api/desktop';

interface MenuState {
  readonly menus: readonly MenuModel[];
  readonly recent: readonly string[];
  readonly platform: NodeJS.Platform;
}

interface MenuCommands {
  readonly runAction: (id: string, byKey: boolean) => void;
  readonly openWorkspace: (folder?: string) => void;
}

/** On macOS these keys reach a text field only through the role, which fires the page's clipboard events too. */
const MAC_ROLES = [
  { id: 'cut', label: 'Cut' },
  { id: 'copy', label: 'Copy' },
  { id: 'paste', label: 'Paste' },
  { id: 'selectAll', label: 'Select all' },
] as const;

const isEdit = ({ label }: MenuModel): boolean => label === 'Edit';

/** A game with no grid has no such actions, but it has text fields. */
function withMacRoles(menus: readonly MenuModel[]): MenuModel[] {
  const present = new Set(menus.flatMap(({ groups }) => groups.flat().map(({ id }) => id)));
  const missing = MAC_ROLES.filter(({ id }) => !present.has(id)).map((role) => ({ ...role, enabled: true }));
  return menus.map((menu) => (isEdit(menu) ? { ...menu, groups: [...menu.groups, missing] } : menu));
}

/** The page's menus, with what only the shell can do. There are no reload or zoom roles, by design. */
export function menuTemplate({ menus, recent, platform }: MenuState, commands: MenuCommands): Item[] {
  const mac = platform === 'darwin';
  const itemsOf = (menu?: MenuModel): Item[][] =>
    (menu?.groups ?? []).map((group) => group.map((action) => actionItem(action, mac, commands)));
  const pageFile = menus.find(({ label }) => label === 'File');
  const file: Item = {
    label: 'File',
    submenu: separated([
      workspaceItems(recent, commands),
      ...itemsOf(pageFile),
      // On macOS, Quit is in the application menu.
      [mac ? { role: 'close' } : { role: 'quit', label: 'Quit' }],
    ]),
  };
  const draw = (menu: MenuModel): Item => ({ label: literal(menu.label), submenu: separated(itemsOf(menu)) });
  const middle = (mac ? withMacRoles(menus) : menus)
    .filter((menu) => menu !== pageFile && menu.label !== 'Help')
    .map(draw);
  const help = menus.filter((menu) => menu.label === 'Help').map(draw);
  if (!mac) return [file, ...middle, ...help];
  return [
    { role: 'appMenu' },
    file,
    // Before a page has sent its menus, the only text fields are those of the system's dialogs.
    ...(menus.some(isEdit) ? [] : [{ role: 'editMenu' } as const]),
    ...middle,
    { role: 'windowMenu' },
    ...help.map((menu): Item => ({ ...menu, role: 'help' })),
  ];
}

function workspaceItems(recent: readonly string[], { openWorkspace }: MenuCommands): Item[] {
  return [
    { label: 'Open Workspace…', accelerator: 'CmdOrCtrl+O', click: () => openWorkspace() },
    {
      label: 'Open Recent',
      enabled: recent.length > 0,
      submenu: recent.map((folder) => ({ label: literal(folder), click: () => openWorkspace(folder) })),
    },
  ];
}

function actionItem(action: MenuAction, mac: boolean, { runAction }: MenuCommands): Item {
  const { id, enabled, checked, accelerator } = action;
  const label = literal(action.label);
  const role = MAC_ROLES.find((one) => one.id === id)?.id;
  if (mac && role) return { role, label };
  return {
    id,
    label,
    enabled,
    ...(checked !== undefined && { type: 'checkbox', checked }),
    accelerator,
    // The page handles its own keys, so the menu only shows them. macOS ignores this, hence `byKey`.
    registerAccelerator: false,
    click: (item, _window, event) => {
      // Electron has just flipped the tick, but choosing the active tool or view changes nothing.
      if (checked !== undefined) item.checked = checked;
      runAction(id, event.triggeredByAccelerator === true);
    },
  };
}

function separated(groups: readonly Item[][]): Item[] {
  return groups
    .filter((group) => group.length > 0)
    .flatMap((group, index): Item[] => (index === 0 ? group : [{ type: 'separator' }, ...group]));
}

/** A single ampersand would mark a mnemonic and vanish. */
function literal(label: string): string {
  return label.replaceAll('&', '&&');
}
