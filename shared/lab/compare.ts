import { difference, union } from 'es-toolkit';
import { looksNumeric, numbersIn } from '../csv/csvNumbers';
import { summaryRows, withoutRows } from '../csv/csvSummaries';
import { CsvError, findColumn, requireColumn, type CsvTable } from '../csv/csvTable';
import { sumBy } from '../base/numbers';
import { formatCount, listWords, plural } from '../base/text';
import { compareGroups, type Group, type GroupComparison, type Metric } from '../stats/groups';

const MAX_GROUPS = 20;
/** A group of fewer, in a table of many, was probably not meant. */
const FEW = 3;
const PLAYER_ID = /^((player|user)[\s_-]?)?id$/i;

export interface CompareRequest {
  readonly group: string;
  readonly control: string;
  /** Each is a column, or `A/B` for a ratio of two columns' sums. */
  readonly metrics: readonly string[];
  /** Every group's planned share, in any unit. Equal if left out. */
  readonly shares?: readonly (readonly [group: string, share: number])[];
  readonly seed: number;
}

export interface TableComparison extends GroupComparison {
  /** What was left out or merged. */
  readonly notes: readonly string[];
}

/** What a form can offer for a table. */
export interface TableOutline {
  readonly rows: number;
  readonly groupings: readonly { readonly column: string; readonly values: readonly string[] }[];
  readonly measures: readonly string[];
}

/** A column of numbers with a bad cell is still offered, so that choosing it names the cell. Throws a `CsvError`. */
export function outlineOf(table: CsvTable): TableOutline {
  const columns = [...table.columns.entries()].filter(([, name]) => name !== '' && !PLAYER_ID.test(name));
  const groupings = columns
    .map(([i, column]) => ({ column, values: namesIn(table, i) }))
    .filter(({ values }) => values.length >= 2 && values.length <= MAX_GROUPS);
  if (groupings.length === 0) {
    throw new CsvError(
      `No column names groups. One must have from 2 to ${MAX_GROUPS} different values, such as A and B.`,
    );
  }
  const measures = columns.filter(([i]) => {
    const cells = table.rows.map((row) => row[i]).filter(Boolean);
    return cells.filter(looksNumeric).length > cells.length / 2;
  });
  return { rows: table.rows.length, groupings, measures: measures.map(([, name]) => name) };
}

function namesIn(table: CsvTable, column: number): string[] {
  return groupsIn(withoutRows(table, summariesIn(table, column)), column).map(({ name }) => name);
}

/** The columns that a request may mean, for finding the header. */
export function columnsNamedBy({ group, metrics }: Pick<CompareRequest, 'group' | 'metrics'>): string[] {
  return [group, ...metrics, ...metrics.flatMap((spec) => spec.split('/'))];
}

/** Compares the groups of a table that has a row for each player. Throws a `CsvError`. */
export function compareTable(whole: CsvTable, request: CompareRequest): TableComparison {
  const column = requireColumn(whole, request.group);
  // Rows that are left out go first, so that they bear on neither the kind of test nor how numbers are read.
  const summaries = summariesIn(whole, column);
  const blank = [...whole.rows.keys()].filter((row) => whole.rows[row][column] === '');
  const ungrouped = difference(blank, summaries);
  const table = withoutRows(whole, [...summaries, ...ungrouped]);
  const metrics = [...new Set(request.metrics)].map((spec) => metricOf(table, spec));
  const found = groupsIn(table, column);
  const heading = table.columns[column];
  if (whole.rows.length === 0) throw new CsvError('There are no rows under the header.');
  if (found.length < 2 || found.length > MAX_GROUPS) {
    throw new CsvError(
      `The column "${heading}" has ${plural(found.length, 'value', 'different values')}; it must name from 2 to ${MAX_GROUPS} groups.`,
    );
  }
  const called = (name: string): Group => {
    const group = found.find((one) => keyOf(one.name) === keyOf(name));
    if (group) return group;
    const names = listWords(
      found.map((one) => `"${one.name}"`),
      'and',
    );
    throw new CsvError(`No row has "${name}" in the column "${heading}". Its values are ${names}.`);
  };
  const control = called(request.control);
  const shares = request.shares && new Map(request.shares.map(([name, share]) => [called(name), share]));
  const groups = [control, ...found.filter((one) => one !== control)].map((group) => {
    if (shares && !shares.has(group))
      throw new CsvError(`The group "${group.name}" has no share; give one for every group.`);
    return { ...group, share: shares?.get(group) };
  });
  const notes = [
    ...leftOut(whole, summaries, 'a total or an average', 'the comparison'),
    ...leftOut(whole, ungrouped, 'no group', 'the comparison'),
    ...notesOn(table, column, groups, metrics),
  ];
  const repeats = byPlayer(table, groups, metrics);
  return repeats
    ? { ...compareGroups(repeats.groups, repeats.metrics, request.seed), notes: [...notes, repeats.note] }
    : { ...compareGroups(groups, metrics, request.seed), notes };
}

/** A total is labelled in the groups' column, or in the first, where each group may have its own. */
function summariesIn(table: CsvTable, column: number): number[] {
  const groups = new Set(table.rows.map((row) => row[column])).size;
  const inFirst = column === 0 ? [] : summaryRows(table, 0, groups);
  return union(summaryRows(table, column), inFirst).sort((a, b) => a - b);
}

/** In order of first appearance. Names that differ only in case, spacing or a last full stop are one group; an empty cell is in none. */
function groupsIn({ rows }: CsvTable, column: number): Group[] {
  const groups = new Map<string, { name: string; players: number[] }>();
  for (const [player, row] of rows.entries()) {
    const key = keyOf(row[column]);
    if (key === '') continue;
    const group = groups.get(key) ?? { name: row[column], players: [] };
    group.players.push(player);
    groups.set(key, group);
  }
  return [...groups.values()];
}

/** A column whose own name holds a slash comes before a ratio. */
function metricOf(table: CsvTable, name: string): Metric {
  const valuesOf = (column: string): Float64Array => numbersIn(table, requireColumn(table, column.trim()));
  const parts = name.split('/');
  if (parts.length === 1 || findColumn(table, name) >= 0) {
    const values = valuesOf(name);
    const isShare = values.every((value) => value === 0 || value === 1 || Number.isNaN(value));
    return { name, kind: isShare ? 'proportion' : 'mean', values };
  }
  const splits = parts
    .slice(1)
    .map((_, i) => [parts.slice(0, i + 1).join('/'), parts.slice(i + 1).join('/')]);
  const [above, below] =
    splits.find((sides) => sides.every((side) => findColumn(table, side) >= 0)) ?? splits[0];
  const [values, denominators] = [valuesOf(above), valuesOf(below)];
  // Counts that never pass their whole, such as wins over attempts.
  const isPart = (value: number, row: number): boolean =>
    Number.isNaN(value + denominators[row]) ||
    (Number.isInteger(value) &&
      Number.isInteger(denominators[row]) &&
      value >= 0 &&
      value <= denominators[row]);
  return { name, kind: 'ratio', values, denominators, ...(values.every(isPart) && { isShare: true }) };
}

function keyOf(name: string): string {
  const key = name
    .normalize('NFKC')
    .replace(/[\p{Cc}\s]+/gu, ' ')
    .trim()
    .toLowerCase();
  return key.replace(/(?<=\p{L})\.$/u, '');
}

function notesOn(
  table: CsvTable,
  column: number,
  groups: readonly Group[],
  metrics: readonly Metric[],
): string[] {
  const merged = groups.flatMap(({ name, players }) => {
    const other = players.find((row) => table.rows[row][column] !== name);
    return other === undefined ? [] : [`"${table.rows[other][column]}" is counted as "${name}".`];
  });
  const strays = groups
    .filter(({ players }) => players.length < FEW && players.length * 2 * FEW < table.rows.length)
    .map(
      ({ name, players }) =>
        `The group "${name}" has only ${plural(players.length, 'row')}, first on line ${table.lines[players[0]]}. Check that it is not a slip or a total.`,
    );
  const gaps = metrics.flatMap((metric) => {
    const isEmpty = (row: number): boolean =>
      Number.isNaN(metric.values[row] + (metric.kind === 'ratio' ? metric.denominators[row] : 0));
    return leftOut(table, [...table.rows.keys()].filter(isEmpty), 'no value', metric.name);
  });
  return [...merged, ...strays, ...gaps];
}

function leftOut({ lines }: CsvTable, rows: readonly number[], what: string, from: string): string[] {
  if (rows.length === 0) return [];
  return [
    `Left out of ${from}: ${plural(rows.length, 'row')} with ${what}, first on line ${lines[rows[0]]}.`,
  ];
}

/**
 * Several rows of one player are not independent, and would make every interval too narrow. So they are added
 * up, and each metric becomes a ratio of the players' sums, which keeps its value. Null if no id repeats in a group.
 */
function byPlayer(
  { columns, rows }: CsvTable,
  groups: readonly Group[],
  metrics: readonly Metric[],
): { groups: Group[]; metrics: Metric[]; note: string } | null {
  const ids = [...columns.keys()].filter((i) => PLAYER_ID.test(columns[i]));
  // A plain "id" beside "player_id" numbers the rows.
  const column = ids.find((i) => columns[i].length > 'id'.length) ?? ids.at(0);
  if (column === undefined) return null;
  const players: number[][] = [];
  const regrouped = groups.map((group) => {
    const own = new Map<string | number, number>();
    for (const row of group.players) {
      const id = rows[row][column] || row;
      if (!own.has(id)) own.set(id, players.push([]) - 1);
      players[own.get(id)!].push(row);
    }
    return { ...group, players: [...own.values()] };
  });
  if (players.length === rows.length) return null;
  const summed = metrics.map((metric): Metric => {
    const below = (row: number): number => (metric.kind === 'ratio' ? metric.denominators[row] : 1);
    const known = players.map((own) => own.filter((row) => !Number.isNaN(metric.values[row] + below(row))));
    const sums = (value: (row: number) => number): number[] =>
      known.map((own) => (own.length > 0 ? sumBy(own, value) : NaN));
    return {
      name: metric.name,
      kind: 'ratio',
      values: sums((row) => metric.values[row]),
      denominators: sums(below),
      isShare: metric.kind === 'proportion' || metric.isShare,
    };
  });
  const note = `"${columns[column]}" names ${plural(players.length, 'player')} in ${formatCount(rows.length)} rows. Each player's rows are tested together, as a ratio.`;
  return { groups: regrouped, metrics: summed, note };
}
