import './rebind.css';
import { RotateCcw, X } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { plural } from '../../../shared/base/text';
import type { Action } from '../../session/actions/action';
import { shownKeys } from '../../session/actions/actionState';
import { canRebind, chosenKeys } from '../../session/actions/bindings';
import { Keys } from '../../session/actions/MenuItems';
import { usePreferences } from '../../session/preferences';
import { useSession, type Session } from '../../session/session';
import { ask, closeDialog, showDialog } from '../../session/view';
import { IconButton } from '../../ui/controls/IconButton';
import { isMac } from '../../ui/host';
import { chordsOf, isChord } from '../../ui/keys';
import { Modal } from '../../ui/Modal';
import { menusOf } from './menus';
import {
  clashesOf,
  describeClash,
  nameOf,
  rebind,
  reboundActions,
  refusalOf,
  resetAllKeys,
} from './rebinding';

const MODIFIERS = ['Shift', 'Control', 'Meta', 'Alt', 'AltGraph', 'CapsLock'];

/** The one row that is being changed: it waits for a key, or else for leave to take `wanted` from others. */
interface Changing {
  readonly id: string;
  readonly wanted?: readonly string[];
  readonly note?: string;
}

async function confirmReset(session: Session): Promise<void> {
  const text = `${plural(reboundActions(session).length, 'command')} will have the usual keys again.`;
  if (await ask(session, { title: 'Reset all shortcuts?', text, confirm: 'Reset all', isRisky: true }))
    resetAllKeys(session);
  showDialog(session, { kind: 'rebind' });
}

export function RebindDialog(): ReactNode {
  const session = useSession();
  usePreferences();
  const [query, setQuery] = useState('');
  const [changing, setChanging] = useState<Changing | null>(null);
  const sought = query.trim().toLowerCase();
  const matches = (action: Action): boolean =>
    nameOf(session, action).toLowerCase().includes(sought) ||
    shownKeys(session, action).some((chord) => chord.toLowerCase() === sought);
  const menus = menusOf(session)
    .map(({ label, groups }) => ({ label, actions: groups.flat().filter(canRebind).filter(matches) }))
    .filter(({ actions }) => actions.length > 0);
  return (
    <Modal title="Change shortcuts">
      <p className="soft">Click a shortcut, then press its new key.</p>
      <input
        className="input"
        aria-label="Find a command or key"
        placeholder="Find a command or key"
        value={query}
        onChange={({ target }) => setQuery(target.value)}
      />
      <div className="rebind">
        {menus.map(({ label, actions }, i) => (
          <section key={i}>
            <h3>{label}</h3>
            {actions.map((action) => (
              <Row
                key={action.id}
                action={action}
                changing={changing?.id === action.id ? changing : null}
                onChanging={setChanging}
              />
            ))}
          </section>
        ))}
        {menus.length === 0 && <p className="soft">No command matches.</p>}
      </div>
      <footer>
        <button
          type="button"
          className="button quiet"
          disabled={reboundActions(session).length === 0}
          onClick={() => void confirmReset(session)}
        >
          Reset all…
        </button>
        <span className="grow" />
        <button type="button" className="button" onClick={() => closeDialog(session)}>
          Close
        </button>
      </footer>
    </Modal>
  );
}

interface RowProps {
  readonly action: Action;
  readonly changing: Changing | null;
  readonly onChanging: (changing: Changing | null) => void;
}

function Row({ action, changing, onChanging }: RowProps): ReactNode {
  const session = useSession();
  const [{ id }, name, keys] = [action, nameOf(session, action), shownKeys(session, action)];
  const isListening = changing !== null && !changing.wanted;
  const finish = (wanted?: readonly string[]): void => {
    if (wanted) rebind(session, action, wanted);
    onChanging(null);
    document.getElementById(`keys-${id}`)?.focus();
  };
  const offer = (wanted: readonly string[]): void => {
    const clashes = clashesOf(session, action, wanted);
    if (clashes.length === 0) return finish(wanted);
    onChanging({ id, wanted, note: clashes.map((clash) => describeClash(session, clash)).join(' ') });
  };
  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    if (event.key === 'Tab') return onChanging(null);
    // The Escape that gives up must not close the dialog too.
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 'Escape') return finish();
    if (event.repeat || MODIFIERS.includes(event.key)) return;
    const chord = chordsOf(event, isMac).find(isChord);
    const note = refusalOf(session, action, chord);
    if (note) onChanging({ id, note });
    else offer([chord!]);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKeyDown(event);
    if (isListening) addEventListener('keydown', listener, { capture: true });
    return () => removeEventListener('keydown', listener, { capture: true });
  }, [isListening]);

  return (
    <>
      <div className="row">
        <span className="grow">{name}</span>
        <button
          type="button"
          id={`keys-${id}`}
          className="button quiet"
          aria-label={`Shortcut of ${name}: ${keys.join(' or ') || 'none'}`}
          aria-pressed={isListening}
          onClick={({ currentTarget }) => {
            // Safari does not focus a button that is clicked.
            currentTarget.focus();
            onChanging(isListening ? null : { id });
          }}
          onBlur={() => isListening && onChanging(null)}
        >
          {isListening ? (
            'Press a key…'
          ) : keys.length > 0 ? (
            <Keys chords={keys} />
          ) : (
            <span className="soft">None</span>
          )}
        </button>
        <IconButton
          icon={X}
          label="Remove"
          aria-label={`Remove the shortcut of ${name}`}
          disabled={keys.length === 0}
          onClick={() => finish([])}
        />
        <IconButton
          icon={RotateCcw}
          label="Reset"
          aria-label={`Reset the shortcut of ${name}`}
          disabled={!chosenKeys(session, action)}
          onClick={() => offer(action.keys ?? [])}
        />
      </div>
      {changing?.note && (
        <div className="row rebind-note" role="alert">
          <span className="grow">{changing.note}</span>
          {changing.wanted && (
            <>
              <button type="button" className="button" autoFocus onClick={() => finish()}>
                Cancel
              </button>
              <button type="button" className="button primary" onClick={() => finish(changing.wanted)}>
                Use it here
              </button>
            </>
          )}
        </div>
      )}
    </>
  );
}
