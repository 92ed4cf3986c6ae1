import { createContext, useCallback, useContext, useSyncExternalStore } from 'react';
import { isMac } from '../../ui/host';
import { complain } from '../notices';
import { viewStore } from '../view';
import { labelOf, type Action } from './action';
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

export function shownKeys({ keys = [] }: Action): string[] {
  return keys.map((chord) => showChord(chord, isMac));
}

export function useActionState(action: Action): { label: string; enabled: boolean; checked?: boolean } {
  const session = useSession();
  const subscribe = useCallback((listener: () => void) => onAnyChange(session, listener), [session]);
  return {
    label: useSyncExternalStore(subscribe, () => labelOf(session, action)),
    enabled: useSyncExternalStore(subscribe, () => isAvailable(session, action)),
    checked: useSyncExternalStore(subscribe, () => action.checked?.(session)),
  };
}
