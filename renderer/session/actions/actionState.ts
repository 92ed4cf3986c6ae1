import { createContext, useCallback, useContext, useSyncExternalStore } from 'react';
import { isMac } from '../../ui/host';
import { complain } from '../notices';
import { viewStore } from '../view';
import { labelOf, type Action } from './action';
import { keysOf, NO_KEYS } from './bindings';
import { usePreferences } from '../preferences';
import { showChord } from '../../ui/keys';
import { onAnyChange, useSession, type Session } from '../session';

/** The page lists the actions, and gives the layers below this way to find one. */
export const FindActionContext = createContext<(session: Session, id: string) => Action | undefined>(
  () => undefined,
);

export function useAction(id: string): Action {
  const action = useContext(FindActionContext)(useSession(), id);
  if (!action) throw new Error(`There is no action called "${id}".`);
  return action;
}

export function existsNow(session: Session, { during, offered }: Action): boolean {
  if (offered?.(session) === false) return false;
  const { playtest, page } = viewStore(session).getState();
  if (during === 'always' || playtest) return during === 'always' || during === 'play';
  return during === 'library' ? page !== 'lab' : during === undefined && page === 'edit';
}

export function isAvailable(session: Session, action: Action): boolean {
  return existsNow(session, action) && (action.enabled?.(session) ?? true);
}

export function runAction(session: Session, action: Action): void {
  if (isAvailable(session, action))
    Promise.resolve(action.run(session)).catch((problem) => complain(session, problem));
}

export function shownKeys(session: Session, action: Action): string[] {
  return keysOf(session, action).map((chord) => showChord(chord, isMac));
}

/** The keys of a command that a control stands for without being drawn from it. None if the game lacks it. */
export function useKeysOf(id: string): readonly string[] {
  const session = useSession();
  const find = useContext(FindActionContext);
  return usePreferences(() => {
    const action = find(session, id);
    return action ? keysOf(session, action) : NO_KEYS;
  });
}

export function useShownKey(id: string): string | undefined {
  const [chord] = useKeysOf(id);
  return chord && showChord(chord, isMac);
}

interface ActionState {
  readonly label: string;
  readonly enabled: boolean;
  readonly checked?: boolean;
  /** Its first shortcut, as it is shown. */
  readonly key?: string;
}

export function useActionState(action: Action): ActionState {
  const session = useSession();
  const subscribe = useCallback((listener: () => void) => onAnyChange(session, listener), [session]);
  return {
    label: useSyncExternalStore(subscribe, () => labelOf(session, action)),
    enabled: useSyncExternalStore(subscribe, () => isAvailable(session, action)),
    checked: useSyncExternalStore(subscribe, () => action.checked?.(session)),
    key: useSyncExternalStore(subscribe, () => shownKeys(session, action).at(0)),
  };
}
