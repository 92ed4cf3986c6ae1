import { measure } from '../../../shared/check/measure';
import { fingerprint } from '../../../shared/check/report';
import type { BotResults } from '../../../shared/core/bots';
import type { Game } from '../../../shared/core/game';
import { canonicalJson } from '../../../shared/base/json';
import type { Params } from '../../../shared/core/sim';
import { botLanes } from '../workers/pool';
import { perSession, type Session } from '../session';

export interface BotSettings {
  readonly runs: number;
  readonly seed: number;
  readonly knobs?: Params;
}

export interface Measurement extends BotSettings {
  readonly fingerprint: string;
  /** The version of the game's rules and bots. */
  readonly version: number;
  readonly results: BotResults;
  /** Runs per profile so far. */
  readonly done: number;
}

interface Watcher {
  readonly onProgress?: (measurement: Measurement) => void;
  readonly cancelled?: () => boolean;
}

const MEASUREMENTS_KEPT = 100;

interface OwnState {
  readonly finished: Map<string, Measurement>;
}

const ownState = perSession((): OwnState => ({ finished: new Map() }));

export function measurementKey(print: string, { runs, seed, knobs = {} }: BotSettings): string {
  return `${print} ${runs} ${seed} ${canonicalJson(knobs)}`;
}

/** Runs the bots on all the workers. Finished measurements are remembered, so undo and save reuse them. */
export async function measureLevel(
  session: Session,
  game: Game,
  level: unknown,
  { runs, seed, knobs }: BotSettings,
  { onProgress, cancelled }: Watcher = {},
): Promise<Measurement | null> {
  const own = ownState(session);
  const heading = { runs, seed, knobs, fingerprint: fingerprint(game, level), version: game.version };
  const key = measurementKey(heading.fingerprint, heading);
  const known = own.finished.get(key);
  if (known) return known;
  const results = await measure(game, level, {
    runs,
    lanes: botLanes(session, { game: game.id, document: game.playFields(level), knobs }, seed),
    onProgress: (partial, done) => onProgress?.({ ...heading, results: partial, done }),
    cancelled,
  });
  if (!results) return null;
  if (own.finished.size >= MEASUREMENTS_KEPT) own.finished.delete(own.finished.keys().next().value!);
  own.finished.set(key, { ...heading, results, done: runs });
  return own.finished.get(key)!;
}
