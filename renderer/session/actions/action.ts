import { viewStore } from '../view';
import { openDraft } from '../documents/workspace';
import type { Session } from '../session';
import type { ActionIn } from '../../ui/action';

export type Action = ActionIn<Session>;

export interface Menu {
  readonly label: string;
  readonly groups: readonly (readonly Action[])[];
}

export function labelOf(session: Session, { label }: Action): string {
  return typeof label === 'string' ? label : label(session);
}

/** An action that lays figures over the level. One overlay shows at a time. */
export function overlayAction(action: Omit<Action, 'run'>): Action {
  const checked = (session: Session): boolean => viewStore(session).getState().overlay === action.id;
  return {
    enabled: (session) => openDraft(session) !== undefined,
    checked,
    run: (session) => viewStore(session).setState({ overlay: checked(session) ? null : action.id }),
    ...action,
  };
}
