import type { JsonObject } from '../../../shared/base/json';
import { fold } from '../../../shared/base/text';
import { planOf } from '../../../shared/level/envelope';
import { isUnsaved, markerOf, titleOf, type Entry } from '../../session/documents/entry';
import type { ShelfSection } from '../../session/documents/shelf';
import { workspaceStore } from '../../session/documents/workspace';
import { MARKERS } from '../../board/StatusMark';
import { sessionStore, storeHook, type Session } from '../../session/session';

/** An empty text lets everything through. */
export interface Filter {
  readonly query: string;
  readonly role: string;
  readonly status: string;
  readonly mechanic: string;
}

export const NO_FILTER: Filter = { query: '', role: '', status: '', mechanic: '' };
export const filterStore = sessionStore<Filter>(() => NO_FILTER, followGame);
export const useFilter = storeHook(filterStore);

/** Each game has mechanics of its own. */
function followGame(session: Session): void {
  workspaceStore(session).subscribe(
    ({ game }, earlier) => game !== earlier.game && filterStore(session).setState({ mechanic: '' }),
  );
}

const mechanics = new WeakMap<JsonObject, readonly string[]>();

export function mechanicsOf({ game, draft }: Entry): readonly string[] {
  if (!game || !draft) return [];
  if (!mechanics.has(draft)) {
    const { level } = game.parse(draft);
    mechanics.set(draft, level === undefined ? [] : game.mechanics(level));
  }
  return mechanics.get(draft)!;
}

const texts = new WeakMap<Entry, string>();

function textOf(entry: Entry): string {
  if (!texts.has(entry)) {
    const words = [
      titleOf(entry),
      roleOf(entry),
      MARKERS[markerOf(entry)].label,
      isUnsaved(entry) ? 'unsaved' : '',
    ];
    texts.set(entry, fold(words.join('\n')));
  }
  return texts.get(entry)!;
}

function roleOf({ draft }: Entry): string {
  return draft ? planOf(draft).role : '';
}

/** The search goes word by word, so that "hot air" finds "Hot-air Balloon". */
export function matchingIds(
  shelf: readonly ShelfSection[],
  entries: ReadonlyMap<number, Entry>,
  { query, role, status, mechanic }: Filter,
): number[] {
  const words = fold(query).split(/\s+/);
  // A bare number asks for that level, and not for all of "Chapter 1".
  const isNumber = /^\d+$/.test(query.trim());
  let count = 0;
  return shelf.flatMap(({ ids, title, chapter }) => {
    const heading = chapter === undefined || isNumber ? '' : fold(title);
    const sought = words.filter((word) => !heading.includes(word));
    return ids.filter((id) => {
      const [entry, number] = [entries.get(id), String(++count)];
      return (
        entry !== undefined &&
        sought.every((word) => (isNumber && word === number) || textOf(entry).includes(word)) &&
        (!role || role === roleOf(entry)) &&
        (!status || status === markerOf(entry)) &&
        (!mechanic || mechanicsOf(entry).includes(mechanic))
      );
    });
  });
}
