import { isTextCommand, type DesktopBridge, type MenuModel } from '../../../shared/api/desktop';
import { hasTextToUndo, isTyping } from '../../ui/focus';
import { labelOf } from '../../session/actions/action';
import { isAvailable, runAction } from '../../session/actions/actionState';
import { keysOf } from '../../session/actions/bindings';
import { lastKeyAction, overlayIsOpen } from './keyboard';
import { acceleratorOf } from '../../ui/keys';
import { actionById, menusOf } from './menus';
import { onAnyChange, type Session } from '../../session/session';

/** A menu event this soon after the page ran the same action is the same key press. */
const ECHO_MS = 150;
const UPDATE_MS = 100;

export function menuModels(session: Session): MenuModel[] {
  return menusOf(session).map(({ label, groups }) => ({
    label,
    groups: groups.map((group) =>
      group.map((action) => ({
        id: action.id,
        label: labelOf(session, action),
        enabled: isAvailable(session, action) || (isTyping() && isTextCommand(action.id)),
        checked: action.checked?.(session),
        accelerator: acceleratorOf(keysOf(session, action)[0]),
      })),
    ),
  }));
}

function onMenuItem(session: Session, desktop: DesktopBridge, id: string, byKey: boolean): void {
  const action = actionById(session, id);
  const pressed = lastKeyAction(session);
  if (!action || (byKey && pressed.id === id && performance.now() - pressed.at < ECHO_MS)) return;
  const typing = id === 'undo' || id === 'redo' ? hasTextToUndo() : isTyping();
  if (typing && isTextCommand(id)) desktop.editText(id);
  else if (!overlayIsOpen(session) && !(byKey && typing && action.reach !== 'typing'))
    runAction(session, action);
}

/** Keeps the desktop shell's menus in step with the action list. */
export function connectNativeMenus(session: Session, desktop: DesktopBridge): void {
  let sent = '';
  let timer: ReturnType<typeof setTimeout> | undefined;
  const send = (): void => {
    timer = undefined;
    const models = menuModels(session);
    if (JSON.stringify(models) !== sent) desktop.setMenus(models);
    sent = JSON.stringify(models);
  };
  const sendSoon = (): void => void (timer ??= setTimeout(send, UPDATE_MS));
  onAnyChange(session, sendSoon);
  addEventListener('focusin', sendSoon);
  desktop.onAction((id, byKey) => onMenuItem(session, desktop, id, byKey));
  send();
}
