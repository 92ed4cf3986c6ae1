import { create } from 'zustand';
import type { JsonObject } from '../../../shared/core/json';
import { fold } from '../../../shared/core/text';
import { planOf } from '../../../shared/level/envelope';
import { isUnsaved, markerOf, titleOf, type Entry } from '../../store/entry';
import { useWorkspace } from '../../store/workspace';
import { MARKERS } from '../StatusMark';

/** An empty text lets everything through. */
export interface Filter {
  readonly query: string;
  readonly role: string;
  readonly status: string;
  readonly mechanic: string;
}

export const NO_FILTER: Filter = { query: '', role: '', status: '', mechanic: '' };
export const useFilter = create<Filter>(() => NO_FILTER);

// Each game has mechanics of its own.
useWorkspace.subscribe(({ game }, earlier) => game !== earlier.game && useFilter.setState({ mechanic: '' }));

const mechanics = new WeakMap<JsonObject, readonly string[]>();

export function mechanicsOf({ game, draft }: Entry): readonly string[] {
  if (!game || !draft) return [];
  if (!mechanics.has(draft)) {
    const { level } = game.parse(draft);
    mechanics.set(draft, level === undefined ? [] : game.mechanics(level));
  }
  return mechanics.get(draft)!;
}

const verdicts = new WeakMap<Entry, { filter: Filter; passes: boolean }>();

export function passes(entry: Entry, filter: Filter): boolean {
  if (verdicts.get(entry)?.filter !== filter) verdicts.set(entry, { filter, passes: judge(entry, filter) });
  return verdicts.get(entry)!.passes;
}

function judge(entry: Entry, { query, role, status, mechanic }: Filter): boolean {
  const [ownRole, marker] = [entry.draft ? planOf(entry.draft).role : '', markerOf(entry)];
  const text = [titleOf(entry), ownRole, MARKERS[marker].label, isUnsaved(entry) ? 'unsaved' : ''].join('\n');
  return (
    hasEveryWord(fold(text), fold(query)) &&
    (!role || role === ownRole) &&
    (!status || status === marker) &&
    (!mechanic || mechanicsOf(entry).includes(mechanic))
  );
}

/** Word by word, so that "hot air" finds "Hot-air Balloon". */
function hasEveryWord(text: string, query: string): boolean {
  return query.split(/\s+/).every((word) => text.includes(word));
}
