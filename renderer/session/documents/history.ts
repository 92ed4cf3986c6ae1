import type { JsonObject } from '../../../shared/base/json';

const HISTORY_STEPS = 1000;

/** A whole document as it was on the far side of one gesture. Drafts share their unchanged parts. */
export interface Step {
  readonly label: string;
  readonly document: JsonObject;
}

export interface History {
  readonly undo: readonly Step[];
  readonly redo: readonly Step[];
}

export const NO_HISTORY: History = { undo: [], redo: [] };

export function record(history: History, label: string, before: JsonObject): History {
  return { undo: [...history.undo.slice(1 - HISTORY_STEPS), { label, document: before }], redo: [] };
}

export function travel(
  history: History,
  draft: JsonObject,
  direction: keyof History,
): { history: History; draft: JsonObject } {
  const step = history[direction].at(-1);
  if (!step) return { history, draft };
  const taken = history[direction].slice(0, -1);
  const back = [...history[direction === 'undo' ? 'redo' : 'undo'], { label: step.label, document: draft }];
  return {
    history: direction === 'undo' ? { undo: taken, redo: back } : { undo: back, redo: taken },
    draft: step.document,
  };
}
