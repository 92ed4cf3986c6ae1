import { BotRunner, type RecordedAttempt } from '../../../shared/check/botRunner';
import { inspect, type Inspection } from '../../../shared/check/inspect';
import type { LevelRow } from '../../../shared/check/table';
import { buildTraces, type Traces } from '../../../shared/library/traces';
import type { CampaignFile } from '../../../shared/api/protocol';
import type { Tally } from '../../../shared/core/bots';
import type { Progress } from '../../../shared/base/job';
import { replay, startOf, type Attempt, type Frame } from '../../../shared/core/replay';
import { Rng } from '../../../shared/base/rng';
import { messageOf } from '../../../shared/base/text';
import type { Move } from '../../../shared/core/sim';
import { planOf } from '../../../shared/level/envelope';
import { type LoadedCatalogue, gameIn, playableIn } from '../../../shared/core/catalogue';
import { type Depth, type PlayableGame, askGame, botSimOf } from '../../../shared/core/playable';
import { JobRunner, type JobId } from './jobRunner';
import type { LaterServices } from './laterServices';
import type { Subject } from './subject';
import { twinService, type TwinService } from './twinService';

export interface Hint {
  readonly from: 'solver' | 'bot';
  /** Null when there is nothing to suggest: from the solver, that no win is left. */
  readonly move: Move | null;
  /** Why the bot had to stop. */
  readonly problem?: string;
}

interface Loaded {
  readonly game: PlayableGame;
  readonly level: unknown;
  readonly runners: Map<number, BotRunner>;
}

const LEVELS_KEPT = 3;

/** A job gives null if it is cancelled. */
interface LevelService {
  inspect(job: JobId, subject: Subject, depth?: Depth): Promise<Inspection | null>;
  traces(
    job: JobId,
    rows: readonly (Omit<LevelRow, 'game'> & Pick<Subject, 'game'>)[],
    campaigns: readonly CampaignFile[],
  ): Promise<Traces | null>;
  playRuns(job: JobId, subject: Subject, seed: number, from: number, to: number): Promise<Tally[] | null>;
  recordRun(subject: Subject, seed: number, profile: number, run: number): RecordedAttempt[];
  frame(subject: Subject, attempt: Attempt): Frame | null;
  /** `metrics` are the level's, from a check that may have searched further than these do. */
  solve(subject: Subject, played: readonly Move[], metrics?: object): readonly Move[] | null | undefined;
  hint(subject: Subject, attempt: Attempt, metrics?: object): Hint;
  query(subject: Subject, name: string, input: unknown): unknown;
}

/** Everything that a worker does. Arguments and answers are plain data. */
export interface Service extends LevelService, TwinService, LaterServices {
  ping(): true;
  progress(job: JobId): Progress | undefined;
  cancel(job: JobId): void;
}

export function createService(games: LoadedCatalogue): Service {
  const jobs = new JobRunner();
  let later: Promise<LaterServices> | undefined;
  const atOnce: Omit<Service, keyof LaterServices> = {
    ...levelService(games, jobs),
    ...twinService(games, jobs),
    ping: () => true,
    progress: (job) => jobs.progress(job),
    cancel(job) {
      const cancel = (): void => jobs.cancel(job);
      cancel();
      // The job may still be waiting for its code.
      later?.then(cancel, cancel);
    },
  };
  const callLater = async (name: keyof LaterServices, args: unknown[]): Promise<unknown> => {
    later ??= import('./laterServices').then(({ laterServices }) => laterServices(games, jobs));
    const services = await later;
    return (services[name] as (...args: unknown[]) => unknown)(...args);
  };
  return new Proxy(atOnce, {
    get: (known, name: keyof Service) =>
      name in known
        ? known[name as keyof typeof known]
        : (...args: unknown[]) => callLater(name as keyof LaterServices, args),
  }) as Service;
}

function levelService(games: LoadedCatalogue, jobs: JobRunner): LevelService {
  const loaded = new Map<string, Loaded>();

  /** Calls about one level come in bursts, so its parsed form and its bots' buffers are kept. */
  function load(subject: Subject): Loaded {
    const key = JSON.stringify(subject);
    let entry = loaded.get(key);
    if (!entry) {
      const game = playableIn(games, subject.game);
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

  return {
    inspect: (job, { game, document }, depth) => jobs.run(job, inspect(gameIn(games, game), document, depth)),
    traces: (job, rows, campaigns) =>
      jobs.run(
        job,
        buildTraces(
          rows.map((row) => ({ ...row, game: gameIn(games, row.game) })),
          campaigns,
        ),
      ),
    playRuns: (job, subject, seed, from, to) => jobs.run(job, runnerFor(subject, seed).playing(from, to)),
    recordRun: (subject, seed, profile, run) => runnerFor(subject, seed).record(profile, run),

    frame(subject, attempt) {
      const { game, level } = load(subject);
      return replay(game, level, attempt);
    },

    solve(subject, played, metrics) {
      const { game, level } = load(subject);
      const known = metrics && game.lineIn?.(metrics);
      const isShortest = known && known.length === game.solverFigures.shortest?.(metrics);
      return game.solve?.(level, played, isShortest ? known : undefined);
    },

    hint(subject, attempt, metrics) {
      const { game, level } = load(subject);
      const line = game.solve?.(level, attempt.moves, (metrics && game.lineIn?.(metrics)) ?? undefined);
      if (line !== undefined) return { from: 'solver', move: line?.[0] ?? null };
      try {
        return { from: 'bot', move: botsMove(game, level, attempt) };
      } catch (error) {
        // The person's own attempt can go on where a bot's cannot.
        if (!game.createBotSim) throw error;
        return { from: 'bot', move: null, problem: messageOf(error) };
      }
    },

    query(subject, name, input) {
      const { game, level } = load(subject);
      return askGame(game, level, name, input);
    },
  };
}

function botsMove(game: PlayableGame, level: unknown, attempt: Attempt): Move | null {
  const { seed, moves } = attempt;
  const sim = startOf({ ...game, createSim: (of) => botSimOf(game, of) }, level, attempt);
  for (const move of moves) sim.play(move);
  const strongest = game.createBot(level, game.bots.population(seed).at(game.bots.hintsFrom ?? -1)![0]);
  strongest.reset();
  return sim.status === 'playing' ? strongest.choose(sim, new Rng(seed)) : null;
}
