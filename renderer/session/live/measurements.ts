import { measure } from '../../../shared/check/measure';
import { fingerprint } from '../../../shared/check/report';
import type { BotResults } from '../../../shared/core/bots';
import type { Game } from '../../../shared/core/game';
import { canonicalJson } from '../../../shared/base/json';
import type { Params } from '../../../shared/core/sim';
import { botLanes, type LaneChoice } from '../workers/pool';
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

interface Watcher extends LaneChoice {
  readonly onProgress?: (measurement: Measurement) => void;
}

const MEASUREMENTS_KEPT = 100;

const finishedOf = perSession(() => new Map<string, Measurement>());

export function measurementKey(print: string, { runs, seed, knobs = {} }: BotSettings): string {
  return `${print} ${runs} ${seed} ${canonicalJson(knobs)}`;
}

/** Runs the bots on all the workers. Finished measurements are remembered, so undo and save reuse them. */
export async function measureLevel(
  session: Session,
  game: Game,
  level: unknown,
  { runs, seed, knobs }: BotSettings,
  { onProgress, signal, borrowsCore }: Watcher = {},
): Promise<Measurement | null> {
  const finished = finishedOf(session);
  const heading = { runs, seed, knobs, fingerprint: fingerprint(game, level), version: game.version };
  const key = measurementKey(heading.fingerprint, heading);
  const known = finished.get(key);
  if (known) return known;
  const results = await measure(game, level, {
    runs,
    lanes: botLanes(session, game, { game: game.id, document: game.playFields(level), knobs }, seed, {
      signal,
      borrowsCore,
    }),
    onProgress: (partial, done) => onProgress?.({ ...heading, results: partial, done }),
    signal,
  });
  if (!results) return null;
  if (finished.size >= MEASUREMENTS_KEPT) finished.delete(finished.keys().next().value!);
  finished.set(key, { ...heading, results, done: runs });
  return finished.get(key)!;
}
