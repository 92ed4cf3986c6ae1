import { Check, ChevronDown } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { Fragment, type ReactNode } from 'react';
import { isUserGame } from '../../../shared/userGames/userGame';
import { ActionIcon } from '../../session/actions/ActionButton';
import { Dropdown, MenuGroups } from '../../session/actions/MenuItems';
import { useWorkspace } from '../../session/documents/workspace';
import { useGames } from '../../session/games';
import { showGame } from '../../session/navigation';
import { useSession } from '../../session/session';
import { actionById } from './menus';

/** What the narrowest window has room for. Beyond either, the games share one menu. */
const MOST_TABS = 4;
const MOST_LETTERS = 34;

export function GameTabs(): ReactNode {
  const session = useSession();
  const shown = useWorkspace((state) => state.game);
  const { games } = useGames();
  const fits = games.length <= MOST_TABS && games.map(({ title }) => title).join('').length <= MOST_LETTERS;
  return (
    <nav className="tabs game-tabs" aria-label="Game">
      {fits ? (
        <>
          {games.map(({ id, title }) => (
            <button key={id} type="button" aria-current={id === shown} onClick={() => showGame(session, id)}>
              {title}
            </button>
          ))}
          <ActionIcon id="newGame" />
        </>
      ) : (
        <GameMenu shown={shown} />
      )}
    </nav>
  );
}

function GameMenu({ shown }: { readonly shown: string }): ReactNode {
  const session = useSession();
  const { games } = useGames();
  const groups = [games.filter(isUserGame), games.filter((game) => !isUserGame(game))];
  return (
    <Dropdown
      trigger={
        <button type="button" className="game-switch" aria-current>
          <span className="clip">{games.find(({ id }) => id === shown)?.title}</span>
          <ChevronDown />
        </button>
      }
    >
      <DropdownMenu.RadioGroup
        className="game-menu"
        value={shown}
        onValueChange={(id) => showGame(session, id)}
      >
        {groups.map((group, i) => (
          <Fragment key={i}>
            {i > 0 && <DropdownMenu.Separator className="menu-line" />}
            {group.map(({ id, title }) => (
              <DropdownMenu.RadioItem key={id} value={id} className="menu-item">
                <span className="menu-icon">{id === shown && <Check />}</span>
                <span className="clip">{title}</span>
              </DropdownMenu.RadioItem>
            ))}
          </Fragment>
        ))}
      </DropdownMenu.RadioGroup>
      <DropdownMenu.Separator className="menu-line" />
      <MenuGroups groups={[[actionById(session, 'newGame')!]]} />
    </Dropdown>
  );
}
