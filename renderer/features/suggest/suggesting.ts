import { create } from 'zustand';
import type { Goal, Suggestion, SuggestState } from '../../../shared/suggest/suggest';
import type { Cell, Place } from '../../../shared/core/finding';
import { sameJson, type JsonObject, type JsonPath } from '../../../shared/base/json';
import { messageOf } from '../../../shared/base/text';
import { designOf } from '../../../shared/level/envelope';
import { edit, finishEditing } from '../../session/documents/editing';
import type { EditableEntry } from '../../session/documents/entry';
import { useBots } from '../../session/live/liveBots';
import { useView } from '../../session/view';
import { allEntries, openDraft, useWorkspace } from '../../session/documents/workspace';
import { newTicket } from '../../session/workers/pool';
import { SupervisedWorker } from '../../session/workers/supervisedWorker';

const POLL_MS = 250;
/** Pairs of edits are far too many to try them all, so a search ends by itself after this long. */
const LONGEST_MS = 30_000;

export interface Suggesting {
  readonly open: boolean;
  /** Undefined leaves the choice to the search: the first thing that the level lacks. */
  readonly goal?: Goal;
  readonly frozen: Required<Pick<Place, 'cells' | 'fields'>>;
  /** The seed of a fill. Each new one finds other levels. */
  readonly variation?: number;
  readonly phase: 'idle' | 'searching' | 'finishing' | 'done' | 'failed';
  readonly failure?: string;
  /** The draft that `found` is for. */
  readonly base?: JsonObject;
  readonly found?: SuggestState;
}

const CLOSED: Suggesting = { open: false, frozen: { cells: [], fields: [] }, phase: 'idle' };
export const useSuggest = create<Suggesting>(() => CLOSED);

const worker = new SupervisedWorker('suggestions');
let ticket: number | undefined;

function cancel(): void {
  const running = ticket;
  // A lost worker is reported by the search itself.
  if (running !== undefined) worker.call((service) => service.cancel(running)).catch(() => undefined);
}

export function stopSearch(): void {
  // A second cancel would cut short the runs that finish the cards.
  if (useSuggest.getState().phase !== 'searching') return;
  cancel();
  useSuggest.setState({ phase: 'finishing' });
}

export function closeSuggestions(): void {
  if (ticket !== undefined) worker.call((service) => service.dropSuggestions()).catch(() => undefined);
  cancel();
  ticket = undefined;
  useSuggest.setState({ open: false, phase: 'idle', found: undefined, base: undefined });
  useView.setState({ preview: null, highlight: null });
}

useWorkspace.subscribe(({ openId }, earlier) => {
  const { open, phase, base } = useSuggest.getState();
  if (openId !== earlier.openId) {
    if (open) closeSuggestions();
    useSuggest.setState(CLOSED, true);
  } else if (phase === 'searching' && openDraft()?.draft !== base) stopSearch();
});

export async function search(
  change: Partial<Pick<Suggesting, 'goal' | 'frozen' | 'variation'>> = {},
): Promise<void> {
  finishEditing();
  const entry = openDraft();
  if (!entry) return;
  cancel();
  const mine = (ticket = newTicket());
  useSuggest.setState({ ...change, open: true, phase: 'searching', base: entry.draft, found: undefined });
  const show = (state: Partial<Suggesting>): void => {
    if (ticket === mine) useSuggest.setState(state);
  };
  const { goal, frozen, variation } = useSuggest.getState();
  const { runs, seed } = useBots.getState().settings;
  const poll = setInterval(
    () =>
      void worker
        .call((service) => service.suggestions())
        .then(
          (found) => show({ found }),
          () => undefined,
        ),
    POLL_MS,
  );
  const limit = setTimeout(() => ticket === mine && stopSearch(), LONGEST_MS);
  try {
    const subject = { game: entry.game.id, document: entry.draft };
    const rivals = goal === 'fill' ? rivalsOf(entry) : undefined;
    show({
      found: await worker.call((service) =>
        service.suggest(mine, subject, { goal, frozen, rivals, variation, runs, seed }),
      ),
      phase: 'done',
    });
  } catch (error) {
    show({ phase: 'failed', failure: messageOf(error) });
  } finally {
    clearInterval(poll);
    clearTimeout(limit);
  }
}

/** The levels among which the live check looks for a twin. */
function rivalsOf({ id, game }: EditableEntry): JsonObject[] {
  return allEntries().flatMap((other) =>
    other.id !== id && other.game === game && other.draft ? [designOf(other.draft)] : [],
  );
}

export function toggleFrozen(path: JsonPath): void {
  const { cells, fields } = useSuggest.getState().frozen;
  const others = fields.filter((field) => !sameJson(field, path));
  void search({ frozen: { cells, fields: others.length < fields.length ? others : [...fields, path] } });
}

export function setFrozenCells(cells: readonly Cell[]): void {
  const distinct = [...new Map(cells.map((cell) => [String(cell), cell])).values()];
  void search({ frozen: { ...useSuggest.getState().frozen, cells: distinct } });
}

export function preview(suggestion: Suggestion | null): void {
  // A fill changes so much that lighting it all would hide the picture.
  const lit = useSuggest.getState().goal === 'fill' ? null : suggestion?.touches;
  useView.setState({ preview: suggestion?.document ?? null, highlight: lit ?? null });
}

export function apply({ document }: Suggestion): void {
  const { base } = useSuggest.getState();
  edit('Apply suggestion', (draft) => (draft === base ? document : draft));
  closeSuggestions();
}
