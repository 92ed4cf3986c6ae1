import { uninspectable } from '../../../shared/check/inspect';
import { standingOf, unreadStatus } from '../../../shared/check/status';
import type { LevelRow } from '../../../shared/check/table';
import { planOf } from '../../../shared/level/envelope';
import { isEditable, reportFor, type Entry } from './entry';

const rows = new WeakMap<Entry, LevelRow>();

/** A level as reports and campaign findings see it. Undefined for one that is missing or not yet checked. */
export function rowOf(entry: Entry): LevelRow | undefined {
  const row = rows.get(entry) ?? makeRow(entry);
  if (row) rows.set(entry, row);
  return row;
}

function makeRow(entry: Entry): LevelRow | undefined {
  const { file, checked, disk } = entry;
  if (!isEditable(entry)) {
    return disk
      ? {
          file,
          game: null,
          document: null,
          inspection: uninspectable(disk.findings),
          status: unreadStatus(disk.findings),
        }
      : undefined;
  }
  return (
    checked && {
      file,
      game: entry.game,
      document: checked.draft,
      text: disk?.text,
      ...standingOf(entry.game, checked.inspection, reportFor(entry), planOf(checked.draft)),
    }
  );
}
