import type { MenuItemConstructorOptions as Item } from 'electron';
import { expect, it, vi } from 'vitest';
import { menuTemplate } from '../../electron/menu';

const action = (id: string, fields = {}) => ({ id, label: id, enabled: true, ...fields });
const menus = [
  { label: 'File', groups: [[action('save', { label: 'Save & Measure', accelerator: 'CmdOrCtrl+S' })], []] },
  { label: 'Edit', groups: [[action('undo', { enabled: false })], [action('copy'), action('selectAll')]] },
  { label: 'View', groups: [[action('grid', { checked: false })]] },
  { label: 'Help', groups: [[action('keys')]] },
];
const draw = (platform: NodeJS.Platform, shown = menus) =>
  menuTemplate({ menus: shown, recent: [], platform }, { runAction: vi.fn(), openWorkspace: vi.fn() });
const names = (items: unknown) => (items as Item[]).map((item) => item.role ?? item.label ?? '-');

it('on Linux and Windows, adds to File and leaves every key to the page', () => {
  const [file, edit, view] = draw('win32').map(({ submenu }) => submenu as Item[]);
  expect(names(draw('linux'))).toEqual(['File', 'Edit', 'View', 'Help']);
  expect(names(file)).toEqual(['Open Workspace…', 'Open Recent', '-', 'Save && Measure', '-', 'quit']);
  expect(file[3]).toMatchObject({ accelerator: 'CmdOrCtrl+S', registerAccelerator: false });
  expect(edit.filter((item) => item.role)).toEqual([]);
  expect(edit[0].enabled).toBe(false);
  expect(view).toMatchObject([{ type: 'checkbox', checked: false }]);
});

it('on macOS, has the usual menus and the clipboard roles, but a plain Undo', () => {
  const template = draw('darwin');
  expect(names(template)).toEqual(['appMenu', 'File', 'Edit', 'View', 'windowMenu', 'help']);
  expect((template[2].submenu as Item[]).map(({ role }) => role)).toEqual([
    undefined,
    undefined,
    'copy',
    'selectAll',
    undefined,
    'cut',
    'paste',
  ]);
});

it('on macOS, text fields keep their keys in a game with no grid, and before any page shows', () => {
  const edit = draw('darwin', [{ label: 'Edit', groups: [[action('undo')]] }])[2];
  expect(names(edit.submenu)).toEqual(['undo', '-', 'cut', 'copy', 'paste', 'selectAll']);
  expect(names(draw('darwin', []))).toEqual(['appMenu', 'File', 'editMenu', 'windowMenu']);
});

it.each([true, false])('a tick stays %s after a click, until the page says otherwise', (checked) => {
  const [, view] = draw('linux', [{ label: 'View', groups: [[action('edit', { checked })]] }]);
  const [item] = view.submenu as Item[];
  // As Electron does before it calls `click`.
  item.checked = !checked;
  item.click!(item as never, undefined, {});
  expect(item.checked).toBe(checked);
});
