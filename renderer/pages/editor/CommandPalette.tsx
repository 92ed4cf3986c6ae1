import { Command } from 'cmdk';
import { Search } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { labelOf } from '../../session/actions/action';
import { existsNow, isAvailable, runAction, shownKeys } from '../../session/actions/actionState';
import { Keys } from '../../session/actions/MenuItems';
import { matching, type Findable } from './matching';
import { actionsOf } from './menus';
import { StatusMark } from '../../board/StatusMark';
import { markerOf, titleOf, type Entry } from '../../session/documents/entry';
import { editFile } from '../../session/navigation';
import { useWorkspace, workspaceStore } from '../../session/documents/workspace';
import { Modal } from '../../ui/Modal';
import { closeDialog } from '../../session/view';
import { useSession, type Session } from '../../session/session';

interface Choice extends Findable {
  readonly id: string;
  readonly icon: ReactNode;
  readonly aside: ReactNode;
  readonly run: () => void;
}

const TITLE = 'Find a command or level';

function allChoices(session: Session, entries: Iterable<Entry>): Choice[] {
  const actions = actionsOf(session)
    .filter((action) => action.id !== 'palette' && existsNow(session, action))
    .map((action) => ({
      id: action.id,
      label: labelOf(session, action),
      icon: action.icon && <action.icon />,
      aside: <Keys chords={shownKeys(session, action)} />,
      enabled: isAvailable(session, action),
      isElsewhere: false,
      run: () => runAction(session, action),
    }));
  const { game } = workspaceStore(session).getState();
  const levels = [...entries].map((entry) => ({
    id: `level ${entry.id}`,
    label: titleOf(entry),
    icon: <StatusMark marker={markerOf(entry)} />,
    aside: <span className="small soft">{entry.game?.title} level</span>,
    enabled: true,
    isElsewhere: (entry.game?.id ?? entry.disk?.heading?.game) !== game,
    run: () => editFile(session, entry.file),
  }));
  return [...actions, ...levels];
}

export function CommandPalette(): ReactNode {
  const session = useSession();
  const entries = useWorkspace((state) => state.entries);
  const choices = useMemo(() => allChoices(session, entries.values()), [session, entries]);
  const [query, setQuery] = useState('');
  const shown = matching(choices, query);
  const choose = ({ run }: Choice): void => {
    closeDialog(session);
    run();
  };
  return (
    <Modal title={TITLE} look="palette">
      <Command label={TITLE} shouldFilter={false} vimBindings={false} loop>
        <div className="row palette-query">
          <Search />
          <Command.Input
            placeholder={TITLE}
            value={query}
            onValueChange={setQuery}
            // These move the caret, which the list would otherwise take them from.
            onKeyDown={(event) => ['Home', 'End'].includes(event.key) && event.stopPropagation()}
          />
        </div>
        <Command.List label="Commands and levels">
          {shown.map((choice) => (
            <Command.Item
              key={choice.id}
              value={choice.id}
              className="menu-item"
              disabled={!choice.enabled}
              onSelect={() => choose(choice)}
            >
              <span className="menu-icon">{choice.icon}</span>
              <span className="grow clip">{choice.label}</span>
              {choice.aside}
            </Command.Item>
          ))}
        </Command.List>
      </Command>
      {shown.length === 0 && <p className="empty soft">No command or level matches.</p>}
    </Modal>
  );
}
