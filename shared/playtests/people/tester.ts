import { digest } from '../../analysis/report';
import type { JsonObject } from '../../core/json';
import type { ImportSummary, Run } from '../../lab/run';
import { rowsOf, tableOf, type Table } from '../../lab/table';
import type { Results, TestLevel } from '../results';
import type { LiveRow } from './liveRows';

/** Everything that a run holds about one person. Its other tables of imported rows are worked out from these. */
export interface Tester extends Omit<Results, 'format' | 'kind'> {
  /** The name of the last file that added to it. */
  readonly file: string;
  /** For a player of a live game: the rows that `events` was made from. */
  readonly rows?: readonly LiveRow[];
}

/** A level that a CSV names, but that is not in the workspace or has changed since, has no fields. */
export function hasDesign({ document }: { readonly document: JsonObject }): boolean {
  return Object.keys(document).length > 0;
}

export function levelKey({ game, file }: Pick<TestLevel, 'game' | 'file'>): string {
  return `${game}:${file.normalize()}`;
}

export function sourceOf({ simulated }: Tester): ImportSummary['source'] {
  return simulated ? 'simulated' : 'human';
}

export function testerKey({ build, tester }: Tester): string {
  return JSON.stringify([build, tester]);
}

/** Testers share their levels, so each form of a level is stored once. */
export function storeTesters(
  testers: readonly Tester[],
  firstId: number,
): Record<'imports' | 'versions', Table> {
  const versions = new Map<string, TestLevel>();
  const ids = new Map<TestLevel, string>();
  const idOf = (level: TestLevel): string => {
    if (!ids.has(level)) ids.set(level, digest(level));
    versions.set(ids.get(level)!, level);
    return ids.get(level)!;
  };
  const imports = tableOf(
    [
      { name: 'player_id', type: 'integer' },
      { name: 'results', type: 'text' },
    ],
    testers.map((one, i) => [firstId + i, JSON.stringify({ ...one, levels: one.levels.map(idOf) })]),
  );
  return {
    imports,
    versions: tableOf(
      [
        { name: 'id', type: 'text' },
        { name: 'level', type: 'text' },
      ],
      [...versions].map(([id, level]) => [id, JSON.stringify(level)]),
    ),
  };
}

/** In the order of their rows in `players`. */
export function testersOf({ imported }: Pick<Run, 'imported'>): Tester[] {
  if (!imported) return [];
  const versions = new Map(
    rowsOf(imported.versions).map(({ id, level }) => [id, JSON.parse(String(level)) as TestLevel]),
  );
  return rowsOf(imported.imports).map(({ results }) => {
    const stored = JSON.parse(String(results)) as Omit<Tester, 'levels'> & { levels: string[] };
    return { ...stored, levels: stored.levels.map((id) => versions.get(id)!) };
  });
}
