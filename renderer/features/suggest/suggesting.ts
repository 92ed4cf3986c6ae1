import type { Goal, Suggestion, SuggestState } from '../../../shared/suggest/suggest';
import type { Cell, Place } from '../../../shared/core/finding';
import { sameJson, type JsonObject, type JsonPath } from '../../../shared/base/json';
import { messageOf } from '../../../shared/base/text';
import { makeReport } from '../../../shared/check/report';
import { designOf, hasForeignReport } from '../../../shared/level/envelope';
import { edit, finishEditing } from '../../session/documents/editing';
import { printOf, withReport, type EditableEntry } from '../../session/documents/entry';
import { botsStore } from '../../session/live/liveBots';
import { viewStore } from '../../session/view';
import { allEntries, openDraft, workspaceStore } from '../../session/documents/workspace';
import { Newest } from '../../session/newest';
import { AnalysisWorker, PROGRESS_MS } from '../../session/workers/analysisWorker';
import { perSession, sessionStore, storeHook, type Session } from '../../session/session';

/** Pairs of edits are far too many to try them all, so a search ends by itself after this long. */
const LONGEST_MS = 30_000;

interface Suggesting {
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
export const suggestStore = sessionStore<Suggesting>(() => CLOSED, followLevel);
export const useSuggest = storeHook(suggestStore);

const worker = perSession((session) => new AnalysisWorker(session, 'suggestions'));
const searches = perSession(() => new Newest());

export function stopSearch(session: Session): void {
  if (suggestStore(session).getState().phase !== 'searching') return;
  worker(session).tell((service) => service.wrapUpSuggestions());
  suggestStore(session).setState({ phase: 'finishing' });
}

/** Slow bots may take many minutes to finish their runs. Without them, a suggestion's figure stays an estimate. */
export function skipFinishing(session: Session): void {
  if (suggestStore(session).getState().phase !== 'finishing') return;
  searches(session).abort();
  suggestStore(session).setState({ phase: 'done' });
}

export function closeSuggestions(session: Session): void {
  searches(session).abort();
  suggestStore(session).setState({ open: false, phase: 'idle', found: undefined, base: undefined });
  viewStore(session).setState({ preview: null, highlight: null });
}

function followLevel(session: Session): void {
  workspaceStore(session).subscribe(({ openId }, earlier) => {
    const { open, phase, base } = suggestStore(session).getState();
    if (openId !== earlier.openId) {
      if (open) closeSuggestions(session);
      suggestStore(session).setState(CLOSED, true);
    } else if (phase === 'searching' && openDraft(session)?.draft !== base) stopSearch(session);
  });
}

export async function search(
  session: Session,
  change: Partial<Pick<Suggesting, 'goal' | 'frozen' | 'variation'>> = {},
): Promise<void> {
  finishEditing(session);
  const entry = openDraft(session);
  if (!entry) return;
  const signal = searches(session).next();
  suggestStore(session).setState({
    ...change,
    open: true,
    phase: 'searching',
    base: entry.draft,
    found: undefined,
  });
  const show = (state: Partial<Suggesting>): void => {
    if (!signal.aborted) suggestStore(session).setState(state);
  };
  const { goal, frozen, variation } = suggestStore(session).getState();
  const { runs, seed } = botsStore(session).getState().settings;
  const poll = setInterval(
    () =>
      signal.aborted || worker(session).tell(async (service) => show({ found: await service.suggestions() })),
    PROGRESS_MS,
  );
  const limit = setTimeout(() => !signal.aborted && stopSearch(session), LONGEST_MS);
  try {
    const subject = { game: entry.game.id, document: withLiveReport(session, entry) };
    const rivals = goal === 'fill' ? rivalsOf(session, entry) : undefined;
    const found = await worker(session).job(
      (service, job) => service.suggest(job, subject, { goal, frozen, rivals, variation, runs, seed }),
      { signal },
    );
    if (found) show({ found, phase: 'done' });
  } catch (error) {
    show({ phase: 'failed', failure: messageOf(error) });
  } finally {
    clearInterval(poll);
    clearTimeout(limit);
  }
}

/** Slow bots could spend the whole search on the level as it is, which the live check has often measured already. */
function withLiveReport(session: Session, entry: EditableEntry): JsonObject {
  const { game, draft } = entry;
  const { latest } = botsStore(session).getState();
  const isMeasured = latest && latest.done === latest.runs && latest.fingerprint === printOf(game, draft);
  if (!isMeasured || hasForeignReport(draft)) return withReport(entry, draft);
  return { ...draft, report: makeReport(game, game.parse(draft).level, latest.results, latest) };
}

/** The levels among which the live check looks for a twin. */
export function rivalsOf(session: Session, { id, game }: EditableEntry): JsonObject[] {
  return allEntries(session).flatMap((other) =>
    other.id !== id && other.game === game && other.draft ? [designOf(other.draft)] : [],
  );
}

/** The generator keeps the same parts, and may choose them while no suggestions are shown. */
function freeze(session: Session, frozen: Suggesting['frozen']): void {
  if (suggestStore(session).getState().open) void search(session, { frozen });
  else suggestStore(session).setState({ frozen });
}

export function toggleFrozen(session: Session, path: JsonPath): void {
  const { cells, fields } = suggestStore(session).getState().frozen;
  const others = fields.filter((field) => !sameJson(field, path));
  freeze(session, { cells, fields: others.length < fields.length ? others : [...fields, path] });
}

export function setFrozenCells(session: Session, cells: readonly Cell[]): void {
  const distinct = [...new Map(cells.map((cell) => [String(cell), cell])).values()];
  freeze(session, { ...suggestStore(session).getState().frozen, cells: distinct });
}

export function preview(session: Session, suggestion: Suggestion | null): void {
  // A fill changes so much that lighting it all would hide the picture.
  const lit = suggestStore(session).getState().goal === 'fill' ? null : suggestion?.touches;
  viewStore(session).setState({ preview: suggestion?.document ?? null, highlight: lit ?? null });
}

export function apply(session: Session, { document }: Suggestion): void {
  const { base } = suggestStore(session).getState();
  edit(session, 'Apply suggestion', (draft) => (draft === base ? document : draft));
  closeSuggestions(session);
}
