import { sameJson, withValue, type Json, type JsonObject, type JsonPath } from '../../../shared/base/json';
import { record, travel, type History } from './history';
import { entryById, openDraft, updateEntry } from './workspace';
import { perSession, type Session } from '../session';

/** A run of changes to the open level that becomes one undo step, or none if it changes nothing. */
export interface Gesture {
  readonly before: JsonObject;
  /** These do nothing once the gesture is over. */
  readonly show: (draft: JsonObject) => void;
  readonly end: () => void;
  readonly cancel: () => void;
}

/** What has been begun, and is not yet in the level's history. */
interface Unfinished {
  gesture?: Gesture;
  commitField?: () => void;
}

const unfinishedIn = perSession((): Unfinished => ({}));

/** `onOver` lets a tool return to idle when something else, such as a save, ends its gesture. */
export function beginGesture(
  session: Session,
  label: string,
  onOver?: (kept: boolean) => void,
): Gesture | undefined {
  const unfinished = unfinishedIn(session);
  finishEditing(session);
  const entry = openDraft(session);
  if (!entry) return undefined;
  const { id, draft: before } = entry;
  const close = (keep: boolean): void => {
    if (unfinished.gesture !== gesture) return;
    unfinished.gesture = undefined;
    const changed = keep && !sameJson(entryById(session, id)?.draft, before);
    updateEntry(session, id, ({ history }) =>
      changed ? { history: record(history, label, before) } : { draft: before },
    );
    onOver?.(keep);
  };
  const gesture: Gesture = {
    before,
    show: (draft) => {
      if (unfinished.gesture === gesture && !sameJson(draft, entryById(session, id)?.draft))
        updateEntry(session, id, () => ({ draft }));
    },
    end: () => close(true),
    cancel: () => close(false),
  };
  return (unfinished.gesture = gesture);
}

export function isMidGesture(session: Session): boolean {
  return unfinishedIn(session).gesture !== undefined;
}

/** Undoes the gesture in progress, and says whether there was one. */
export function cancelGesture(session: Session): boolean {
  const gesture = unfinishedIn(session).gesture;
  gesture?.cancel();
  return gesture !== undefined;
}

/** A field with half-typed text leaves its commit here, for whatever needs the level to be complete. */
export function holdTypedValue(session: Session, commit: (() => void) | undefined): void {
  unfinishedIn(session).commitField = commit;
}

/** Commits the focused field and ends the gesture in progress. */
export function finishEditing(session: Session): void {
  const unfinished = unfinishedIn(session);
  const commit = unfinished.commitField;
  unfinished.commitField = undefined;
  commit?.();
  unfinished.gesture?.end();
}

export function edit(session: Session, label: string, change: (draft: JsonObject) => JsonObject): void {
  const gesture = beginGesture(session, label);
  gesture?.show(change(gesture.before));
  gesture?.end();
}

export function editField(session: Session, label: string, path: JsonPath, value: Json | undefined): void {
  edit(session, label, (draft) => withValue(draft, path, value));
}

/** Undoes or redoes until that many of the history's steps are done. The level changes once, however far it is. */
export function goToStep(session: Session, count: number): void {
  finishEditing(session);
  const entry = openDraft(session);
  if (!entry) return;
  const direction = count < entry.history.undo.length ? 'undo' : 'redo';
  let { history, draft } = entry;
  while (history.undo.length !== count && history[direction].length > 0)
    ({ history, draft } = travel(history, draft, direction));
  if (history !== entry.history) updateEntry(session, entry.id, () => ({ history, draft }));
}

export function stepHistory(session: Session, direction: keyof History): void {
  finishEditing(session);
  const entry = openDraft(session);
  if (entry) updateEntry(session, entry.id, () => travel(entry.history, entry.draft, direction));
}
