import type { Inspection } from '../../shared/analysis/inspect';
import type { JsonObject } from '../../shared/core/json';
import { helperWorker, startSearch } from '../workers/pool';
import { isEditable, type EditableEntry } from './entry';
import { keepInspection } from './liveSolver';
import { allEntries, useWorkspace } from './workspace';

/** Drafts that made the checker fail. They are tried again when opened, where the reason can be shown. */
const failed = new WeakSet<JsonObject>();
let busy = false;

/** The check of a level's present draft, from memory if it has one. */
export async function inspected({ id, game, draft, checked }: EditableEntry): Promise<Inspection> {
  if (checked?.draft === draft) return checked.inspection;
  // Nothing cancels this search, so it has an answer.
  const inspection = (await startSearch(helperWorker, { game: game.id, document: draft }).result)!;
  keepInspection(id, draft, inspection);
  return inspection;
}

/** Gives every level in the library its status marker, one at a time. The open one has its own worker. */
export function checkInBackground(): void {
  useWorkspace.subscribe(() => void drain());
  void drain();
}

async function drain(): Promise<void> {
  if (busy) return;
  busy = true;
  for (let entry = nextUnchecked(); entry; entry = nextUnchecked()) {
    const { draft } = entry;
    await inspected(entry).catch(() => failed.add(draft));
  }
  busy = false;
}

function nextUnchecked(): EditableEntry | undefined {
  const { openId, game } = useWorkspace.getState();
  const waiting = allEntries()
    .filter(isEditable)
    .filter(({ id, draft, checked }) => id !== openId && checked?.draft !== draft && !failed.has(draft));
  return waiting.find((entry) => entry.game.id === game) ?? waiting.at(0);
}
