import { DEFAULT_RUNS, DEFAULT_SEED } from '../../../shared/check/report';
import { messageOf } from '../../../shared/base/text';
import type { EditableEntry } from '../documents/entry';
import { measureLevel, measurementKey, type BotSettings, type Measurement } from './measurements';
import { openDraft, workspaceStore } from '../documents/workspace';
import { perSession, sessionStore, storeHook, type Session } from '../session';

/** Mid-stroke, the next edit usually comes sooner than this, and the cores are better spent on painting. */
const QUIET_MS = 80;
const REDRAW_MS = 80;

interface BotsState {
  readonly settings: BotSettings;
  /** The open level's latest figures. They are outdated when their fingerprint is not the draft's. */
  readonly latest?: Measurement;
  readonly phase: 'idle' | 'running' | 'stopped' | 'failed';
  readonly failure?: string;
  /** Pinned measurements, by level id. */
  readonly references: Readonly<Record<number, Measurement | undefined>>;
}

export const botsStore = sessionStore<BotsState>(() => ({
  settings: { runs: DEFAULT_RUNS, seed: DEFAULT_SEED },
  phase: 'idle',
  references: {},
}));
export const useBots = storeHook(botsStore);

interface OwnState {
  openId?: number;
  wanted?: string;
  /** Raised to cancel: a run goes on only while this is the number that it started with. */
  turn: number;
}

const ownState = perSession((): OwnState => ({ turn: 0 }));

export function followWithBots(session: Session): void {
  workspaceStore(session).subscribe(() => follow(session));
}

function follow(session: Session): void {
  const own = ownState(session);
  const entry = openDraft(session);
  if (entry?.id !== own.openId) botsStore(session).setState({ latest: undefined });
  const inspection = entry?.checked?.draft === entry?.draft ? entry?.checked?.inspection : undefined;
  const print = inspection?.playable ? inspection.fingerprint : null;
  const key = print === null ? undefined : measurementKey(print, botsStore(session).getState().settings);
  if (key === own.wanted && entry?.id === own.openId) return;
  [own.wanted, own.openId] = [key, entry?.id];
  own.turn++;
  if (entry && print !== null) void run(session, entry, print, own.turn);
  else botsStore(session).setState({ phase: 'idle' });
}

async function run(
  session: Session,
  { game, draft, reports }: EditableEntry,
  print: string,
  mine: number,
): Promise<void> {
  const own = ownState(session);
  const { settings } = botsStore(session).getState();
  const cancelled = (): boolean => mine !== own.turn;
  const report = reports[print];
  if (report?.runs === settings.runs && report.seed === settings.seed) {
    const latest = {
      ...settings,
      fingerprint: print,
      version: game.version,
      results: report,
      done: report.runs,
    };
    return botsStore(session).setState({ latest, phase: 'idle' });
  }
  botsStore(session).setState({ phase: 'running' });
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  if (cancelled()) return;
  let shownAt = -Infinity;
  const onProgress = (latest: Measurement): void => {
    if (cancelled() || performance.now() - shownAt < REDRAW_MS) return;
    shownAt = performance.now();
    botsStore(session).setState({ latest });
  };
  try {
    const latest = await measureLevel(session, game, game.parse(draft).level, settings, {
      onProgress,
      cancelled,
    });
    if (latest && !cancelled()) botsStore(session).setState({ latest, phase: 'idle' });
  } catch (error) {
    if (!cancelled()) botsStore(session).setState({ phase: 'failed', failure: messageOf(error) });
  }
}

export function stopBots(session: Session): void {
  const own = ownState(session);
  own.turn++;
  botsStore(session).setState({ phase: 'stopped' });
}

export function restartBots(session: Session, settings: Partial<BotSettings> = {}): void {
  const own = ownState(session);
  botsStore(session).setState((state) => ({ settings: { ...state.settings, ...settings } }));
  own.wanted = undefined;
  follow(session);
}

export function setReference(session: Session, id: number, reference: Measurement | undefined): void {
  botsStore(session).setState(({ references }) => ({ references: { ...references, [id]: reference } }));
}
