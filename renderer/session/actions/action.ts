import { viewStore } from '../view';
import { openDraft } from '../documents/workspace';
import type { Session } from '../session';
import type { ActionIn } from '../../ui/action';

export type Action = ActionIn<Session>;

/** The groups of the menus. The page gives them their order. */
export type MenuGroup =
  | `file/${'save' | 'export' | 'formats' | 'games'}`
  | `edit/${'history' | 'selection' | 'flip'}`
  | `view/${'pages' | 'zoom' | 'overlays'}`
  | `level/${'play' | 'improve' | 'order' | 'manage' | 'open'}`
  | 'help/find';

/** Actions by their place in the menus. */
export type PlacedActions = Readonly<Partial<Record<MenuGroup, readonly Action[]>>>;

export interface Menu {
  readonly label: string;
  readonly groups: readonly (readonly Action[])[];
}

export function labelOf(session: Session, { label }: Action): string {
  return typeof label === 'string' ? label : label(session);
}

export function hasDraft(session: Session): boolean {
  return openDraft(session) !== undefined;
}

/** An action that lays figures over the level. One overlay shows at a time. */
export function overlayAction(action: Omit<Action, 'run'>): Action {
  const checked = (session: Session): boolean => viewStore(session).getState().overlay === action.id;
  return {
    enabled: hasDraft,
    checked,
    run: (session) => viewStore(session).setState({ overlay: checked(session) ? null : action.id }),
    ...action,
  };
}
