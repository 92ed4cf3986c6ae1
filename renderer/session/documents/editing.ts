import { sameJson, withValue, type Json, type JsonObject, type JsonPath } from '../../../shared/base/json';
import { record, travel, type History } from './history';
import { entryById, openDraft, updateEntry } from './workspace';

/** A run of changes to the open level that becomes one undo step, or none if it changes nothing. */
export interface Gesture {
  readonly before: JsonObject;
  /** These do nothing once the gesture is over. */
  readonly show: (draft: JsonObject) => void;
  readonly end: () => void;
  readonly cancel: () => void;
}

let current: Gesture | undefined;
let commitField: (() => void) | undefined;

/** `onOver` lets a tool return to idle when something else, such as a save, ends its gesture. */
export function beginGesture(label: string, onOver?: (kept: boolean) => void): Gesture | undefined {
  finishEditing();
  const entry = openDraft();
  if (!entry) return undefined;
  const { id, draft: before } = entry;
  const close = (keep: boolean): void => {
    if (current !== gesture) return;
    current = undefined;
    const changed = keep && !sameJson(entryById(id)?.draft, before);
    updateEntry(id, ({ history }) =>
      changed ? { history: record(history, label, before) } : { draft: before },
    );
    onOver?.(keep);
  };
  const gesture: Gesture = {
    before,
    show: (draft) => {
      if (current === gesture && !sameJson(draft, entryById(id)?.draft)) updateEntry(id, () => ({ draft }));
    },
    end: () => close(true),
    cancel: () => close(false),
  };
  return (current = gesture);
}

export function isMidGesture(): boolean {
  return current !== undefined;
}

/** Undoes the gesture in progress, and says whether there was one. */
export function cancelGesture(): boolean {
  const gesture = current;
  gesture?.cancel();
  return gesture !== undefined;
}

/** A field with half-typed text leaves its commit here, for whatever needs the level to be complete. */
export function holdTypedValue(commit: (() => void) | undefined): void {
  commitField = commit;
}

/** Commits the focused field and ends the gesture in progress. */
export function finishEditing(): void {
  const commit = commitField;
  commitField = undefined;
  commit?.();
  current?.end();
}

export function edit(label: string, change: (draft: JsonObject) => JsonObject): void {
  const gesture = beginGesture(label);
  gesture?.show(change(gesture.before));
  gesture?.end();
}

export function editField(label: string, path: JsonPath, value: Json | undefined): void {
  edit(label, (draft) => withValue(draft, path, value));
}

export function stepHistory(direction: keyof History): void {
  finishEditing();
  const entry = openDraft();
  if (entry) updateEntry(entry.id, () => travel(entry.history, entry.draft, direction));
}
