import type { z } from 'zod';
import type { Bots } from './bots';
import type { CampaignRules } from './campaignRules';
import type { Directing } from './directing';
import type { Edit, Edits } from './edits';
import type { Fill } from './fill';
import type { Finding } from './finding';
import type { GridSpec } from './grid';
import type { Job } from '../base/job';
import type { JsonObject } from '../base/json';
import type { Move, Params, Sim } from './sim';
import type { StackSpec } from './stacks';
import type { Trace } from './trace';
import type { Twins } from './twins';

export const ROLES = ['tutorial', 'breather', 'regular', 'checkpoint', 'finale'] as const;
export type Role = (typeof ROLES)[number];

/** What the designer intends a level to be. It steers findings and never changes play. */
export interface Plan {
  readonly role: Role;
  readonly target?: number;
}

export interface Knob {
  readonly label: string;
  readonly min: number;
  readonly max: number;
  readonly step: number;
  readonly default: number;
  /** It stands in for a value that each level has, so even its default may change a level. */
  readonly replacesOwn?: boolean;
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

export interface Checked<Metrics = object> {
  readonly metrics: Metrics;
  readonly findings: readonly Finding[];
}

/** A knob value that a level cannot take. Its message is for the designer. */
export class KnobRefused extends Error {}

/**
 * Everything that Levelwright knows about a game. Generic code asks for a capability and never tests an id.
 * `Level` is immutable plain data that holds the gameplay fields only.
 */
export interface Game<Level = unknown, S extends Sim = Sim, Metrics extends object = object> {
  readonly id: string;
  readonly title: string;
  /** Raised when the rules or the bots change, which makes every stored report stale. */
  readonly version: number;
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
  readonly knobs: Readonly<Record<string, Knob>>;
  /** The metrics worth a column in a table or a CSV file. A dot in a key reaches into an object. */
  readonly columns: readonly Readonly<{ key: string; label: string }>[];
  readonly bots: Bots<Level, S>;

  /** The game's fields for a new level. */
  blank(): JsonObject;
  /** Bad input is a returned value: no `level`, and the findings that say why. */
  parse(document: JsonObject): { readonly level?: Level; readonly findings: readonly Finding[] };
  /** All that can change a result, in one spelling, as fields that `parse` accepts. */
  playFields(level: Level): JsonObject;
  /** The level with every default written in, for a game whose defaults an engine cannot know. */
  spellOut?(document: JsonObject): JsonObject;
  /** Solver and design rules. It runs no bots. */
  check(level: Level, plan: Plan): Job<Checked<Metrics>>;
  /** One line on the metrics, such as "2 of 27 orders win". */
  headline(metrics: Metrics): string;
  /** The solver found a win. Left out, only a bot's win shows that a level can be won. */
  provesWin?(metrics: Metrics): boolean;
  /** The score that the campaign's curve plots; null if the level has none. */
  difficulty(metrics: Metrics): number | null;
  /** The level as played with these knob values. Throws `KnobRefused`. */
  applyKnobs(level: Level, knobs: Params, plan: Plan): Level;
  createSim(level: Level): S;
  /** Names of the special pieces and rules that the level uses. */
  mechanics(level: Level): readonly string[];

  /**
   * Moves that win from the position after `played`. Null means that none do, and undefined that the search
   * gave up. Then, or with no `solve`, hints come from a bot.
   */
  solve?(level: Level, played: readonly Move[]): readonly Move[] | null | undefined;
  /** With `solve`, it lets an export hold each level's winning line. */
  readonly trace?: Trace<S>;
  /** Questions that the game's own views put to a worker. Input and answer are plain data. */
  readonly queries?: Readonly<Record<string, (level: never, input: never) => unknown>>;
  readonly twins?: Twins<Level>;
  /** What suggestions try. */
  edits?(...of: Parameters<Edits<Level>>): Iterable<Edit>;
  /** What the `fill` goal of suggestions searches over. */
  readonly fill?: Fill<Level>;
  readonly budget?: Budget;
  /** The lab's population and economy. Left out, all profiles play, with no economy. */
  readonly campaign?: CampaignRules<S>;
  readonly directing?: Directing<Level>;
}
