import type { Cell, Row } from 'write-excel-file/universal';
import { formatCount, listWords } from '../../base/text';
import type { Run, TableName } from '../run';
import { cellAt, columnOf, rowsOf, type CellValue, type Column, type Table } from '../table';
import { TableFormulas, ratio } from './formulas';
import { columnLetters, type RawSheet } from './rawSheets';

interface SummarySheet {
  readonly sheet: string;
  readonly data: Row[];
  readonly columns: { width: number }[];
  readonly stickyRowsCount?: number;
}

type RawSheets = Readonly<Record<TableName, readonly RawSheet[]>>;
/** The address, in the same row, of the column with this heading. */
type At = (heading: string) => string;
type Field<Item> = readonly [heading: string, cell: (item: Item, at: At) => Cell, width?: number];

const [COUNT, SHARE, MEAN] = ['#,##0', '0.0%', '#,##0.00'];
const GROUPINGS = { ab_group: 'Arm', profile: 'Profile', source: 'Source' };
const FUNNEL = 'Funnel';

/**
 * Adds `profile_no` and the like. Formulas match these numbers, because Excel reads a name such as `>5`, `A*`
 * or `=1+1` as a pattern, and does not tell `a` from `A`.
 */
export function withGroupNumbers(players: Table): Table {
  const numbers = Object.keys(GROUPINGS).map((name): Column => {
    const values = Float64Array.from(columnOf(players, name).values, (code) => code + 1);
    return { name: `${name}_no`, type: 'integer', values };
  });
  return { ...players, columns: [...players.columns, ...numbers] };
}

export function summarySheets(run: Run, raw: RawSheets): SummarySheet[] {
  const [players, attempts] = [new TableFormulas(raw.players), new TableFormulas(raw.attempts)];
  const levels = rowsOf(run.tables.levels);
  const chapters = [...new Set(levels.map(({ chapter }) => chapter))];
  const funnel = funnelFields(players, attempts, chapters);
  const inFunnel = (heading: string): string => {
    const letters = columnLetters(funnel.findIndex(([name]) => name === heading));
    return `${FUNNEL}!$${letters}:$${letters}`;
  };
  return [
    aboutSheet(run, raw),
    sheetOf(FUNNEL, levels, funnel),
    sheetOf('Economy', chapters, economyFields(inFunnel, chapters)),
    sheetOf('Groups', groupsOf(run.tables.players), groupFields(players)),
  ];
}

export function headingCell(value: string): Cell {
  return { value, type: String, fontWeight: 'bold', backgroundColor: '#EEEEEE' };
}

function funnelFields(
  players: TableFormulas,
  attempts: TableFormulas,
  chapters: readonly CellValue[],
): Field<Record<string, CellValue>>[] {
  const counted = (where: Record<string, string | number>) => (_: unknown, at: At) =>
    formula(attempts.count({ level: at('Level'), ...where }), COUNT);
  const summed = (column: string) => (_: unknown, at: At) =>
    formula(attempts.sum(column, { level: at('Level') }), COUNT);
  return [
    ['Level', ({ level }) => level, 7],
    ['Name', ({ name }) => name, 26],
    ['Chapter', ({ chapter }) => chapter, 20],
    ['Reached', counted({ attempt_no: 1 })],
    ['Reach', (_, at) => formula(ratio(at('Reached'), players.count({ player_id: '">=0"' })), SHARE)],
    ['Quit', (_, at) => formula(players.count({ stopped_at_level: at('Level') }), COUNT)],
    ['Drop-off', divided('Quit', 'Reached', SHARE)],
    ['First try', (_, at) => formula(attempts.average('won', { level: at('Level'), attempt_no: 1 }), SHARE)],
    ['Attempts', counted({})],
    ['Clears', counted({ won: 1 })],
    ['Attempts a clear', divided('Attempts', 'Clears', MEAN)],
    ['Losses', counted({ won: 0 })],
    ['Near misses', counted({ near_miss: 1 })],
    ['Near-miss share', divided('Near misses', 'Losses', SHARE)],
    ['Earned', summed('earned')],
    ['Spent', summed('spent')],
    ['Chapter no.', ({ chapter }) => chapters.indexOf(chapter) + 1],
  ];
}

function economyFields(
  inFunnel: (heading: string) => string,
  chapters: readonly CellValue[],
): Field<CellValue>[] {
  const numbers = inFunnel('Chapter no.');
  const summed = (heading: string) => (_: unknown, at: At) =>
    formula(`SUMIFS(${inFunnel(heading)},${numbers},${at('No.')})`, COUNT);
  return [
    ['No.', (chapter) => chapters.indexOf(chapter) + 1, 7],
    ['Chapter', (chapter) => chapter, 26],
    ['Levels', (_, at) => formula(`COUNTIFS(${numbers},${at('No.')})`, COUNT)],
    ['Reached', (_, at) => formula(`INDEX(${inFunnel('Reached')},MATCH(${at('No.')},${numbers},0))`, COUNT)],
    ['Earned', summed('Earned')],
    ['Spent', summed('Spent')],
    ['Earned a player', divided('Earned', 'Reached', MEAN)],
    ['Spent a player', divided('Spent', 'Reached', MEAN)],
    ['Kept a player', (_, at) => formula(ratio(`(${at('Earned')}-${at('Spent')})`, at('Reached')), MEAN)],
  ];
}

type PlayerGroup = Readonly<{ column: string; by: string; name: string; number: number }>;

function groupsOf(players: Table): PlayerGroup[] {
  return Object.entries(GROUPINGS).flatMap(([column, by]) =>
    (columnOf(players, column).labels ?? []).map((name, code) => ({ column, by, name, number: code + 1 })),
  );
}

function groupFields(players: TableFormulas): Field<PlayerGroup>[] {
  const averaged = (name: string, format: string) => (group: PlayerGroup, at: At) =>
    formula(players.average(name, { [`${group.column}_no`]: at('No.') }), format);
  return [
    ['By', ({ by }) => by],
    ['No.', ({ number }) => number, 7],
    ['Group', ({ name }) => name, 26],
    ['Players', ({ column }, at) => formula(players.count({ [`${column}_no`]: at('No.') }), COUNT)],
    ['Finished', averaged('finished', SHARE)],
    ['Levels cleared', averaged('levels_cleared', MEAN)],
    ['Attempts', averaged('attempts', MEAN)],
    ['Earned', averaged('earned', MEAN)],
    ['Spent', averaged('spent', MEAN)],
  ];
}

function aboutSheet({ record, tables }: Run, raw: RawSheets): SummarySheet {
  const source = columnOf(tables.players, 'source');
  const hasBots = source.values.some((_, row) => cellAt(source, row) === 'bot');
  const facts = [
    ['Run', record.name],
    ['Game', record.game],
    ['Date', record.date],
    ...(record.players > 0 ? [['Seed', String(record.seed)]] : []),
    ...(record.imported?.source === 'simulated'
      ? [
          [
            'Simulated',
            'Rows whose source is "simulated" were made by a program. They are not measurements of people.',
          ],
        ]
      : []),
    ...(record.imported && hasBots
      ? [['Imported', 'Imported results are in sheets of their own. The formulas count the bots alone.']]
      : []),
    ...(hasBots
      ? [['Bots', 'Rows whose source is "bot" were played by bots. They are not measurements of people.']]
      : []),
    [
      'Formulas',
      'Funnel, Economy and Groups are calculated from the raw sheets. If they look empty, choose Enable Editing.',
    ],
    ...Object.entries(raw).map(([name, sheets]) => {
      const names = listWords(
        sheets.map((sheet) => sheet.name),
        'and',
      );
      const split =
        sheets.length > 1
          ? `, more than one sheet can hold. They are in ${names}, and the formulas read them all`
          : '';
      return [name, `${formatCount(sheets[0].table.length)} rows${split}.`];
    }),
  ];
  return {
    sheet: 'About',
    data: facts.map(([name, text]) => [headingCell(name), text]),
    columns: [{ width: 12 }, { width: 110 }],
  };
}

function sheetOf<Item>(sheet: string, items: readonly Item[], fields: readonly Field<Item>[]): SummarySheet {
  const rows = items.map((item, i) => {
    const at: At = (heading) => `$${columnLetters(fields.findIndex(([name]) => name === heading))}${i + 2}`;
    return fields.map(([, cell]) => cell(item, at));
  });
  return {
    sheet,
    data: [fields.map(([heading]) => headingCell(heading)), ...rows],
    columns: fields.map(([heading, , width]) => ({ width: width ?? Math.max(11, heading.length + 3) })),
    stickyRowsCount: 1,
  };
}

function divided(above: string, below: string, format: string): (item: unknown, at: At) => Cell {
  return (_, at) => formula(ratio(at(above), at(below)), format);
}

function formula(value: string, format: string): Cell {
  return { type: 'Formula', value, format };
}
