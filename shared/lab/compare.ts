import { looksNumeric, numbersIn } from '../core/csvNumbers';
import { CsvError, findColumn, requireColumn, type CsvTable } from '../core/csvTable';
import { formatCount, listWords, plural } from '../core/text';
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
    .map(([i, column]) => ({ column, values: groupsIn(table, i).map(({ name }) => name) }))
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

/** The columns that a request may mean, for finding the header. */
export function columnsNamedBy({ group, metrics }: Pick<CompareRequest, 'group' | 'metrics'>): string[] {
  return [group, ...metrics, ...metrics.flatMap((spec) => spec.split('/'))];
}

/** Compares the groups of a table that has a row for each player. Throws a `CsvError`. */
export function compareTable(table: CsvTable, request: CompareRequest): TableComparison {
  const column = requireColumn(table, request.group);
  const metrics = [...new Set(request.metrics)].map((spec) => metricOf(table, spec));
  const found = groupsIn(table, column);
  const heading = table.columns[column];
  if (table.rows.length === 0) throw new CsvError('There are no rows under the header.');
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
  return { ...compareGroups(groups, metrics, request.seed), notes: notesOn(table, column, groups, metrics) };
}

/** In order of first appearance. Names that differ only in case are one group; an empty cell is in none. */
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
  return { name, kind: 'ratio', values: valuesOf(above), denominators: valuesOf(below) };
}

function keyOf(name: string): string {
  return name.normalize('NFKC').trim().toLowerCase();
}

function notesOn(
  table: CsvTable,
  column: number,
  groups: readonly Group[],
  metrics: readonly Metric[],
): string[] {
  const leftOut = (rows: readonly number[], what: string, from: string): string[] =>
    rows.length === 0
      ? []
      : [
          `Left out of ${from}: ${plural(rows.length, 'row')} with no ${what}, first on line ${table.lines[rows[0]]}.`,
        ];
  const all = [...table.rows.keys()];
  const isGrouped = (row: number): boolean => table.rows[row][column] !== '';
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
    return leftOut(
      all.filter((row) => isGrouped(row) && isEmpty(row)),
      'value',
      metric.name,
    );
  });
  return [
    ...leftOut(
      all.filter((row) => !isGrouped(row)),
      'group',
      'the comparison',
    ),
    ...merged,
    ...strays,
    ...gaps,
    ...repeatsIn(table),
  ];
}

/** Several rows for one player are not independent, and would make every interval too narrow. */
function repeatsIn({ columns, rows }: CsvTable): string[] {
  const column = columns.findIndex((name) => PLAYER_ID.test(name));
  const distinct = column < 0 ? rows.length : new Set(rows.map((row) => row[column])).size;
  if (distinct === rows.length) return [];
  return [
    `"${columns[column]}" has ${plural(distinct, 'different value')} in ${formatCount(rows.length)} rows. The tests assume one row for each player, so the intervals may be too narrow.`,
  ];
}
