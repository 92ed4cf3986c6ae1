import type { ImportedTables, Run, RunRecord, Tables } from '../run';
import { concatTables, type Table } from '../table';

/** In a run's files, imported rows follow the bots'. In memory they stand apart, so that no view can mix them. */

/** Tables that only a run with imported results has. */
export const IMPORTED_TABLES = ['events', 'answers'] as const;
/** The results as they were read. They are in the database alone. */
export const SOURCE_TABLES = ['imports', 'versions'] as const;

export function joinedTables({ tables, imported }: Run): Tables {
  if (!imported) return tables;
  // With no bots there is nothing to join, and a copy of a large import is dear.
  const joined = (name: 'players' | 'attempts'): Table =>
    tables.players.length === 0 ? imported[name] : concatTables([tables[name], imported[name]]);
  return {
    players: joined('players'),
    attempts: joined('attempts'),
    levels: imported.levels,
  };
}

/** The tables that a run is about: its bots' or, when it has none, the imported ones. */
export function mainTables(run: Run): Tables {
  return run.imported && run.tables.players.length === 0 ? joinedTables(run) : run.tables;
}

export function splitRun(record: RunRecord, stored: ImportedTables): Run {
  const { players, attempts, levels } = stored;
  const counts = record.imported!;
  const [bots, played] = [players.length - counts.players, attempts.length - counts.attempts];
  return {
    record,
    tables: {
      players: rowsBetween(players, 0, bots),
      attempts: rowsBetween(attempts, 0, played),
      levels: rowsBetween(levels, 0, record.levels.length),
    },
    imported: {
      ...stored,
      players: rowsBetween(players, bots, players.length),
      attempts: rowsBetween(attempts, played, attempts.length),
    },
  };
}

/** Keeps only the labels that those rows use, since views offer a column's labels as choices. */
function rowsBetween({ columns }: Table, from: number, to: number): Table {
  return {
    length: to - from,
    columns: columns.map((column) => {
      const values = column.values.slice(from, to);
      if (!column.labels) return { ...column, values };
      const codes = new Map<number, number>();
      values.forEach((code, row) => {
        if (Number.isNaN(code)) return;
        if (!codes.has(code)) codes.set(code, codes.size);
        values[row] = codes.get(code)!;
      });
      return { ...column, values, labels: [...codes.keys()].map((code) => column.labels![code]) };
    }),
  };
}
