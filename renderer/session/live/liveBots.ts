import { create } from 'zustand';
import { DEFAULT_RUNS, DEFAULT_SEED } from '../../../shared/check/report';
import { messageOf } from '../../../shared/base/text';
import type { EditableEntry } from '../documents/entry';
import { measureLevel, measurementKey, type BotSettings, type Measurement } from './measurements';
import { openDraft, useWorkspace } from '../documents/workspace';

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

export const useBots = create<BotsState>(() => ({
  settings: { runs: DEFAULT_RUNS, seed: DEFAULT_SEED },
  phase: 'idle',
  references: {},
}));

let openId: number | undefined;
let wanted: string | undefined;
/** Raised to cancel: a run goes on only while this is the number that it started with. */
let turn = 0;

export function followWithBots(): void {
  useWorkspace.subscribe(follow);
}

function follow(): void {
  const entry = openDraft();
  if (entry?.id !== openId) useBots.setState({ latest: undefined });
  const inspection = entry?.checked?.draft === entry?.draft ? entry?.checked?.inspection : undefined;
  const print = inspection?.playable ? inspection.fingerprint : null;
  const key = print === null ? undefined : measurementKey(print, useBots.getState().settings);
  if (key === wanted && entry?.id === openId) return;
  [wanted, openId] = [key, entry?.id];
  turn++;
  if (entry && print !== null) void run(entry, print, turn);
  else useBots.setState({ phase: 'idle' });
}

async function run({ game, draft, reports }: EditableEntry, print: string, mine: number): Promise<void> {
  const { settings } = useBots.getState();
  const cancelled = (): boolean => mine !== turn;
  const report = reports[print];
  if (report?.runs === settings.runs && report.seed === settings.seed) {
    const latest = {
      ...settings,
      fingerprint: print,
      version: game.version,
      results: report,
      done: report.runs,
    };
    return useBots.setState({ latest, phase: 'idle' });
  }
  useBots.setState({ phase: 'running' });
  await new Promise((resolve) => setTimeout(resolve, QUIET_MS));
  if (cancelled()) return;
  let shownAt = -Infinity;
  const onProgress = (latest: Measurement): void => {
    if (cancelled() || performance.now() - shownAt < REDRAW_MS) return;
    shownAt = performance.now();
    useBots.setState({ latest });
  };
  try {
    const latest = await measureLevel(game, game.parse(draft).level, settings, { onProgress, cancelled });
    if (latest && !cancelled()) useBots.setState({ latest, phase: 'idle' });
  } catch (error) {
    if (!cancelled()) useBots.setState({ phase: 'failed', failure: messageOf(error) });
  }
}

export function stopBots(): void {
  turn++;
  useBots.setState({ phase: 'stopped' });
}

export function restartBots(settings: Partial<BotSettings> = {}): void {
  useBots.setState((state) => ({ settings: { ...state.settings, ...settings } }));
  wanted = undefined;
  follow();
}

export function setReference(id: number, reference: Measurement | undefined): void {
  useBots.setState(({ references }) => ({ references: { ...references, [id]: reference } }));
}
