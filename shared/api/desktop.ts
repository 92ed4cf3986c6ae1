/** What the desktop shell and the page say to each other. In a browser there is no bridge. */

export interface MenuAction {
  readonly id: string;
  readonly label: string;
  readonly enabled: boolean;
  readonly checked?: boolean;
  /** In Electron's accelerator notation. Given only for keys with a modifier, which are safe while typing. */
  readonly accelerator?: string;
}

/** The page owns the action list; the shell only draws it. Groups are divided by separators. */
export interface MenuModel {
  readonly label: string;
  readonly groups: readonly (readonly MenuAction[])[];
}

/** With a text field focused, the menu items with these ids act on its text. */
export const TEXT_COMMANDS = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'] as const;
export type TextCommand = (typeof TEXT_COMMANDS)[number];

export function isTextCommand(id: unknown): id is TextCommand {
  return TEXT_COMMANDS.some((command) => command === id);
}

/** Exposed to the page as `window.levelwright`. */
export interface DesktopBridge {
  readonly setMenus: (menus: readonly MenuModel[]) => void;
  /** `byKey` is true when the item's accelerator was pressed. Returns a function that stops listening. */
  readonly onAction: (listener: (id: string, byKey: boolean) => void) => () => void;
  /** Acts on the focused text field. The page cannot: a click in a native menu is no gesture of its own. */
  readonly editText: (command: TextCommand) => void;
  /** Switches to a recent workspace, or with no folder asks for one. */
  readonly openWorkspace: (folder?: string) => void;
  readonly recentWorkspaces: () => Promise<readonly string[]>;
}
