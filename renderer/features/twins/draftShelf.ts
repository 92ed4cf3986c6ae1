import type { Remote } from 'comlink';
import type { JsonObject } from '../../../shared/base/json';
import { workspaceStore } from '../../session/documents/workspace';
import type { Service } from '../../session/workers/service';
import type { DraftChange } from '../../session/workers/twinService';
import type { Session } from '../../session/session';

/** One game's drafts, by file. A new map is made for each change, so an unchanged one says that nothing changed. */
export type Shelf = ReadonlyMap<string, JsonObject>;

/** Copying this many to the worker takes the page a millisecond or two. */
const DRAFTS_PER_MESSAGE = 100;

/** What each worker holds. A worker that replaces a lost one is not here, so it is sent everything. */
const held = new WeakMap<Remote<Service>, Map<string, Shelf>>();

/** Sends the worker the drafts that it lacks, and gives what it then holds. */
export async function updateShelf(session: Session, service: Remote<Service>, game: string): Promise<Shelf> {
  const shelves = held.get(service) ?? new Map<string, Shelf>();
  held.set(service, shelves);
  for (;;) {
    const shelf = shelves.get(game) ?? new Map<string, JsonObject>();
    const changes = changesTo(session, shelf, game).slice(0, DRAFTS_PER_MESSAGE);
    shelves.set(game, changes.length === 0 ? shelf : withChanges(shelf, changes));
    if (changes.length === 0) return shelf;
    await service.shelveDrafts(game, changes);
  }
}

function changesTo(session: Session, shelf: Shelf, gameId: string): DraftChange[] {
  const changes: DraftChange[] = [];
  const present = new Set<string>();
  for (const { file, game, draft } of workspaceStore(session).getState().entries.values()) {
    if (game?.id !== gameId || !draft || present.has(file)) continue;
    present.add(file);
    if (shelf.get(file) !== draft) changes.push([file, draft]);
  }
  for (const file of shelf.keys()) if (!present.has(file)) changes.push([file, null]);
  return changes;
}

function withChanges(shelf: Shelf, changes: readonly DraftChange[]): Shelf {
  const next = new Map(shelf);
  for (const [file, document] of changes) {
    if (document) next.set(file, document);
    else next.delete(file);
  }
  return next;
}
