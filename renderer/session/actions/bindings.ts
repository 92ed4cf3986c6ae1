import { isList, sameJson } from '../../../shared/base/json';
import { isChord } from '../../ui/keys';
import { prefer, preferencesStore } from '../preferences';
import type { Session } from '../session';
import type { Action } from './action';

export const NO_KEYS: readonly string[] = [];

/** Each command is a preference of its own, so that two windows do not undo each other's changes. */
const preferenceOf = ({ id }: Action): string => `keys ${id}`;

export function canRebind({ fixedKeys, unlisted }: Action): boolean {
  return !fixedKeys && !unlisted;
}

/** Undefined while it has its usual keys. */
export function chosenKeys(session: Session, action: Action): readonly string[] | undefined {
  const chosen = preferencesStore(session).getState()[preferenceOf(action)];
  return canRebind(action) && isList(chosen) && chosen.every(isChord) ? chosen : undefined;
}

export function keysOf(session: Session, action: Action): readonly string[] {
  return chosenKeys(session, action) ?? action.keys ?? NO_KEYS;
}

export function bindKeys(
  session: Session,
  bindings: readonly (readonly [Action, readonly string[]])[],
): void {
  const entries = bindings.map(
    ([action, keys]) => [preferenceOf(action), sameJson(keys, action.keys ?? NO_KEYS) ? null : keys] as const,
  );
  prefer(session, Object.fromEntries(entries));
}
