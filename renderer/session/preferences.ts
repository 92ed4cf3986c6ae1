import { create } from 'zustand';
import { isObject, type JsonObject } from '../../shared/base/json';
import { call } from './api';

/** The handler keeps these, because a browser's own storage is lost each time the port changes. */
export const usePreferences = create<JsonObject>(() => ({}));

export async function loadPreferences(): Promise<void> {
  usePreferences.setState(await call('preferences', {}).catch(() => ({})));
}

export function prefer(set: JsonObject): void {
  usePreferences.setState(set);
  // A lost preference is not worth interrupting the designer for.
  call('preferences', { set }).catch(() => undefined);
}

export function lastOpened(workspace: string): unknown {
  const { opened } = usePreferences.getState();
  return isObject(opened) ? opened[workspace] : undefined;
}

export function rememberOpened(workspace: string, file: string): void {
  const { opened } = usePreferences.getState();
  prefer({ opened: { ...(isObject(opened) ? opened : {}), [workspace]: file } });
}
