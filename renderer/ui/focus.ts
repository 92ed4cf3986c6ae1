export const CANVAS_ID = 'level-canvas';

export function focusCanvas(): void {
  document.getElementById(CANVAS_ID)?.focus({ preventScroll: true });
}

/** With nothing else focused, keys go to the canvas. */
export function canvasHasKeys(): boolean {
  return document.activeElement === document.body || document.activeElement?.id === CANVAS_ID;
}

export function isTyping(): boolean {
  return (
    document.activeElement?.matches('textarea, select, input:not([type=checkbox], [type=range])') ?? false
  );
}

/** A list, or a number that has been committed, has no text of its own to undo. */
export function hasTextToUndo(): boolean {
  return isTyping() && !document.activeElement!.matches('select, [data-committed=true]');
}

/** The field whose text is being typed, if one is. */
export function typingField(): Element | undefined {
  return hasTextToUndo() ? document.activeElement! : undefined;
}

/** After a click on a button, Space and Enter belong to the canvas. From the keyboard, the focus stays. */
export function returnFocusAfterClick({ detail }: { readonly detail: number }): void {
  if (detail > 0 && document.activeElement?.matches('button:not([aria-haspopup], .popover *)')) focusCanvas();
}
