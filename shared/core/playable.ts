import type { Job } from '../base/job';
import type { JsonObject } from '../base/json';
import type { Bot, BotResults } from './bots';
import type { Edit, Edits } from './edits';
import type { Fill } from './fill';
import type { Finding } from './finding';
import type { Game, Plan } from './game';
import type { KeyPlay, Notation } from './notation';
import type { Move, Params, Sim } from './sim';
import type { Site } from './sites';
import type { Trace } from './trace';
import type { Keeps, Variations } from './variation';

export interface Checked<Metrics = object> {
  readonly metrics: Metrics;
  readonly findings: readonly Finding[];
}

/** A quick check answers the brush. A deep one may take seconds, and adds to what it says. */
export type Depth = 'quick' | 'deep';

/** Typed as a method, so that a query for one game's levels fits where any game's may stand. */
type Query<Level> = { ask(level: Level, input: unknown): unknown }['ask'];

/** What only a worker or a command runs. */
interface GameRules<Level = unknown, S extends Sim = Sim, Metrics extends object = object> {
  /** Solver and design rules. It runs no bots. */
  check(level: Level, plan: Plan, depth?: Depth): Job<Checked<Metrics>>;
  /** The win that `check` found, for a game whose `solve` might not find it again. */
  lineIn?(metrics: Metrics): readonly Move[] | null;
  createSim(level: Level): S;
  /** For a game whose bots must stop, by throwing, at a move that a person may play through. */
  createBotSim?(level: Level): S;
  readonly notation: Notation<S>;
  /** What `replay` uses in place of a `Sim`. */
  readonly keyPlay?: KeyPlay<Level>;
  /** `settings` are from `bots.population`. */
  createBot(level: Level, settings: Params): Bot<S>;
  /**
   * Moves that win from the position after `played`. Null means that none do, and undefined that the search
   * gave up. Then, or with no `solve`, hints come from a bot. `known` is a win from the start, by `lineIn`.
   */
  solve?(level: Level, played: readonly Move[], known?: readonly Move[]): readonly Move[] | null | undefined;
  /** With `solve`, it lets an export hold each level's winning line. */
  readonly trace?: Trace<S>;
  /** Questions that the game's own views put to a worker. Input and answer are plain data. */
  readonly queries?: Readonly<Record<string, Query<Level>>>;
  /** What suggestions try. */
  edits?(...of: Parameters<Edits<Level>>): Iterable<Edit>;
  /** What the `fill` goal of suggestions searches over. */
  readonly fill?: Fill<Level>;
  /** What the generator searches over, in a game with no `fill`. */
  variations?(document: JsonObject, level: Level, keeps: Keeps | undefined): Variations;
  /** For a board that is neither a grid nor stacks: where `what-if` may put a piece. Throws `UnknownPiece`. */
  sites?(document: JsonObject, piece: string): Site[];
}

export interface PlayableGame<
  Level = unknown,
  S extends Sim = Sim,
  Metrics extends object = object,
  Results extends BotResults = BotResults,
>
  extends Game<Level, S, Metrics, Results>, GameRules<Level, S, Metrics> {}

/** A user's game whose file is broken or not trusted. It has no rules, and each of its levels gets `fault`. */
export interface FaultyGame extends Game {
  readonly fault: Finding;
  /** The metrics of a level that could not be checked. */
  readonly faultMetrics: object;
}

/** A game as a worker or a command has it. */
export type LoadedGame = PlayableGame | FaultyGame;

export function withRules<Level, S extends Sim, Metrics extends object, Results extends BotResults>(
  game: Game<Level, S, Metrics, Results>,
  rules: NoInfer<GameRules<Level, S, Metrics>>,
): PlayableGame<Level, S, Metrics, Results> {
  return { ...game, ...rules };
}

export function hasRules(game: Game): game is PlayableGame {
  return 'createSim' in game;
}

export function botSimOf(game: PlayableGame, level: unknown): Sim {
  return game.createBotSim?.(level) ?? game.createSim(level);
}

export function askGame(game: PlayableGame, level: unknown, name: string, input: unknown): unknown {
  const query = game.queries?.[name];
  if (!query) throw new Error(`${game.title} has no query called "${name}".`);
  return query(level, input);
}
