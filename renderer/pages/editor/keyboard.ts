import { isMac } from '../../ui/host';
import { canvasHasKeys, focusCanvas, hasTextToUndo, isTyping } from '../../ui/focus';
import { viewStore } from '../../session/view';
import type { Action } from '../../session/actions/action';
import { existsNow, isAvailable, runAction } from '../../session/actions/actionState';
import { chosenKeys, keysOf } from '../../session/actions/bindings';
import { clipboardOf } from './clipboard';
import { chordsOf } from '../../ui/keys';
import { actionById, actionsOf } from './menus';
import { perSession, type Session } from '../../session/session';

/** Left to the browser, these would zoom the page, save it as HTML or bookmark it. */
const BROWSER_CHORDS = ['Mod++', 'Mod+=', 'Mod+-', 'Mod+0', 'Mod+S', 'Mod+D'];
/** Buttons and lists need these, whichever command a designer has given them to. */
const CONTROL_CHORDS = /^(Shift\+)?(Enter|Home|End|Arrow\w+)$/;
/** The key code of a press that an input method has taken. */
const COMPOSING = 229;

/** Which action a key last ran, and when, so that a native menu does not run it again. */
export const lastKeyAction = perSession(() => ({ id: '', at: -Infinity }));

export function overlayIsOpen(session: Session): boolean {
  return viewStore(session).getState().dialog !== null || document.querySelector('[role=menu]') !== null;
}

function reaches({ id, reach }: Action, chord: string): boolean {
  const isHistory = id === 'undo' || id === 'redo';
  if (isTyping()) return chord.startsWith('Mod+') && (isHistory ? !hasTextToUndo() : reach === 'typing');
  return reach === 'canvas' || CONTROL_CHORDS.test(chord) ? canvasHasKeys() : reach !== 'browser';
}

/** A key that the designer chose comes before the usual key of a game that was added since. */
function actionFor(session: Session, chord: string): Action | undefined {
  const actions = actionsOf(session).filter(
    (one) => keysOf(session, one).includes(chord) && existsNow(session, one) && reaches(one, chord),
  );
  return actions.find((one) => chosenKeys(session, one)) ?? actions.at(0);
}

function onKeyDown(session: Session, event: KeyboardEvent, covered: boolean): void {
  if (event.isComposing || event.keyCode === COMPOSING) return;
  const chords = chordsOf(event, isMac);
  const taken = event.defaultPrevented && event.key !== 'Escape';
  if (chords.some((chord) => BROWSER_CHORDS.includes(chord))) event.preventDefault();
  if (taken || covered) return;
  if (event.key === 'Escape' && isTyping()) return focusCanvas();
  for (const chord of chords) {
    const action = actionFor(session, chord);
    if (!action) continue;
    if (action.id === 'copy' && getSelection()?.isCollapsed === false) return;
    event.preventDefault();
    Object.assign(lastKeyAction(session), { id: action.id, at: performance.now() });
    if (!event.repeat || action.repeats) runAction(session, action);
    return;
  }
}

/** Pasting through the browser's event needs no permission, and macOS menus copy and cut this way too. */
function onClipboard(session: Session, event: ClipboardEvent): void {
  const action = actionById(session, event.type);
  if (isTyping() || overlayIsOpen(session) || !action || !isAvailable(session, action)) return;
  if (event.type === 'copy' && getSelection()?.isCollapsed === false) return;
  event.preventDefault();
  const clipboard = clipboardOf(session)!;
  if (event.type === 'paste')
    return clipboard.paste(session, event.clipboardData?.getData('text/plain') ?? '');
  event.clipboardData?.setData('text/plain', clipboard.text(session) ?? '');
  if (event.type === 'cut') clipboard.cut(session);
}

export function listenToKeys(session: Session): void {
  // Read before anything handles the key: the Escape that closes a dialog must do nothing else.
  let covered = false;
  addEventListener(
    'keydown',
    ({ key }) =>
      (covered = overlayIsOpen(session) || (key === 'Escape' && document.querySelector('.popover') !== null)),
    { capture: true },
  );
  addEventListener('keydown', (event) => onKeyDown(session, event, covered));
  // Releasing Alt after an Alt-click would move the focus to the menu bar on Windows and Linux.
  addEventListener('keyup', (event) => event.key === 'Alt' && canvasHasKeys() && event.preventDefault());
  addEventListener('wheel', (event) => event.ctrlKey && event.preventDefault(), { passive: false });
  for (const type of ['copy', 'cut', 'paste'] as const)
    document.addEventListener(type, (event) => onClipboard(session, event));
}
