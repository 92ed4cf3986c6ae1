import { sameJson } from '../../core/json';
import { listWords, plural } from '../../core/text';
import {
  ATTEMPT_COLUMNS,
  countImported,
  LabRefused,
  LEVEL_COLUMNS,
  PLAYER_COLUMNS,
  type ImportedLevel,
  type Run,
} from '../../lab/run';
import { numbersOf, tableOf } from '../../lab/table';
import { planOf } from '../../level/envelope';
import { FORMAT } from '../../level/format';
import { attemptsOf } from '../attempts';
import type { KnownLevel } from './knownLevels';
import { withLiveRows } from './liveRows';
import { readReturned } from './readReturned';
import { importedTables, isOlder } from './tables';
import { hasDesign, levelKey, sourceOf, testerKey, testersOf, type Tester } from './tester';

export type Incoming = { readonly file: string } & (
  { readonly bytes: Uint8Array } | { readonly problem: string }
);

export interface FileReport {
  readonly file: string;
  readonly status: 'imported' | 'duplicate' | 'refused';
  /** What the file added. */
  readonly players: number;
  readonly attempts: number;
  readonly events: number;
  readonly message: string;
  readonly warnings: readonly string[];
}

export interface ImportOptions {
  /** The workspace's levels: what a CSV's rows name, and what "older" is measured against. */
  readonly known: readonly KnownLevel[];
  /** For a CSV that names no game. Left out, the run's. */
  readonly game?: string;
  /** For a new run. */
  readonly date: string;
}

export interface Imported {
  /** Null when nothing has ever been imported. */
  readonly run: Run | null;
  readonly reports: readonly FileReport[];
}

const NOTHING = { players: 0, attempts: 0, events: 0, warnings: [] };

/** Each file is taken whole or not at all. `earlier` is left as it is. */
export function importResults(
  earlier: Run | null,
  files: readonly Incoming[],
  options: ImportOptions,
): Imported {
  const testers = new Map(testersOf(earlier ?? {}).map((one) => [testerKey(one), one]));
  const context = { known: options.known, game: options.game ?? (earlier?.record.game || undefined) };
  const brought = new Map<string, Tester[]>();
  const reports = files.map(({ file, ...content }): FileReport => {
    try {
      if ('problem' in content) throw new LabRefused(content.problem);
      const read = readReturned(file.split(/[\\/]/).at(-1)!, content.bytes, context);
      const added = addTesters(testers, read.testers);
      if (added.events === 0)
        return {
          file,
          status: 'duplicate',
          ...NOTHING,
          message: 'It was imported before, so nothing was added.',
        };
      brought.set(file, read.testers);
      const who = countImported({ ...added, source: sourceOf(read.testers[0]) });
      const what = `${plural(added.attempts, 'attempt')} and ${plural(added.events, 'event')}`;
      const message =
        added.players === 0 ? `Added ${what} to what was imported before.` : `Added ${who}, with ${what}.`;
      return { file, status: 'imported', ...added, message, warnings: read.warnings };
    } catch (error) {
      if (!(error instanceof LabRefused)) throw error;
      return { file, status: 'refused', ...NOTHING, message: error.message };
    }
  });
  if (testers.size === 0) return { run: null, reports };
  const all = [...testers.values()];
  const base = earlier ?? emptyRun(all[0], options.date);
  const levels = levelsOf(base, all, options.known);
  const imported = importedTables(base, all, levels);
  const summary = {
    source: sourceOf(all[0]),
    players: all.length,
    attempts: imported.attempts.length,
    olderAttempts: numbersOf(imported.attempts, 'older_version').filter((older) => older === 1).length,
    levels,
  };
  return {
    run: { record: { ...base.record, imported: summary }, tables: base.tables, imported },
    reports: reports.map((report) =>
      report.status === 'imported'
        ? {
            ...report,
            warnings: [
              ...report.warnings,
              ...versionWarnings(brought.get(report.file)!, levels, options.known),
            ],
          }
        : report,
    ),
  };
}

function addTesters(
  testers: Map<string, Tester>,
  read: readonly Tester[],
): Record<'players' | 'attempts' | 'events', number> {
  const [first = read[0]] = testers.values();
  if (read.some(({ simulated = false }) => simulated !== (first.simulated ?? false))) {
    throw new LabRefused(
      first.simulated
        ? 'It has people’s results, which never share a run with simulated ones. Import it into another run.'
        : 'It has simulated results, which never share a run with people’s. Import it into another run.',
    );
  }
  const added = { players: 0, attempts: 0, events: 0 };
  const pairs = read.map((later) => {
    const earlier = testers.get(testerKey(later));
    return { earlier, merged: earlier ? merge(earlier, later) : later };
  });
  for (const { earlier, merged } of pairs) {
    const count = (one?: Tester): number => (one?.rows ?? one?.events)?.length ?? 0;
    if (count(merged) === count(earlier)) continue;
    if (!earlier) added.players++;
    added.events += count(merged) - count(earlier);
    added.attempts += attemptsOf(merged.events).length - attemptsOf(earlier?.events ?? []).length;
    testers.set(testerKey(merged), merged);
  }
  return added;
}

function merge(earlier: Tester, later: Tester): Tester {
  if (earlier.rows && later.rows) return withLiveRows(earlier, later);
  const clash = later.events.find(
    (event, i) => i < earlier.events.length && !sameJson(event, earlier.events[i]),
  );
  if (!clash) return later.events.length > earlier.events.length ? later : earlier;
  throw new LabRefused(
    `It is from the same tester as ${earlier.file}, but differs from event ${clash.id} on. The earlier import is kept.`,
  );
}

function emptyRun({ title, levels }: Tester, date: string): Run {
  return {
    record: {
      ...{
        format: FORMAT,
        name: title,
        game: levels.at(0)?.game ?? '',
        date,
        seed: 0,
        players: 0,
        campaign: null,
      },
      settings: { population: { shares: {}, patience: null }, economy: {} },
      ...{ levels: [], variants: [], notes: [] },
    },
    tables: {
      players: tableOf(PLAYER_COLUMNS, []),
      attempts: tableOf(ATTEMPT_COLUMNS, []),
      levels: tableOf(LEVEL_COLUMNS, []),
    },
  };
}

/**
 * A level keeps its number for good. Its current version is the workspace's; failing that the one that it had at
 * the last import, or that the run's bots played.
 */
function levelsOf(
  { record }: Run,
  testers: readonly Tester[],
  known: readonly KnownLevel[],
): ImportedLevel[] {
  const listed = record.imported?.levels ?? record.levels.map((level) => ({ ...level, game: record.game }));
  const levels = new Map<string, ImportedLevel>(listed.map((level) => [levelKey(level), level]));
  const fresh = testers.flatMap((tester) => tester.levels).filter((level) => !levels.has(levelKey(level)));
  // A live game's rows come in any order.
  if (testers.some(({ rows }) => rows))
    fresh.sort((a, b) =>
      a.game === b.game ? (a.place ?? 1e9) - (b.place ?? 1e9) : a.game < b.game ? -1 : 1,
    );
  for (const level of fresh) {
    if (levels.has(levelKey(level))) continue;
    const { game, file, name, chapter, document } = level;
    const plan = hasDesign(level) && planOf(document);
    levels.set(levelKey(level), { game, file, fingerprint: null, name, chapter, ...plan });
  }
  const now = new Map(known.map((level) => [levelKey(level), level.fingerprint]));
  return [...levels].map(([key, level]) => ({ ...level, fingerprint: now.get(key) ?? level.fingerprint }));
}

function versionWarnings(
  testers: readonly Tester[],
  levels: readonly ImportedLevel[],
  known: readonly KnownLevel[],
): string[] {
  const current = new Map(levels.map((level) => [levelKey(level), level.fingerprint]));
  const present = new Set(known.map(levelKey));
  const played = testers.flatMap((tester) =>
    attemptsOf(tester.events).map(({ level }) => tester.levels[level - 1]),
  );
  const named = (some: readonly KnownLevel[]): string => {
    const names = [...new Set(some.map(({ name }) => `"${name}"`))];
    return listWords(
      names.length > 4 ? [...names.slice(0, 3), plural(names.length - 3, 'other level')] : names,
      'and',
    );
  };
  const older = played.filter((level) => isOlder(level, current.get(levelKey(level))));
  const missing = played.filter((level) => !present.has(levelKey(level)) && !current.get(levelKey(level)));
  return [
    ...(older.length > 0 ? [`Marked as played on an older version: ${named(older)}.`] : []),
    ...(missing.length > 0
      ? [`Not found in the workspace, so not checked for changes: ${named(missing)}.`]
      : []),
  ];
}
