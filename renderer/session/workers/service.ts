import { BotRunner, type RecordedAttempt } from '../../../shared/check/botRunner';
import { inspect, type Inspection } from '../../../shared/check/inspect';
import type { LevelRow } from '../../../shared/check/table';
import { buildTraces, type Traces } from '../../../shared/library/traces';
import type { CampaignFile } from '../../../shared/api/protocol';
import type { Tally } from '../../../shared/core/bots';
import type { Game } from '../../../shared/core/game';
import type { Progress } from '../../../shared/base/job';
import type { JsonObject } from '../../../shared/base/json';
import { replay, startOf, type Attempt, type Frame } from '../../../shared/core/replay';
import { Rng } from '../../../shared/base/rng';
import type { Move, Params } from '../../../shared/core/sim';
import { GAMES } from '../../../shared/games/registry';
import { planOf } from '../../../shared/level/envelope';
import { directorService } from './directorService';
import { jobs } from './jobRunner';
import { labService } from './labService';
import { suggestService } from './suggestService';
import { twinService } from './twinService';

/** A level as it crosses to a worker. */
export interface Subject {
  readonly game: string;
  readonly document: JsonObject;
  readonly knobs?: Params;
}

export interface Hint {
  readonly from: 'solver' | 'bot';
  /** Null when there is nothing to suggest: from the solver, that no win is left. */
  readonly move: Move | null;
}

interface Loaded {
  readonly game: Game;
  readonly level: unknown;
  readonly runners: Map<number, BotRunner>;
}

const LEVELS_KEPT = 3;
const loaded = new Map<string, Loaded>();

function gameOf({ game }: Pick<Subject, 'game'>): Game {
  const found = GAMES.find(({ id }) => id === game);
  if (!found) throw new Error(`There is no game called "${game}".`);
  return found;
}

/** Calls about one level come in bursts, so its parsed form and its bots' buffers are kept. */
function load(subject: Subject): Loaded {
  const key = JSON.stringify(subject);
  let entry = loaded.get(key);
  if (!entry) {
    const game = gameOf(subject);
    const { level, findings } = game.parse(subject.document);
    if (level === undefined) throw new Error(findings[0].message);
    const played = subject.knobs ? game.applyKnobs(level, subject.knobs, planOf(subject.document)) : level;
    entry = { game, level: played, runners: new Map() };
    if (loaded.size >= LEVELS_KEPT) loaded.delete(loaded.keys().next().value!);
    loaded.set(key, entry);
  }
  return entry;
}

function runnerFor(subject: Subject, seed: number): BotRunner {
  const { game, level, runners } = load(subject);
  if (!runners.has(seed)) runners.set(seed, new BotRunner(game, level, seed));
  return runners.get(seed)!;
}

/** Everything that a worker does. Arguments and answers are plain data. */
export const service = {
  ...twinService,
  ...suggestService,
  ...labService,
  ...directorService,
  ping: (): true => true,

  /** Null if `cancel` is called with the same ticket first. */
  inspect: (ticket: number, subject: Subject): Promise<Inspection | null> =>
    jobs.run(ticket, inspect(gameOf(subject), subject.document)),
  progress: (ticket: number): Progress | undefined => jobs.progress(ticket),
  cancel: (ticket: number): void => jobs.cancel(ticket),

  traces: (
    ticket: number,
    rows: readonly (Omit<LevelRow, 'game'> & Pick<Subject, 'game'>)[],
    campaigns: readonly CampaignFile[],
  ): Promise<Traces | null> =>
    jobs.run(
      ticket,
      buildTraces(
        rows.map((row) => ({ ...row, game: gameOf(row) })),
        campaigns,
      ),
    ),

  playRuns: (subject: Subject, seed: number, from: number, to: number): Tally[] =>
    runnerFor(subject, seed).play(from, to),
  recordRun: (subject: Subject, seed: number, profile: number, run: number): RecordedAttempt[] =>
    runnerFor(subject, seed).record(profile, run),

  frame(subject: Subject, attempt: Attempt): Frame | null {
    const { game, level } = load(subject);
    return replay(game, level, attempt);
  },

  solve(subject: Subject, played: readonly Move[]): readonly Move[] | null | undefined {
    const { game, level } = load(subject);
    return game.solve?.(level, played);
  },

  hint(subject: Subject, attempt: Attempt): Hint {
    const { seed, moves } = attempt;
    const { game, level } = load(subject);
    const line = game.solve?.(level, moves);
    if (line !== undefined) return { from: 'solver', move: line?.[0] ?? null };
    const sim = startOf(game, level, attempt);
    for (const move of moves) sim.play(move);
    const strongest = game.bots.create(level, game.bots.population(seed).at(-1)![0]);
    strongest.reset();
    return { from: 'bot', move: sim.status === 'playing' ? strongest.choose(sim, new Rng(seed)) : null };
  },

  query(subject: Subject, name: string, input: unknown): unknown {
    const { game, level } = load(subject);
    const query = game.queries?.[name];
    if (!query) throw new Error(`${game.title} has no query called "${name}".`);
    return query(level as never, input as never);
  },
};

export type Service = typeof service;
