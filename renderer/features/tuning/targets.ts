import { withValue } from '../../../shared/base/json';
import { plural } from '../../../shared/base/text';
import { planOf } from '../../../shared/level/envelope';
import { finishEditing } from '../../session/documents/editing';
import { isEditable } from '../../session/documents/entry';
import { record, travel } from '../../session/documents/history';
import { entryById, putEntries } from '../../session/documents/workspace';
import { dismiss, notify } from '../../session/notices';
import type { Session } from '../../session/session';

/** Even steps from `first` to `last`, each a whole percentage. */
export function slope(first: number, last: number, count: number): number[] {
  return Array.from(
    { length: count },
    (_, i) => Math.round(100 * (first + ((last - first) * i) / Math.max(1, count - 1))) / 100,
  );
}

/** By level id. Each change is unsaved, and a step of its own level's history. */
export function setTargets(session: Session, targets: ReadonlyMap<number, number>): void {
  finishEditing(session);
  const changed = [...targets].flatMap(([id, target]) => {
    const entry = entryById(session, id);
    if (!isEditable(entry) || planOf(entry.draft).target === target) return [];
    const history = record(entry.history, 'Change target', entry.draft);
    return { ...entry, history, draft: withValue(entry.draft, ['target'], target) };
  });
  if (changed.length === 0) return;
  putEntries(session, changed);
  const undo = (): void => {
    dismiss(session, notice);
    finishEditing(session);
    // A level that has been edited since keeps its later work.
    const undone = changed.flatMap(({ id, history }) => {
      const entry = entryById(session, id);
      return isEditable(entry) && entry.history === history
        ? { ...entry, ...travel(history, entry.draft, 'undo') }
        : [];
    });
    putEntries(session, undone);
  };
  const text = `Changed the target of ${plural(changed.length, 'level')}. Choose Save all to keep that.`;
  const notice = notify(session, text, { label: 'Undo', run: undo });
}
