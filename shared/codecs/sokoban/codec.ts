import { isObject, sameJson, type JsonObject } from '../../base/json';
import { plural } from '../../base/text';
import { cellName } from '../../core/finding';
import type { Game } from '../../core/game';
import { parseJson } from '../../level/parseJson';
import { Refusal, type Codec, type Notes, type OutLevel, type SourceLevel } from '../codec';
import { Matcher } from '../match';
import { cellRows } from '../pack';
import { CARRIED_KEY, captionsOf, type Caption } from './captions';
import { scan, type Board } from './scan';
import { FLOOR, TILES, charactersOf } from './tiles';

const ROW_OF_WALLS = /^(?=.*(?:###|\d#))[#@+$*. \t\u00A0_\d()|pPbB-]+$/m;

function sokobanBoard(rows: readonly string[]): NonNullable<SourceLevel['board']> {
  const width = Math.max(...rows.map(({ length }) => length));
  const cells = rows.flatMap((row) => Array.from({ length: width }, (_, x) => TILES.get(row[x]) ?? FLOOR));
  return { width, height: rows.length, layers: [{ cells }] };
}

function levelOf({ line, rows }: Board, caption: Caption, notes: Notes): SourceLevel {
  const { title, author, note, carried = '{}' } = caption;
  const players = rows.join('').replace(/[^@+]/g, '').length;
  if (players !== 1) notes.warn(`The board at line ${line} has ${plural(players, 'player')}.`);
  const parsed = parseJson(carried);
  if (!('value' in parsed) || !isObject(parsed.value))
    throw new Refusal(
      `The "${CARRIED_KEY}:" line of the board at line ${line} is damaged. Mend or remove it.`,
    );
  const { name, ...fields } = parsed.value;
  return {
    title: title ?? (typeof name === 'string' ? name : undefined),
    board: sokobanBoard(rows),
    fields: { ...fields, ...(note && { note }), ...(author && { author }) },
  };
}

function rowsOf({ title, board }: OutLevel, characters: ReadonlyMap<string, string>, game: Game): string[] {
  if (board!.objects.length > 0)
    throw new Refusal(`"${title}" has objects, which Sokoban has no characters for.`);
  const rows = cellRows(board!).map((cells, y) =>
    cells
      .map((cell, x) => {
        if (characters.has(cell)) return characters.get(cell);
        const held = new Matcher(game).pieces.inCell(cell).map(({ label }) => label);
        throw new Refusal(
          `"${title}" has ${held.join(' and ') || 'nothing'} at ${cellName([x, y])}, which Sokoban has no character for.`,
        );
      })
      .join(''),
  );
  // Spaces at the end of a line are lost, so a dash holds an empty row or last column.
  const marked = rows.every((row) => row.endsWith(' ')) ? rows.findIndex((row) => row.trim() !== '') : -1;
  const lines = rows.map((row, y) => (y === marked ? `${row.slice(0, -1)}-` : row.trimEnd() || '-'));
  const [again] = scan(lines.join('\n')).boards;
  if (again?.rows.length === rows.length) return lines;
  throw new Refusal(
    `"${title}" has too little on it to be told from text. Give it walls, or a player and a box.`,
  );
}

function commentLines(note: string): string[] {
  return note.includes('\n') ? ['Comment:', ...note.split('\n'), 'Comment-End:'] : [`Comment: ${note}`];
}

/** Text that would not come back as it is goes on the carried line, with the fields that the format lacks. */
function captionLines(title: string, { game, ...fields }: JsonObject): string[] {
  const carried: Record<string, unknown> = { name: title, ...fields };
  const spellings = [
    ['name', 'title', (text: string) => [`Title: ${text}`]],
    ['author', 'author', (text: string) => [`Author: ${text}`]],
    ['note', 'note', commentLines],
  ] as const;
  const lines = spellings.flatMap(([field, part, spell]) => {
    const text = carried[field];
    if (typeof text !== 'string' || !readsBack(spell(text), part, text)) return [];
    delete carried[field];
    return spell(text);
  });
  if (sameJson(carried, {})) return lines;
  const json = JSON.stringify(carried).replace(
    /[^ -~]/g,
    (one) => `\\u${one.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return [...lines, `${CARRIED_KEY}: ${json}`];
}

function readsBack(lines: readonly string[], part: keyof Caption, text: string): boolean {
  try {
    const { boards, gaps } = scan(['###', '#@#', '###', ...lines].join('\n'));
    return boards.length === 1 && captionsOf(gaps).levels[0][part] === text;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

export const sokoban: Codec = {
  id: 'sokoban',
  label: 'Sokoban',
  extensions: ['.sok', '.xsb', '.txt'],
  recognises: (file) => ROW_OF_WALLS.test(file.text()),
  suits: (game) => charactersOf(game) !== undefined,

  read(file, notes) {
    const { boards, gaps, scraps } = scan(file.text());
    if (boards.length === 0) throw new Refusal('It has no board: rows of # @ + $ * . with spaces for floor.');
    const { pack, levels, hasSolutions, guessed } = captionsOf(gaps);
    if (hasSolutions) notes.warn('Its solutions were left out.');
    if (guessed)
      notes.warn(
        `Its titles could stand above or below their boards. They were taken as ${guessed}, so the first level is "${levels[0].title}". If that is wrong, remove the text ${guessed === 'above' ? 'before the first' : 'after the last'} board.`,
      );
    for (const line of scraps)
      notes.warn(
        `The rows at line ${line} are no whole board, and were left out. Write - for a blank row inside a board.`,
      );
    return {
      levels: boards.map((board, i) => levelOf(board, levels[i], notes)),
      title: pack.title,
      chapter: { author: pack.author, note: pack.note },
      starter: 'crates',
    };
  },

  write({ game, stem, title, levels, campaign }) {
    const characters = charactersOf(game)!;
    // A pack's credit goes out with it.
    const credits = ((campaign?.chapters ?? []) as readonly JsonObject[])
      .flatMap(({ author, note }) => [typeof author === 'string' && `Author: ${author}`, note])
      .flatMap((text) => (typeof text === 'string' ? text.split(/[\n\r\f\u2028\u0085]+/) : []));
    const heading = [
      `Collection: ${title.replace(/\s+/g, ' ')}`,
      ...[...new Set(credits)].map((line) => `; ${line}`),
    ];
    const texts = levels.map((level) => [
      ...rowsOf(level, characters, game),
      ...captionLines(level.title, level.fields),
    ]);
    return [
      {
        path: `${stem}.sok`,
        content: `${[heading, ...texts].map((lines) => lines.join('\n')).join('\n\n')}\n`,
      },
    ];
  },
};
