import { CsvError } from '../../csv/csvTable';
import { sameJson } from '../../base/json';
import { plural } from '../../base/text';
import {
  ATTEMPT_COLUMNS,
  countImported,
  LEVEL_COLUMNS,
  PLAYER_COLUMNS,
  type ImportedBatch,
  type Run,
} from '../../lab/run';
import { LabRefused } from '../../lab/limits';
import { numbersOf, tableOf } from '../../lab/table';
import { FORMAT } from '../../level/format';
import { attemptsOf } from '../attempts';
import { addLive, withDatesSettled, type Addition } from './addLive';
import { Ambiguous, type Ask, type Choices } from './choices';
import { labelOf, renumbered, type KnownLevel } from './knownLevels';
import { readLiveCsv } from './readLiveCsv';
import { readReturned } from './readReturned';
import { levelsOf, listedLevels, renamed, versionWarnings } from './runLevels';
import { TesterStore, type Player, type Returned } from './store';
import { importedTables, withoutImportedColumns } from './tables';
import { isLive, levelKey, sourceOf, testerKey, type Tester } from './tester';
import { historyOf } from './history';

export type Incoming = { readonly file: string } & (
  | { readonly bytes: Uint8Array }
  | { readonly problem: string }
);

export interface FileReport {
  readonly file: string;
  readonly status: 'imported' | 'duplicate' | 'refused';
  /** What the file added. */
  readonly players: number;
  readonly attempts: number;
  readonly events: number;
  /** Its rows or events that were taken as repeats, and not counted. */
  readonly repeats: number;
  readonly message: string;
  readonly warnings: readonly string[];
  /** For a refusal that an answer would lift. */
  readonly ask?: Ask;
}

export interface ImportOptions extends Choices {
  /** The workspace's levels: what a CSV's rows name, and what "older" is measured against. */
  readonly known: readonly KnownLevel[];
  readonly date: string;
}

export interface Imported {
  /** Null when nothing has ever been imported. */
  readonly run: Run | null;
  readonly reports: readonly FileReport[];
}

const NOTHING = { players: 0, attempts: 0, events: 0, repeats: 0, warnings: [] };

/** Each file is taken whole or not at all. `earlier` is left as it is. */
export function importResults(
  earlier: Run | null,
  files: readonly Incoming[],
  options: ImportOptions,
): Imported {
  const { known, date } = options;
  const store = new TesterStore(earlier ?? {});
  for (const [id, version] of store.versions) store.setVersion(id, renumbered(version, known));
  const base = earlier && followRenames(earlier, store, known);
  const history = historyOf(earlier?.record);
  const batch = (history.at(-1)?.number ?? 0) + 1;
  const outcomes: (Omit<Addition, 'entries'> | LabRefused)[] = [];
  const taken: string[] = [];
  for (const i of files.keys()) {
    try {
      const file = files[i].file.split(/[\\/]/).at(-1)!;
      const { entries, ...added } = additionOf(store, files[i], { batch, file }, base, options);
      for (const entry of entries) store.put(entry);
      if (entries.length > 0) taken.push(file);
      outcomes[i] = added;
    } catch (error) {
      if (!(error instanceof LabRefused || error instanceof CsvError)) throw error;
      outcomes[i] = error;
    }
  }
  const entry = taken.length > 0 ? [{ number: batch, date, files: taken }] : [];
  const run = store.size > 0 ? assembled(base, store, [...history, ...entry], options) : null;
  const reports = outcomes.map((outcome, i): FileReport => {
    const { file } = files[i];
    if (outcome instanceof Error) {
      const ask = outcome instanceof Ambiguous && { ask: outcome.ask };
      return { file, status: 'refused', ...NOTHING, message: outcome.message, ...ask };
    }
    const { players, attempts, events, repeats, played } = outcome;
    const { source, levels } = run!.record.imported!;
    const repeated =
      repeats > 0 ? ` ${plural(repeats, 'row was taken as a repeat', 'rows were taken as repeats')}.` : '';
    if (events === 0) {
      const message = `It was imported before, so nothing was added.${repeated}`;
      return { file, status: 'duplicate', ...NOTHING, repeats, message };
    }
    const what = `${plural(attempts, 'attempt')} and ${plural(events, 'event')}`;
    const added =
      players === 0
        ? `Added ${what} to what was imported before.`
        : `Added ${countImported({ players, source })}, with ${what}.`;
    const warnings = [...outcome.warnings, ...versionWarnings(played, levels, known)];
    return {
      file,
      status: 'imported',
      players,
      attempts,
      events,
      repeats,
      message: added + repeated,
      warnings,
    };
  });
  return { run, reports };
}

/** The run as if that import had never been made. Null if nothing is left of it, not even bots. */
export function takeBack(earlier: Run, number: number, options: ImportOptions): Run | null {
  const history = historyOf(earlier.record);
  if (!history.some((one) => one.number === number)) throw new LabRefused(`It has no import ${number}.`);
  const store = new TesterStore(earlier);
  for (const key of store.keys()) {
    const one = store.get(key)!;
    const parts = one.parts.filter(({ batch }) => batch !== number);
    if (parts.length === 0) store.delete(key);
    else if (parts.length < one.parts.length) store.put(store.pack(withParts(one, parts)));
  }
  if (store.size > 0)
    return assembled(
      earlier,
      store,
      history.filter((one) => one.number !== number),
      options,
    );
  const { imported, ...record } = earlier.record;
  return earlier.tables.players.length > 0 ? { record, tables: withoutImportedColumns(earlier) } : null;
}

function withParts(one: Player | Returned, parts: readonly unknown[]): Player | Returned {
  if (!('events' in one)) return { ...one, parts: parts as Player['parts'] };
  const left = parts as Returned['parts'];
  const { file, events } = left.reduce((best, part) => (part.events > best.events ? part : best));
  return { ...one, file, events: one.events.slice(0, events), parts: left };
}

function additionOf(
  store: TesterStore,
  incoming: Incoming,
  origin: { readonly batch: number; readonly file: string },
  run: Run | null,
  options: ImportOptions,
): Addition {
  if ('problem' in incoming) throw new LabRefused(incoming.problem);
  const read = readReturned(origin.file, incoming.bytes);
  const isCsv = typeof read === 'string' || 'rows' in read;
  const { players, testers, simulated } = store.holds;
  const listed = run ? listedLevels(run.record) : [];
  const isMixing = !options.mix && (isCsv ? testers && !players : players && !testers);
  let added: Addition;
  if (isCsv) {
    const context = { known: options.known, calendar: store.calendar, earlier: earlierLabels(store) };
    try {
      added = withDatesSettled(options, (choices) =>
        addLive(store, readLiveCsv(read, { ...context, choices }), origin, choices),
      );
    } catch (error) {
      // Which set it goes into is the first question.
      throw isMixing && error instanceof Ambiguous ? mixing(isCsv) : error;
    }
  } else {
    if (isLive(read))
      throw new LabRefused('Its "build" is not a playtest’s, so it has been changed or damaged.');
    // The playtest file may be from before a rename.
    const isListed = (level: KnownLevel): boolean => listed.some((one) => levelKey(one) === levelKey(level));
    const levels = read.levels
      .map((level) => renumbered(level, options.known))
      .map((level) => (isListed(level) ? level : renamed(level, options.known, read.levels)));
    added = addReturned(store, { ...read, levels }, origin.batch);
  }
  const [isSimulated = simulated] = store.size > 0 ? [] : added.sources;
  if (added.sources.has(!isSimulated))
    throw new LabRefused(
      isSimulated
        ? 'It has people’s results, which never share a run with simulated ones. Import it into another run.'
        : 'It has simulated results, which never share a run with people’s. Import it into another run.',
    );
  if (isMixing) throw mixing(isCsv);
  return added;
}

function mixing(isCsv: boolean): Ambiguous {
  return new Ambiguous(
    isCsv
      ? 'It is a CSV, and this set holds the results of a playtest’s testers. Together, they would count as one group.'
      : 'It is a tester’s file, and this set holds results from a CSV. Together, they would count as one group.',
    { choice: 'mix', answers: [{ value: true, label: 'Add it to this set' }] },
  );
}

function addReturned(store: TesterStore, later: Tester, batch: number): Addition {
  const earlier = store.get(testerKey(later)) as Returned | undefined;
  const had = earlier?.events ?? [];
  const clash = later.events.find((event, i) => i < had.length && !sameJson(event, had[i]));
  if (clash)
    throw new LabRefused(
      `It is from the same tester as ${earlier!.file}, but differs from event ${clash.id} on. The earlier import is kept.`,
    );
  const events = Math.max(0, later.events.length - had.length);
  const attempts = attemptsOf(later.events);
  const parts = [...(earlier?.parts ?? []), { batch, file: later.file, events: later.events.length }];
  // The stored levels have followed any rename.
  const levels = earlier?.levels.length === later.levels.length ? earlier.levels : later.levels;
  return {
    ...{ players: +!earlier, attempts: attempts.length - attemptsOf(had).length, events },
    repeats: later.events.length - events,
    entries: events > 0 ? [store.pack({ ...later, levels, parts })] : [],
    sources: new Set([later.simulated ?? false]),
    played: new Set(attempts.map(({ level }) => levels[level - 1])),
    warnings: [],
  };
}

/** A stored level also answers to the name that it had when it was played. */
function earlierLabels({ labels, versions }: TesterStore): Map<string, KnownLevel[]> {
  const byName = [...versions.values()].flatMap((level) =>
    typeof level.document.name === 'string'
      ? [[labelOf(level.document.name), [level]] as [string, KnownLevel[]]]
      : [],
  );
  const byLabel = [...labels].map(([label, ids]): [string, KnownLevel[]] => [
    label,
    [...ids].map((id) => versions.get(id)!),
  ]);
  return new Map([...byName, ...byLabel]);
}

/** For files that were renamed outside the editor, or while the run was elsewhere. */
function followRenames(run: Run, store: TesterStore, known: readonly KnownLevel[]): Run {
  const { imported, levels: ofBots } = run.record;
  if (!imported) return run;
  const levels = [...imported.levels];
  imported.levels.forEach((level, i) => {
    if (i < ofBots.length || (levels[i] = renamed(level, known, levels)) === level) return;
    const { file, name = file } = levels[i];
    for (const [id, version] of store.versions)
      if (levelKey(version) === levelKey(level)) store.setVersion(id, { ...version, file, name });
  });
  return { ...run, record: { ...run.record, imported: { ...imported, levels } } };
}

function assembled(
  earlier: Run | null,
  store: TesterStore,
  history: readonly ImportedBatch[],
  { known, date }: ImportOptions,
): Run {
  const [first] = store.testers();
  const base = earlier ?? emptyRun(first.title, first.levels.at(0)?.game ?? '', date);
  const levels = levelsOf(base.record, store.levelsInUse(), known, store.holds.players);
  const imported = importedTables(base, store, levels);
  const summary = {
    ...base.record.imported,
    source: sourceOf(first),
    players: store.size,
    attempts: imported.attempts.length,
    olderAttempts: numbersOf(imported.attempts, 'older_version').filter((older) => older === 1).length,
    levels,
    history,
  };
  return { record: { ...base.record, imported: summary }, tables: base.tables, imported };
}

function emptyRun(name: string, game: string, date: string): Run {
  return {
    record: {
      ...{
        format: FORMAT,
        name,
        game,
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
