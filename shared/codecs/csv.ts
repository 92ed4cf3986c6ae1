import Papa from 'papaparse';
import type { Json, JsonObject } from '../base/json';
import { EMPTY } from '../core/grid';
import { OBJECTS } from '../core/objects';
import type { Piece } from '../core/pieces';
import { toCsv } from '../csv/writeCsv';
import { parseJson } from '../level/parseJson';
import { Refusal, type Codec, type SourceLevel, type Tile } from './codec';
import { LARGEST_SIDE } from './limits';
import { Matcher } from './match';
import { cellRows } from './pack';
import { gridIn, type SheetRow } from './sheetGrid';
import { FLOOR, TILES } from './sokoban/tiles';

const DELIMITERS = [',', ';', '\t'];
/** A row such as `moves:,12` is a setting. */
const SETTING = /^(.*[^:\s].*):$/s;
const AND = /\s*\+\s*|\s+(?:and|&)\s+/i;
/** Spreadsheets save their empty rows too, but never this many. */
const MOST_ROWS = 10_000;
const LONGEST_CELL = 200;

export function sheetRows(source: string): string[][] {
  const [, declared, text] = /^(?:"?sep=(.)"?\n)?([^]*)$/.exec(source.replace(/\r\n?/g, '\n'))!;
  const sample = text.slice(0, 1 << 16).replace(/"[^"]*"/g, '');
  const count = (mark: string): number => sample.split('\n').filter((line) => line.includes(mark)).length;
  const delimiter =
    declared ?? DELIMITERS.reduce((best, next) => (count(next) >= Math.max(1, count(best)) ? next : best));
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: MOST_ROWS + 1 });
  if (errors.length > 0)
    throw new Refusal(`Row ${(errors[0].row ?? 0) + 1} has a quotation mark that is not closed properly.`);
  if (data.length > MOST_ROWS)
    throw new Refusal(`It has more than ${MOST_ROWS} rows; a grid has at most ${LARGEST_SIDE}.`);
  // The apostrophe keeps a spreadsheet from running text as a formula.
  return data.map((cells) => cells.map((cell) => cell.trim().replace(/^'(?=[=+\-@])/, '')));
}

function tileFor(text: string): Tile {
  const names = text.length > LONGEST_CELL ? [] : text.split(AND);
  return {
    ...{ key: text, label: `"${text.slice(0, LONGEST_CELL)}"`, names: [text] },
    ...(text.length === 1 && { character: text }),
    ...(names.length > 1 && !names.includes('') && { parts: names.map(tileFor) }),
  };
}

function valueIn(text: string): Json {
  const parsed = parseJson(text);
  if (!('value' in parsed)) return text;
  // "1.10" may be a title. A setting that wants a number reads it as one later.
  return typeof parsed.value === 'number' && String(parsed.value) !== text ? text : parsed.value;
}

function readSheet(text: string): SourceLevel {
  const fields = new Map<string, Json>();
  const lines = sheetRows(text).map((cells, y) => ({ cells, number: y + 1 }));
  const drawn = lines.filter(({ cells: [first, value = '', ...rest] }, y) => {
    const name = first.length > 2 || /^\w:$/.test(first) ? SETTING.exec(first)?.[1] : undefined;
    if (name === undefined) return true;
    if (rest.some(Boolean))
      throw new Refusal(`Row ${y + 1} has several values for "${name}". Put them in one cell.`);
    if (fields.has(name)) throw new Refusal(`Row ${y + 1} gives "${name}" a second time.`);
    fields.set(name, valueIn(value));
    return false;
  });
  const titleKey =
    [...fields.keys()].find((key) => key === 'name') ??
    [...fields.keys()].find((key) => /^(name|title)$/i.test(key));
  const name = fields.get(titleKey ?? '');
  fields.delete(titleKey ?? '');
  const level = {
    title: name === undefined ? undefined : typeof name === 'string' ? name : JSON.stringify(name),
    fields: Object.fromEntries(fields),
  };
  const whole = withBoard(level, drawn);
  const hasText = ({ cells }: SheetRow): boolean => cells.some(Boolean);
  const start = drawn.findIndex(({ cells }) => cells.filter(Boolean).length > 1);
  const heading = drawn.slice(0, Math.max(0, start)).filter(hasText);
  const [title, ...more] = heading.map(({ cells }) => cells.find(Boolean)!);
  const inGrid = new Set(drawn.slice(start).flatMap(({ cells }) => cells));
  const isAlone = (one: string): boolean => one.length > 1 && !inGrid.has(one);
  // The grid itself may start with rows of one cell, such as the tip of a wall.
  const count =
    heading.length > 0 && isAlone(title) ? 1 + [...more, ''].findIndex((one) => !isAlone(one)) : 0;
  if (count === 0) return whole;
  const note = [...(level.title === undefined ? [] : [title]), ...more.slice(0, count - 1)].join('\n');
  const rest = drawn.slice(drawn.indexOf(heading[count - 1]) + 1);
  const titled = withBoard(
    { title: level.title ?? title, fields: { ...(note && { note }), ...level.fields } },
    rest.slice(rest.findIndex(hasText)),
  );
  const said = (warning: string, { warnings = [], ...one }: SourceLevel): SourceLevel => ({
    ...one,
    warnings: [`Row ${heading[0].number} has only ${tileFor(title).label}, ${warning}`, ...warnings],
  });
  return {
    ...said('which was read as a piece. For a title, put name: in the cell before it.', whole),
    otherwise: {
      tile: tileFor(title),
      level: said('which is no piece, so it was read as a heading.', titled),
    },
  };
}

function withBoard(
  level: Pick<SourceLevel, 'title'> & { fields: JsonObject },
  drawn: readonly SheetRow[],
): SourceLevel {
  const namesGame = Object.hasOwn(level.fields, 'game');
  const used = new Set(drawn.flatMap(({ cells }) => cells).filter(Boolean));
  if (used.size === 0 && namesGame) return level;
  if (used.size === 0) throw new Refusal('It has no grid: every cell is blank.');
  // Among Sokoban's characters a dot is a goal.
  const isSokoban =
    !namesGame &&
    (used.has('@') || used.has('+')) &&
    (used.has('$') || used.has('*')) &&
    [...used].every((one) => TILES.has(one) || one === '-' || one === '_');
  const { rows, warnings } = gridIn(drawn, {
    spellsEmpty: isSokoban || used.has(EMPTY),
    hasSettings: level.title !== undefined || Object.keys(level.fields).length > 0,
  });
  const [width, height] = [rows.reduce((most, { length }) => Math.max(most, length), 0), rows.length];
  if (Math.max(width, height) > LARGEST_SIDE)
    throw new Refusal(`It is ${width} wide and ${height} high; a side can be ${LARGEST_SIDE} at most.`);
  used.delete(EMPTY);
  const tiles = isSokoban ? TILES : new Map([...used].map((one) => [one, tileFor(one)]));
  const cells = rows.flatMap((row) =>
    Array.from({ length: width }, (_, x) => tiles.get(row[x]) ?? (isSokoban ? FLOOR : undefined)),
  );
  return { ...level, warnings, board: { width, height, layers: [{ cells }] } };
}

/** What a sheet has for a cell: letters if they read back as the same pieces, or else labels. */
function cellSpeller(matcher: Matcher): (cell: string) => string {
  const { pieces } = matcher;
  const spelt = new Map<string, string>();
  const spell = (cell: string): string => {
    const held = pieces.inCell(cell);
    const ways = [
      (one: Piece) => one.key,
      (one: Piece) => pieces.nameOf(one),
      (one: Piece) => pieces.fullName(one),
    ];
    const texts = ways.map((way) => held.map(way).join('+'));
    const readsBack = (text: string): boolean =>
      !SETTING.test(text) && pieces.cellOf(matcher.match(tileFor(text)) ?? []) === cell;
    return held.length === 0 ? EMPTY : (texts.find(readsBack) ?? texts[2]);
  };
  return (cell) => spelt.get(cell) ?? spelt.set(cell, spell(cell)).get(cell)!;
}

/** Text is written as it is, unless it would come back as something else. */
function textFor(value: Json): string {
  const isPlain = typeof value === 'string' && value === value.trim() && !/^'|[\r\0]/.test(value);
  return isPlain && valueIn(value) === value ? value : JSON.stringify(value);
}

export const csv: Codec = {
  id: 'csv',
  label: 'Spreadsheet',
  extensions: ['.csv', '.tsv'],
  read: (file) => ({ levels: [readSheet(file.text())] }),

  write({ game, levels }) {
    const spell = cellSpeller(new Matcher(game));
    return levels.map(({ stem, title, board, fields, document }) => {
      const grid = board ? [...cellRows(board).map((cells) => cells.map(spell)), []] : [];
      const all = {
        name: typeof valueIn(title) === 'number' && title[0] !== '-' ? valueIn(title) : title,
        ...fields,
        ...(game.grid?.objects && { [OBJECTS]: document[OBJECTS] }),
      };
      const settings = Object.entries(all).flatMap(([name, value]) =>
        value === undefined ? [] : [[`${name}:`, typeof value === 'number' ? value : textFor(value)]],
      );
      return { path: `${stem}.csv`, content: toCsv([...grid, ...settings]) };
    });
  },
};
