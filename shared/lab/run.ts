import { plural } from '../base/text';
import type { Params } from '../core/sim';
import type { FlowBand } from '../directors/flowBand';
import type { Experiment } from './experiment';
import type { LabSettings } from './settings';
import type { ColumnSpec, Table } from './table';

/** `stopped_at_level` is empty for a player who finished, and `ab_group` outside an experiment. */
export const PLAYER_COLUMNS: readonly ColumnSpec[] = [
  { name: 'player_id', type: 'integer' },
  { name: 'source', type: 'text' },
  { name: 'profile', type: 'text' },
  { name: 'ab_group', type: 'text' },
  { name: 'levels_cleared', type: 'integer' },
  { name: 'finished', type: 'integer' },
  { name: 'stopped_at_level', type: 'integer' },
  { name: 'attempts', type: 'integer' },
  { name: 'earned', type: 'integer' },
  { name: 'spent', type: 'integer' },
];

/** `level` and `attempt_no` count from 1. `won` is empty when the outcome is unknown, which is not a loss. */
export const ATTEMPT_COLUMNS: readonly ColumnSpec[] = [
  { name: 'player_id', type: 'integer' },
  { name: 'level', type: 'integer' },
  { name: 'attempt_no', type: 'integer' },
  { name: 'won', type: 'integer' },
  { name: 'progress', type: 'real' },
  { name: 'near_miss', type: 'integer' },
  { name: 'continued', type: 'integer' },
  { name: 'earned', type: 'integer' },
  { name: 'spent', type: 'integer' },
  { name: 'moves', type: 'integer' },
];

/** `file` is as the campaign lists it, and `chapter` is a name. */
export const LEVEL_COLUMNS: readonly ColumnSpec[] = [
  { name: 'level', type: 'integer' },
  { name: 'file', type: 'text' },
  { name: 'name', type: 'text' },
  { name: 'chapter', type: 'text' },
  { name: 'role', type: 'text' },
  { name: 'target', type: 'real' },
  { name: 'difficulty', type: 'real' },
];

export const TABLE_NAMES = ['players', 'attempts', 'levels'] as const;
export type TableName = (typeof TABLE_NAMES)[number];
export type Tables = Readonly<Record<TableName, Table>>;

/** `file` is a path from the workspace. The last three are for a level in a run's record. */
export type PlayedFile = Readonly<{
  file: string;
  fingerprint: string;
  role?: string;
  target?: number;
  endsChapter?: boolean;
}>;

/** Something that the designer should know about a run, such as a level that was left out. */
export type RunNote = Readonly<{
  code: 'unreadable' | 'error' | 'change-refused';
  file: string;
  message: string;
}>;

/** A director beside fixed and random difficulty. `params` are values that were tried in place of the file's. */
export type ComparisonSetup = Readonly<{ file: string; band: FlowBand; params?: Params }>;

/** All that is kept beside a run's tables, as plain JSON. */
export interface RunRecord {
  readonly format: 1;
  /** Of the experiment, or else of the campaign. */
  readonly name: string;
  readonly game: string;
  readonly date: string;
  readonly seed: number;
  /** In an experiment on one level, each of them plays every arm, and has a row for each. */
  readonly players: number;
  /** The campaign's folder, from the workspace. Null for an experiment on one level. */
  readonly campaign: string | null;
  readonly settings: LabSettings;
  /** That of the game's campaign rules. */
  readonly botsVersion?: number;
  /** One for each row of the `levels` table. */
  readonly levels: readonly PlayedFile[];
  /** Files that an experiment's arms played in place of those. */
  readonly variants: readonly PlayedFile[];
  /** Those of an experiment's arms. A run from the first release has no such list, not even an empty one. */
  readonly directors?: readonly PlayedFile[];
  readonly notes: readonly RunNote[];
  /** Its metrics name levels by their numbers in this run. */
  readonly experiment?: Experiment;
  readonly experimentFile?: string;
  /** Each player plays all three arms, and has a row for each. */
  readonly comparison?: ComparisonSetup;
  /** The way from the run's folder to the workspace, unless the run is in that workspace's `runs`. */
  readonly workspace?: string;
  /** Every arm played the control. */
  readonly aa?: true;
  /** What was imported into it. The other fields are about its bots alone, of which there may be none. */
  readonly imported?: ImportSummary;
}

/** `fingerprint` is the level's current one at the last import; null if it was never found. */
export type ImportedLevel = Readonly<{
  game: string;
  file: string;
  fingerprint: string | null;
  name?: string;
  chapter?: string | null;
  role?: string;
  target?: number;
}>;

export interface ImportSummary {
  /** A run never holds both. */
  readonly source: 'human' | 'simulated';
  readonly players: number;
  readonly attempts: number;
  readonly olderAttempts: number;
  /** One for each row of the `levels` table. */
  readonly levels: readonly ImportedLevel[];
  /** Read it with `historyOf`. */
  readonly history?: readonly ImportedBatch[];
}

/** One import: the files that were given together, and added something. */
export type ImportedBatch = Readonly<{ number: number; date: string; files: readonly string[] }>;

/** `levels` starts with the bots' levels. */
export type ImportedTables = Tables & Readonly<Record<'events' | 'answers' | 'imports' | 'versions', Table>>;

export interface Run {
  readonly record: RunRecord;
  /** The bots' rows alone. */
  readonly tables: Tables;
  readonly imported?: ImportedTables;
}

export function countImported({ source, players }: Pick<ImportSummary, 'source' | 'players'>): string {
  return source === 'simulated' ? plural(players, 'simulated tester') : plural(players, 'person', 'people');
}

/** It holds imported results beside its bots. */
export function isMixed(record: RunRecord | null | undefined): boolean {
  return record?.imported !== undefined && record.players > 0;
}
