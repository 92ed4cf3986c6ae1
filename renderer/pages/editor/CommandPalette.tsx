import { Search } from 'lucide-react';
import { useEffect, useMemo, useState, type KeyboardEvent, type ReactNode } from 'react';
import { fold } from '../../../shared/base/text';
import { labelOf } from '../../session/actions/action';
import { existsNow, isAvailable, runAction, shownKeys } from '../../session/actions/actionState';
import { Keys } from '../../session/actions/MenuItems';
import { actionsOf } from './menus';
import { StatusMark } from '../../board/StatusMark';
import { markerOf, titleOf, type Entry } from '../../session/documents/entry';
import { editFile } from '../../session/navigation';
import { useWorkspace } from '../../session/documents/workspace';
import { Modal } from '../../ui/Modal';
import { closeDialog } from '../../session/view';
import { useSession, type Session } from '../../session/session';

interface Choice {
  readonly label: string;
  readonly icon: ReactNode;
  readonly aside: ReactNode;
  readonly enabled: boolean;
  readonly run: () => void;
}

const MOST_SHOWN = 100;

function allChoices(session: Session, entries: Iterable<Entry>): Choice[] {
  const actions = actionsOf(session)
    .filter((action) => action.id !== 'palette' && existsNow(session, action))
    .map((action) => ({
      label: labelOf(session, action),
      icon: action.icon && <action.icon />,
      aside: <Keys chords={shownKeys(action)} />,
      enabled: isAvailable(session, action),
      run: () => runAction(session, action),
    }));
  const levels = [...entries].map((entry) => ({
    label: titleOf(entry),
    icon: <StatusMark marker={markerOf(entry)} />,
    aside: <span className="small soft">{entry.game?.title} level</span>,
    enabled: true,
    run: () => editFile(session, entry.file),
  }));
  return [...actions, ...levels];
}

/** Every word must appear. What can be run comes first, and then what starts with the query. */
function matching(choices: readonly Choice[], query: string): Choice[] {
  const wanted = fold(query.trim());
  const rank = ({ label, enabled }: Choice): number =>
    (enabled ? 0 : 2) + (fold(label).startsWith(wanted) ? 0 : 1);
  return choices
    .filter(({ label }) => wanted.split(/\s+/).every((word) => fold(label).includes(word)))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_SHOWN);
}

export function CommandPalette(): ReactNode {
  const session = useSession();
  const entries = useWorkspace((state) => state.entries);
  const choices = useMemo(() => allChoices(session, entries.values()), [session, entries]);
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const shown = matching(choices, query);
  useEffect(() => {
    document.getElementById(`choice-${active}`)?.scrollIntoView({ block: 'nearest' });
  }, [active]);

  const choose = (choice: Choice | undefined): void => {
    if (!choice?.enabled) return;
    closeDialog(session);
    choice.run();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const step = { ArrowDown: 1, ArrowUp: -1, Enter: 0 }[event.key];
    if (step === undefined || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (step === 0) choose(shown.at(active));
    else setActive((active + step + shown.length) % (shown.length || 1));
  };
  return (
    <Modal title="Find a command or level" look="palette">
      <label className="row">
        <Search />
        <input
          role="combobox"
          aria-label="Find a command or level"
          aria-expanded
          aria-controls="choices"
          aria-activedescendant={shown.length > 0 ? `choice-${active}` : undefined}
          placeholder="Find a command or level"
          value={query}
          onChange={({ target }) => {
            setQuery(target.value);
            setActive(0);
          }}
          onKeyDown={onKeyDown}
        />
      </label>
      <ul id="choices" role="listbox" aria-label="Commands and levels">
        {shown.map((choice, i) => (
          <li
            key={i}
            id={`choice-${i}`}
            role="option"
            className="menu-item"
            aria-selected={i === active}
            aria-disabled={!choice.enabled}
            data-disabled={choice.enabled ? undefined : ''}
            onPointerMove={() => setActive(i)}
            onClick={() => choose(choice)}
          >
            <span className="menu-icon">{choice.icon}</span>
            <span className="grow clip">{choice.label}</span>
            {choice.aside}
          </li>
        ))}
      </ul>
      {shown.length === 0 && <p className="empty soft">No command or level matches.</p>}
    </Modal>
  );
}
