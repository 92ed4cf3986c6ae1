import { isObject, type JsonObject } from '../../shared/base/json';
import { sessionStore, storeHook, type Session } from './session';

/** The handler keeps these, because a browser's own storage is lost each time the port changes. */
export const preferencesStore = sessionStore<JsonObject>(() => ({}));
export const usePreferences = storeHook(preferencesStore);

export async function loadPreferences(session: Session): Promise<void> {
  preferencesStore(session).setState(await session.api.call('preferences', {}).catch(() => ({})));
}

export function prefer(session: Session, set: JsonObject): void {
  preferencesStore(session).setState(set);
  // A lost preference is not worth interrupting the designer for.
  session.api.call('preferences', { set }).catch(() => undefined);
}

export function lastOpened(session: Session, workspace: string): unknown {
  const { opened } = preferencesStore(session).getState();
  return isObject(opened) ? opened[workspace] : undefined;
}

export function rememberOpened(session: Session, workspace: string, file: string): void {
  const { opened } = preferencesStore(session).getState();
  prefer(session, { opened: { ...(isObject(opened) ? opened : {}), [workspace]: file } });
}
