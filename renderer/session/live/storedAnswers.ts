import type { JsonObject } from '../../../shared/base/json';
import { answerKey, isWorthKeeping } from '../../../shared/check/answers';
import type { Inspection } from '../../../shared/check/inspect';
import type { Game } from '../../../shared/core/game';
import type { Depth } from '../../../shared/core/playable';
import { isEditable, isUnsaved, type EditableEntry, type Entry } from '../documents/entry';
import { allEntries, openDraft, putEntries, workspaceStore } from '../documents/workspace';
import { gamesOf } from '../games';
import { perSession, type Session } from '../session';
import { after } from '../timers';
import { restartSolver } from './liveSolver';

/**
 * The solver's answers for levels as they are saved go to the user's data folder, and come back from there. Those
 * for the drafts in between do not, so painting costs no request. A request that fails only costs a search.
 */

const KEEP_MS = 300;

interface Exchange {
  /** By level, the last draft that was looked at. */
  readonly seen: Map<number, JsonObject>;
  /** The answers that need not be sent. */
  readonly settled: WeakSet<Inspection>;
  recalling: Promise<unknown>;
}

const exchangeOf = perSession((): Exchange => ({
  seen: new Map(),
  settled: new WeakSet(),
  recalling: Promise.resolve(),
}));

export function followWithStoredAnswers(session: Session): void {
  if (session.build === undefined) return;
  let isDue = false;
  workspaceStore(session).subscribe(({ entries }, before) => {
    if (entries === before.entries) return;
    recallForNewDrafts(session);
    if (isDue) return;
    isDue = true;
    after(session, KEEP_MS, () => {
      isDue = false;
      keep(session);
    });
  });
}

/** Resolves once the levels that have been read so far have their stored answers. */
export async function recalled(session: Session): Promise<void> {
  const exchange = exchangeOf(session);
  for (let awaited; awaited !== exchange.recalling;) await (awaited = exchange.recalling);
}

/** A level's quick check, from the store or else from `search`. A deeper one never stands in. */
export async function quickAnswer(
  session: Session,
  game: Game,
  document: JsonObject,
  search: () => Promise<Inspection | null>,
): Promise<Inspection | null> {
  const { api, build } = session;
  const key = build && answerKey(build, game, document, game.hasDeepCheck ? 'quick' : 'deep');
  if (!key) return search();
  const [stored] = await api.call('answers', { levels: [[key]] }).catch(() => []);
  if (stored) return stored as Inspection;
  const inspection = await search();
  // If the game's file was saved meanwhile, the answer may be that of the new one.
  if (inspection && isWorthKeeping(inspection) && gamesOf(session).includes(game))
    api.call('keepAnswers', { answers: { [key]: inspection } }).catch(() => undefined);
  return inspection;
}

function keyOf({ build }: Session, { game, draft }: EditableEntry, depth: Depth): string | undefined {
  return answerKey(build!, game, draft, depth);
}

function answerOf({ draft, checked }: Entry): Inspection | undefined {
  return checked?.draft === draft ? checked.inspection : undefined;
}

function recallForNewDrafts(session: Session): void {
  const exchange = exchangeOf(session);
  const wanted: EditableEntry[] = [];
  for (const entry of workspaceStore(session).getState().entries.values()) {
    if (!isEditable(entry) || exchange.seen.get(entry.id) === entry.draft) continue;
    exchange.seen.set(entry.id, entry.draft);
    if (!isUnsaved(entry)) wanted.push(entry);
  }
  if (wanted.length > 0)
    exchange.recalling = Promise.allSettled([exchange.recalling, recall(session, wanted)]).then(() => null);
}

async function recall(session: Session, entries: readonly EditableEntry[]): Promise<void> {
  const levels = entries.map((entry) =>
    (['deep', 'quick'] as const).flatMap((depth) => keyOf(session, entry, depth) ?? []),
  );
  const found = (await session.api.call('answers', { levels })) as readonly (Inspection | null)[];
  const answers = new Map(entries.map(({ draft }, i) => [draft, found[i]]));
  const answered = allEntries(session)
    .filter(isEditable)
    .flatMap((entry) => {
      const [inspection, present] = [answers.get(entry.draft), answerOf(entry)];
      if (!inspection || (present && (!present.isPartial || inspection.isPartial))) return [];
      exchangeOf(session).settled.add(inspection);
      return { ...entry, checked: { draft: entry.draft, inspection } };
    });
  if (answered.length === 0 || session.closed.aborted) return;
  putEntries(session, answered);
  // That ends the search for an answer that has come.
  if (answered.some(({ id }) => id === openDraft(session)?.id)) restartSolver(session);
}

function keep(session: Session): void {
  const { settled } = exchangeOf(session);
  const answers: Record<string, Inspection> = {};
  for (const entry of allEntries(session).filter(isEditable)) {
    const inspection = answerOf(entry);
    if (!inspection || settled.has(inspection) || isUnsaved(entry)) continue;
    settled.add(inspection);
    const key = keyOf(session, entry, inspection.isPartial ? 'quick' : 'deep');
    if (key !== undefined && isWorthKeeping(inspection)) answers[key] = inspection;
  }
  if (Object.keys(answers).length > 0) session.api.call('keepAnswers', { answers }).catch(() => undefined);
}
