import { messageOf } from '../../../shared/base/text';
import { generate, type Generation } from '../../../shared/generate/generate';
import { whyNotGenerate, type Aim, type Generated } from '../../../shared/generate/request';
import { titleOf } from '../../session/documents/entry';
import { entryById, openDraft, workspaceStore } from '../../session/documents/workspace';
import { botsStore } from '../../session/live/liveBots';
import { Newest } from '../../session/newest';
import { perSession, sessionStore, storeHook, type Session } from '../../session/session';
import { climbLanes } from '../../session/workers/pool';
import { insertLevel, unusedName } from '../library';
import { rivalsOf, suggestStore } from '../suggest';

export interface Kept {
  /** Null while it is being written. */
  readonly id: number | null;
  readonly name: string;
}

interface Gallery {
  /** What the last search asked for. */
  readonly asked?: { readonly aim: Aim; readonly count: number };
  readonly phase: 'idle' | 'searching' | 'done' | 'failed';
  readonly failure?: string;
  readonly generation?: Generation;
  /** By fingerprint. */
  readonly kept: Readonly<Record<string, Kept>>;
  /** The newest level that was kept. The next goes after it. */
  readonly lastKept?: number;
  /** How many searches the window has started. It is the seed, so each finds other levels. */
  readonly searches: number;
}

const EMPTY: Omit<Gallery, 'searches'> = { phase: 'idle', kept: {} };

export const galleryStore = sessionStore<Gallery>(() => ({ ...EMPTY, searches: 0 }), followLevel);
export const useGallery = storeHook(galleryStore);

const running = perSession(() => new Newest());
const keeping = perSession(() => ({ last: Promise.resolve() }));

/** The gallery is the open level's. */
function followLevel(session: Session): void {
  workspaceStore(session).subscribe(({ openId }, earlier) => {
    if (openId === earlier.openId) return;
    galleryStore(session).setState(({ searches }) => ({ ...EMPTY, searches: searches + 1 }), true);
    stopGenerating(session);
  });
}

/** What has been found stays. */
export function stopGenerating(session: Session): void {
  running(session).abort();
}

export async function startGenerating(session: Session, aim: Aim, count: number): Promise<void> {
  const entry = openDraft(session);
  if (!entry) return;
  const store = galleryStore(session);
  const id = store.getState().searches + 1;
  const show = (state: Partial<Gallery>): void => {
    if (store.getState().searches === id) store.setState(state);
  };
  store.setState({
    searches: id,
    asked: { aim, count },
    phase: 'searching',
    generation: undefined,
    kept: {},
  });
  const signal = running(session).next();
  const inspection = entry.checked?.draft === entry.draft ? entry.checked.inspection : undefined;
  const failure =
    inspection?.playable === false
      ? `Levels can be generated only from a level that can be played. ${inspection.findings.at(0)?.message ?? ''}`
      : whyNotGenerate(entry.game, entry.draft, aim);
  if (failure) return show({ phase: 'failed', failure });
  const task = {
    ...{ id, seed: id, aim, game: entry.game.id, document: entry.draft },
    frozen: suggestStore(session).getState().frozen,
    rivals: rivalsOf(session, entry),
    bots: botsStore(session).getState().settings,
  };
  try {
    const lanes = climbLanes(session, entry.game, signal);
    const generation = await generate(task, count, lanes, signal, (soFar) => show({ generation: soFar }));
    show({ generation, phase: 'done' });
  } catch (error) {
    show({ phase: 'failed', failure: messageOf(error) });
  } finally {
    // Climbs that are no longer needed may still be under way.
    if (!signal.aborted) stopGenerating(session);
  }
}

/** Makes files of them, one after another, which follow the open level in its campaign. That level stays open. */
export function keep(session: Session, levels: readonly Generated[]): Promise<void> {
  const store = galleryStore(session);
  const start = openDraft(session);
  const queue = keeping(session);
  const mark = ({ fingerprint }: Generated, kept: Kept | undefined): void => {
    const { [fingerprint]: _earlier, ...others } = store.getState().kept;
    store.setState({ kept: kept ? { ...others, [fingerprint]: kept } : others });
  };
  if (!start) return queue.last;
  for (const level of levels.filter(({ fingerprint }) => !store.getState().kept[fingerprint])) {
    mark(level, { id: null, name: '' });
    queue.last = queue.last.then(async () => {
      const { lastKept = start.id } = store.getState();
      const name = unusedName(session, titleOf(start));
      const after = entryById(session, lastKept) ?? entryById(session, start.id);
      const entry = await insertLevel(
        session,
        { ...level.document, name },
        after,
        start.disk ? start.file : undefined,
      );
      mark(level, entry && { id: entry.id, name });
      if (entry && openDraft(session)?.id === start.id) store.setState({ lastKept: entry.id });
    });
  }
  return queue.last;
}
