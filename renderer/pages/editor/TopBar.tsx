import { ChevronDown, ChevronRight, Download, FolderOpen, Search } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useEffect, useState, type ReactNode } from 'react';
import type { DesktopBridge } from '../../../shared/api/desktop';
import { ActionButton, ActionIcon } from '../../session/actions/ActionButton';
import { runAction, useActionState } from '../../session/actions/actionState';
import type { Action } from '../../session/actions/action';
import { PAGE_ACTIONS } from './windowActions';
import { Tip } from '../../ui/controls/Tip';
import { Dropdown, MenuGroups } from '../../session/actions/MenuItems';
import { actionById, menusOf } from './menus';
import { desktop } from '../../ui/host';
import { returnFocusAfterClick } from '../../ui/focus';
import { gameById } from '../../session/documents/entry';
import { useWorkspace } from '../../session/documents/workspace';
import { useGames } from '../../session/games';
import { useSession } from '../../session/session';
import { EXPORT_AS_IDS } from '../../features/formats';
import { GameTabs } from './GameTabs';

const EXPORTS = ['exportLevel', 'exportLevels', 'exportTraces', 'exportCsv', 'autoExport', 'study'];

export function TopBar(): ReactNode {
  const session = useSession();
  // The Export menu is that of the game that is shown.
  useWorkspace((state) => state.game);
  useGames((state) => state.games);
  const palette = actionById(session, 'palette')!;
  const { key } = useActionState(palette);
  return (
    <header className="top-bar" onClick={returnFocusAfterClick}>
      <h1 className="unseen">Levelwright</h1>
      <WorkspaceMenu />
      <span className="divider" />
      <GameTabs />
      <span className="divider" />
      <nav className="tabs" aria-label="View">
        {PAGE_ACTIONS.map((action) => (
          <PageTab key={action.id} action={action} />
        ))}
      </nav>
      <span className="grow" />
      <button type="button" className="finder" onClick={() => runAction(session, palette)}>
        <Search />
        <span className="grow clip">Find a command or level</span>
        {key && <kbd>{key}</kbd>}
      </button>
      <ActionIcon id="undo" />
      <ActionIcon id="redo" />
      <ActionIcon id="guide" />
      <span className="divider" />
      <Dropdown
        trigger={
          <button type="button" className="button">
            <Download /> Export
          </button>
        }
      >
        <MenuGroups
          groups={[EXPORTS, EXPORT_AS_IDS].map((ids) => ids.flatMap((id) => actionById(session, id) ?? []))}
        />
      </Dropdown>
      <ActionButton id="save" />
      <ActionButton id="play" look="primary" />
    </header>
  );
}

function PageTab({ action }: { readonly action: Action }): ReactNode {
  const session = useSession();
  const { label, checked, key } = useActionState(action);
  return (
    <Tip label={label} keys={key}>
      <button type="button" aria-current={checked} onClick={() => runAction(session, action)}>
        {action.name}
      </button>
    </Tip>
  );
}

function WorkspaceMenu(): ReactNode {
  const session = useSession();
  const name = useWorkspace((state) => state.name);
  const path = useWorkspace((state) => state.path);
  const game = useWorkspace((state) => gameById(session, state.game)!);
  return (
    <Dropdown
      trigger={
        <button type="button" className="button quiet workspace" aria-label={`Menu of the workspace ${name}`}>
          <img src="./icon.svg" alt="" />
          <span className="clip">{name}</span>
          <ChevronDown />
        </button>
      }
    >
      {menusOf(session, game).map(({ label, groups }) => (
        <DropdownMenu.Sub key={label}>
          <DropdownMenu.SubTrigger className="menu-item">
            <span className="grow">{label}</span>
            <ChevronRight />
          </DropdownMenu.SubTrigger>
          <DropdownMenu.Portal>
            <DropdownMenu.SubContent className="menu" sideOffset={6} alignOffset={-4} collisionPadding={8}>
              <MenuGroups groups={groups} />
            </DropdownMenu.SubContent>
          </DropdownMenu.Portal>
        </DropdownMenu.Sub>
      ))}
      <DropdownMenu.Separator className="menu-line" />
      {desktop && <OtherWorkspaces desktop={desktop} current={path} />}
      <p className="menu-note">{path}</p>
    </Dropdown>
  );
}

function OtherWorkspaces({
  desktop,
  current,
}: {
  readonly desktop: DesktopBridge;
  readonly current: string;
}): ReactNode {
  const [recent, setRecent] = useState<readonly string[]>([]);
  useEffect(() => void desktop.recentWorkspaces().then(setRecent), [desktop]);
  return [undefined, ...recent.filter((folder) => folder !== current)].map((folder) => (
    <DropdownMenu.Item
      key={folder ?? ''}
      className="menu-item"
      onSelect={() => desktop.openWorkspace(folder)}
    >
      <span className="menu-icon">{!folder && <FolderOpen />}</span>
      {folder ?? 'Open workspace…'}
    </DropdownMenu.Item>
  ));
}
