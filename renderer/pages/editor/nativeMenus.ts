import type { DesktopBridge, MenuModel } from '../../../shared/api/desktop';
import { hasTextToUndo, isTyping } from '../../ui/focus';
import { labelOf } from '../../session/actions/action';
import { isAvailable, runAction } from '../../session/actions/actionState';
import { watchActions } from '../../session/actions/changes';
import { lastKeyAction, overlayIsOpen } from './keyboard';
import { acceleratorOf } from '../../ui/keys';
import { actionById, menusOf } from './menus';

/** With a text field focused, these menu items act on its text. */
const TEXT_COMMANDS = ['undo', 'redo', 'cut', 'copy', 'paste', 'selectAll'];
/** A menu event this soon after the page ran the same action is the same key press. */
const ECHO_MS = 150;
const UPDATE_MS = 100;

function menuModels(): MenuModel[] {
  return menusOf().map(({ label, groups }) => ({
    label,
    groups: groups.map((group) =>
      group.map((action) => ({
        id: action.id,
        label: labelOf(action),
        enabled: isAvailable(action) || (isTyping() && TEXT_COMMANDS.includes(action.id)),
        checked: action.checked?.(),
        accelerator: acceleratorOf(action.keys?.[0]),
      })),
    ),
  }));
}

function onMenuItem(id: string, byKey: boolean): void {
  const action = actionById(id);
  const pressed = lastKeyAction();
  if (!action || (byKey && pressed.id === id && performance.now() - pressed.at < ECHO_MS)) return;
  const typing = id === 'undo' || id === 'redo' ? hasTextToUndo() : isTyping();
  if (typing && TEXT_COMMANDS.includes(id)) editText(id);
  else if (!overlayIsOpen() && !(byKey && typing && action.reach !== 'typing')) runAction(action);
}

function editText(command: string): void {
  if (command !== 'paste') document.execCommand(command);
  else void navigator.clipboard.readText().then((text) => document.execCommand('insertText', false, text));
}

/** Keeps the desktop shell's menus in step with the action list. */
export function connectNativeMenus(desktop: DesktopBridge): void {
  let sent = '';
  let timer: ReturnType<typeof setTimeout> | undefined;
  const send = (): void => {
    timer = undefined;
    const models = menuModels();
    if (JSON.stringify(models) !== sent) desktop.setMenus(models);
    sent = JSON.stringify(models);
  };
  const sendSoon = (): void => void (timer ??= setTimeout(send, UPDATE_MS));
  watchActions(sendSoon);
  addEventListener('focusin', sendSoon);
  desktop.onAction(onMenuItem);
  send();
}
