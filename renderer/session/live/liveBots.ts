import { delay } from 'es-toolkit';
import { DEFAULT_RUNS, DEFAULT_SEED, usualRunsOf } from '../../../shared/check/report';
import type { Game } from '../../../shared/core/game';
import { messageOf } from '../../../shared/base/text';
import { isUnsaved, type EditableEntry } from '../documents/entry';
import { measureLevel, measurementKey, type BotSettings, type Measurement } from './measurements';
import { openDraft, workspaceStore } from '../documents/workspace';
import { Newest } from '../newest';
import { perSession, sessionStore, storeHook, type Session } from '../session';

/** Edits that come faster than this are a stroke, and until it pauses the cores are better spent on painting. */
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

interface Followed {
  openId?: number;
  /** The key of the measurement that was last begun. */
  wanted?: string;
  /** The game of the last open level. */
  game?: Game;
  /** When a measurement was last wanted. */
  wantedAt?: number;
  /** Settles once the workers have let go of the last one. */
  playing?: Promise<unknown>;
}

const followedOf = perSession((): Followed => ({}));
const measuring = perSession(() => new Newest());

export function followWithBots(session: Session): void {
  workspaceStore(session).subscribe(() => follow(session));
}

/** Runs that the designer has left at the usual number are each game's own usual number. */
export function botSettingsFor(session: Session, game: Game | null): BotSettings {
  const { settings } = botsStore(session).getState();
  const [from, to] = [usualRunsOf(followedOf(session).game), usualRunsOf(game)];
  return settings.runs === from && from !== to ? { ...settings, runs: to } : settings;
}

function follow(session: Session): void {
  const followed = followedOf(session);
  const entry = openDraft(session);
  if (entry && entry.game !== followed.game) {
    botsStore(session).setState({ settings: botSettingsFor(session, entry.game) });
    followed.game = entry.game;
  }
  if (entry?.id !== followed.openId) botsStore(session).setState({ latest: undefined });
  const inspection = entry?.checked?.draft === entry?.draft ? entry?.checked?.inspection : undefined;
  const print = inspection?.playable ? inspection.fingerprint : null;
  const key = print === null ? undefined : measurementKey(print, botsStore(session).getState().settings);
  if (key === followed.wanted && entry?.id === followed.openId) return;
  [followed.wanted, followed.openId] = [key, entry?.id];
  const signal = measuring(session).next();
  if (entry && print !== null) void run(session, entry, print, signal);
  else botsStore(session).setState({ phase: 'idle' });
}

async function run(
  session: Session,
  entry: EditableEntry,
  print: string,
  signal: AbortSignal,
): Promise<void> {
  const { game, draft, reports } = entry;
  const { settings } = botsStore(session).getState();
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
  const followed = followedOf(session);
  const isMidStroke = performance.now() - (followed.wantedAt ?? -Infinity) < QUIET_MS;
  followed.wantedAt = performance.now();
  // Even with no wait, the frame that shows the edit comes first.
  await delay(isMidStroke ? QUIET_MS : 0);
  // A large level's first run is slow and cannot be cut short, so a queue of them would grow.
  await followed.playing;
  if (signal.aborted) return;
  let shownAt = -Infinity;
  const onProgress = (latest: Measurement): void => {
    if (signal.aborted || performance.now() - shownAt < REDRAW_MS) return;
    shownAt = performance.now();
    botsStore(session).setState({ latest });
  };
  try {
    const measured = measureLevel(session, game, game.parse(draft).level, settings, {
      onProgress,
      signal,
      // A window that is only read starts no further worker.
      borrowsCore: isUnsaved(entry),
    });
    followed.playing = Promise.allSettled([measured]);
    const latest = await measured;
    if (latest && !signal.aborted) botsStore(session).setState({ latest, phase: 'idle' });
  } catch (error) {
    if (!signal.aborted) botsStore(session).setState({ phase: 'failed', failure: messageOf(error) });
  }
}

export function stopBots(session: Session): void {
  measuring(session).abort();
  botsStore(session).setState({ phase: 'stopped' });
}

export function restartBots(session: Session, settings: Partial<BotSettings> = {}): void {
  botsStore(session).setState((state) => ({ settings: { ...state.settings, ...settings } }));
  followedOf(session).wanted = undefined;
  follow(session);
}

export function setReference(session: Session, id: number, reference: Measurement | undefined): void {
  botsStore(session).setState(({ references }) => ({ references: { ...references, [id]: reference } }));
}
