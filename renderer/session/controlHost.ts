import type { ControlHost } from '../ui/controlHost';
import { finishEditing, holdTypedValue } from './documents/editing';
import { prefer, preferencesStore } from './preferences';
import { onAnyChange, type Session } from './session';
import { closeDialog, isLit, viewStore } from './view';

export function controlHost(session: Session): ControlHost {
  return {
    holdTypedValue: (commit) => holdTypedValue(session, commit),
    finishEditing: () => finishEditing(session),
    closeDialog: () => closeDialog(session),
    fold: (section, folded) => prefer(session, { [`folded ${section}`]: folded }),
    isFolded: (section) => preferencesStore(session).getState()[`folded ${section}`] === true,
    isLit: (path) => isLit(viewStore(session).getState(), path),
    subscribe: (listener) => onAnyChange(session, listener),
  };
}
