import type { z } from 'zod';
import type { BotResults, Bots } from './bots';
import type { CampaignRules } from './campaignRules';
import type { Directing } from './directing';
import type { Cell, Finding } from './finding';
import type { GridSpec } from './grid';
import type { JsonObject } from '../base/json';
import type { Params, Sim } from './sim';
import type { StackSpec } from './stacks';
import type { RealTime } from './ticks';
import type { Twins } from './twins';
import type { Knob } from './knob';

export const ROLES = ['tutorial', 'breather', 'regular', 'checkpoint', 'finale'] as const;
export type Role = (typeof ROLES)[number];

/** What the designer intends a level to be. It steers findings and never changes play. */
export interface Plan {
  readonly role: Role;
  readonly target?: number;
}

/** The one whole-number field that batch balancing turns. More of it makes a level easier. */
export interface Budget {
  readonly field: string;
  readonly label: string;
  readonly min: number;
  readonly max: number;
  /** A smaller budget plays the same games and ends them sooner, so the bot result never falls as it grows. */
  readonly onlyCutsShort?: boolean;
}

/** The solver's figure that tells which of two levels is the harder: the one with more of it. */
export interface Yardstick<Metrics = object> {
  readonly label: string;
  /** The least and the most that it can be, for a level that the solver has won. */
  bounds(metrics: Metrics): readonly [low: number, high: number] | null;
}

/** Reads those of these figures that a game's solver gives. Each is null for a level where it is not known exactly. */
export interface SolverFigures<Metrics = object> {
  /** The moves of the shortest win. */
  shortest?(metrics: Metrics): number | null;
  solutions?(metrics: Metrics): number | null;
  /** The cells of each piece that no solution needs. Only a deep check finds them. */
  unneeded?(metrics: Metrics): readonly (readonly Cell[])[] | null;
}

/** A knob value that a level cannot take. Its message is for the designer. */
export class KnobRefused extends Error {}

/**
 * What the page and the handler know of a game: its format, its labels and how its results are judged. Its rules
 * are in a `PlayableGame`. Generic code asks for a capability and never tests an id.
 * `Level` is immutable plain data that holds the gameplay fields only.
 */
export interface Game<
  Level = unknown,
  S extends Sim = Sim,
  Metrics extends object = object,
  Results extends BotResults = BotResults,
> {
  readonly id: string;
  readonly title: string;
  /** Raised when the rules or the bots change, which makes every stored report stale. */
  readonly version: number;
  /** The number that an earlier release gave to these same rules and bots. What it measured is still fresh. */
  readonly formerVersion?: number;
  /** The numbers of these rules, whatever the bots. Read them with `rulesVersionsOf`. */
  readonly rulesVersions?: readonly number[];
  /** A field that only this game's levels have. It names the game of a file with no `game`. */
  readonly marker?: string;
  /** Why none of its levels can be read: its file is not trusted, or has never loaded. */
  readonly unavailable?: Finding;
  /** The game's fields, in file order. Tolerant reading, typo warnings and the JSON Schema come from it. */
  readonly schema: z.ZodObject;
  readonly grid?: GridSpec;
  /** A board of stacks, in place of a grid. */
  readonly stacks?: StackSpec;
  /** The fields whose entries a diff compares one by one, even if they are plain values. */
  readonly lists?: readonly string[];
  /** It runs by the clock, and its moves are those of `ticks.ts`. */
  readonly realTime?: RealTime;
  readonly knobs: Readonly<Record<string, Knob>>;
  /** The metrics worth a column in a table or a CSV file. A dot in a key reaches into an object. */
  readonly columns: readonly Readonly<{ key: string; label: string; isShare?: boolean }>[];
  readonly bots: Bots<Level, Results>;

  /** The game's fields for a new level. */
  blank(): JsonObject;
  /** Bad input is a returned value: no `level`, and the findings that say why. */
  parse(document: JsonObject): { readonly level?: Level; readonly findings: readonly Finding[] };
  /** All that can change a result, in one spelling, as fields that `parse` accepts. */
  playFields(level: Level): JsonObject;
  /** The level with every default written in, for a game whose defaults an engine cannot know. */
  spellOut?(document: JsonObject): JsonObject;
  /** One line on the metrics, such as "2 of 27 orders win". */
  headline(metrics: Metrics): string;
  /** The solver found a win. If it never does, only a bot's win shows that a level can be won. */
  provesWin(metrics: Metrics): boolean;
  /** The score that the campaign's curve plots; null if the level has none. */
  difficulty(metrics: Metrics): number | null;
  /** The level as played with these knob values. Throws `KnobRefused`. */
  applyKnobs(level: Level, knobs: Params, plan: Plan): Level;
  /** Names of the special pieces and rules that the level uses. */
  mechanics(level: Level): readonly string[];

  /** Whether a deep check can say more than a quick one. */
  readonly hasDeepCheck?: boolean;
  /** Whether its rules have `solve`, `trace` and `edits`, so that the page offers only what a worker can do. */
  readonly hasSolver: boolean;
  readonly hasTraces: boolean;
  readonly hasEdits: boolean;
  /** Set if its rules have `fill`: what that changes, to follow "Searches", such as "the colour pool". */
  readonly fillVaries?: string;
  readonly twins?: Twins<Level>;
  readonly budget?: Budget;
  /** What the what-if map compares, in a game with a solver. Left out, `difficulty`. */
  readonly yardstick?: Yardstick<Metrics>;
  /** What suggestions and the generator may aim for. */
  readonly solverFigures: SolverFigures<Metrics>;
  /** The lab's population and economy. Left out, all profiles play, with no economy. */
  readonly campaign?: CampaignRules<S>;
  readonly directing?: Directing<Level>;
}

/** An attempt records the first, and can be replayed if it has any of them. */
export function rulesVersionsOf({ version, rulesVersions }: Game): readonly number[] {
  return rulesVersions ?? [version];
}

const DEFAULTS = {
  knobs: {},
  columns: [],
  solverFigures: {},
  provesWin: (): boolean => false,
  difficulty: (): null => null,
  applyKnobs: <Level>(level: Level): Level => level,
  mechanics: (): string[] => [],
  hasSolver: false,
  hasTraces: false,
  hasEdits: false,
};

type WithDefaults<Whole> = Omit<Whole, keyof typeof DEFAULTS> & Partial<Whole>;

/** A game states only what it has. */
export function defineGame<
  Level,
  S extends Sim,
  Metrics extends object,
  Results extends BotResults = BotResults,
>(parts: WithDefaults<Game<Level, S, Metrics, Results>>): Game<Level, S, Metrics, Results> {
  return { ...DEFAULTS, ...parts };
}
