import type { Judgement } from '../core/bots';
import type { Game } from '../core/game';
import { isList, isObject, valueAt, type JsonObject } from '../base/json';
import { nameOf, planOf } from '../level/envelope';
import { toCsv, type CsvCell } from '../csv/writeCsv';
import type { Inspection } from './inspect';
import { judgeLevel } from './proof';
import type { Report } from './report';
import type { Status } from './status';

/** One level file with all that is known about it. `game` and `document` are null if it cannot be read. */
export interface LevelRow {
  readonly file: string;
  readonly game: Game | null;
  readonly document: JsonObject | null;
  /** The file's text, from which an export takes the spelling of numbers. */
  readonly text?: string;
  /** The `game` and `name` of a level whose game is unavailable. */
  readonly heading?: JsonObject;
  readonly inspection: Inspection;
  readonly report?: Report;
  readonly status: Status;
}

export type Column<Row = LevelRow> = readonly [header: string, cell: (row: Row) => CsvCell];

/** The row's report, unless it was measured on another design. */
function freshReport({ report, inspection }: LevelRow): Report | undefined {
  return report?.fingerprint === inspection.fingerprint ? report : undefined;
}

/** The ready-to-ship checks, if the row has a fresh report. */
export function judgementOf(row: LevelRow): Judgement | undefined {
  const report = freshReport(row);
  return report && row.game
    ? judgeLevel(row.game, row.inspection, report, planOf(row.document ?? {}).target)
    : undefined;
}

/** A row for each level. Levels of several games share the columns that have the same name. */
export function levelsCsv<Row extends LevelRow>(
  rows: readonly Row[],
  more: { readonly afterTarget?: readonly Column<Row>[]; readonly figures?: readonly Column<Row>[] } = {},
): string {
  const games = [...new Set(rows.flatMap((row) => row.game ?? []))];
  const columns: Column<Row>[] = [
    ['file', (row) => row.file],
    ['game', (row) => row.game?.id],
    ['name', (row) => nameOf(row.document, row.file)],
    ['role', (row) => row.document && planOf(row.document).role],
    ['target', (row) => row.document && planOf(row.document).target],
    ...(more.afterTarget ?? []),
    ['status', (row) => row.status],
    ...games.flatMap(metricColumns),
    ['findings', (row) => row.inspection.findings.map((finding) => finding.code).join(' ')],
    ['botResult', (row) => judgementOf(row)?.result.rate],
    ['botResult.low', (row) => judgementOf(row)?.result.low],
    ['botResult.high', (row) => judgementOf(row)?.result.high],
    ...games.flatMap(profileColumns),
    ...(more.figures ?? []),
    ['runs', (row) => freshReport(row)?.runs],
    ['seed', (row) => freshReport(row)?.seed],
  ];
  const byHeader = new Map(columns);
  return toCsv([[...byHeader.keys()], ...rows.map((row) => [...byHeader.values()].map((cell) => cell(row)))]);
}

function metricColumns(game: Game): Column[] {
  return game.columns.map(({ key }) => [key, (row) => cellAt(row.inspection.metrics, key.split('.'))]);
}

function profileColumns({ bots }: Game): Column[] {
  const keys = ['rate', 'low', 'high', ...bots.figures.map((figure) => figure.key)];
  return bots.profiles.flatMap(({ id }) =>
    keys.map((key): Column => [`${id}.${key}`, (row) => cellAt(freshReport(row), ['profiles', id, key])]),
  );
}

function cellAt(root: unknown, path: readonly string[]): CsvCell {
  const value = valueAt(root, path);
  return isList(value) || isObject(value) ? JSON.stringify(value) : value;
}
