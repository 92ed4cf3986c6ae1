import type { PlayerFilter } from '../players';
import type { Tables } from '../run';
import { continues, economy, type ChapterEconomy, type ContinueBand } from './economy';
import { difficultyFit, walls, type DifficultyFit, type Wall } from './findings';
import { funnel, overview, valuesOf, type FunnelRow, type Overview } from './funnel';

/** Every view of one set of players. */
export interface Figures {
  readonly overview: Overview;
  readonly funnel: readonly FunnelRow[];
  readonly walls: readonly Wall[];
  readonly economy: readonly ChapterEconomy[];
  readonly continues: readonly ContinueBand[];
  readonly fit: DifficultyFit;
}

export interface RunFigures {
  readonly all: Figures;
  readonly profiles: ReadonlyMap<string, Figures>;
  /** By an experiment's arm. */
  readonly groups: ReadonlyMap<string, Figures>;
}

/** It walks the attempts many times, so it belongs in a worker. */
export function figuresOf(tables: Tables): RunFigures {
  const of = (filter: PlayerFilter): Figures => ({
    overview: overview(tables, filter),
    funnel: funnel(tables, filter),
    walls: walls(tables, filter),
    economy: economy(tables, filter),
    continues: continues(tables, filter),
    fit: difficultyFit(tables, filter),
  });
  return {
    all: of({}),
    profiles: new Map(valuesOf(tables, 'profile').map((profile) => [profile, of({ profile })])),
    groups: new Map(valuesOf(tables, 'ab_group').map((group) => [group, of({ group })])),
  };
}
