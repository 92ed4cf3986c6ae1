import type { Cell } from '../core/finding';
import { EMPTY } from '../core/grid';
import { isList, sameJson } from '../base/json';
import { capitalise } from '../base/text';
import type { Description } from './description';
import { GameFault } from './gameFile';
import type { Click, Level, Rows } from './public';
import type { Fields, Rules } from './rules';

/** A legal move, and the ways to make it. */
export interface Choice {
  readonly name: string;
  readonly keys: readonly string[];
  readonly clicks: readonly Click[];
}

export interface Scene {
  /** Every layer's rows, from the bottom layer up. */
  readonly layers: Readonly<Record<string, readonly string[]>>;
  readonly tray: readonly (readonly string[] | null)[];
  readonly status: string;
}

export interface GridView extends Scene {
  /** A move is its index here. */
  readonly choices: readonly Choice[];
  readonly played: number;
  /** Null with no limit. */
  readonly movesLeft: number | null;
}

export function sceneOf(game: Description, rules: Rules, state: unknown, level: Level<Fields>): Scene {
  const { layers, tray = [], status = '' } = rules.draw(state, level);
  const fault = (what: string): GameFault => new GameFault(`${rules.file}: draw() returned ${what}.`);
  const read = (rows: Rows, what: string, isKnown: (letter: string) => boolean): string[] => {
    if (!isList(rows) || !rows.every((row) => typeof row === 'string' || isList(row))) {
      throw fault(`${what} that is not a list of rows`);
    }
    const lines = rows.map((row) => (typeof row === 'string' ? row : row.join('')));
    for (const line of lines) {
      for (const letter of line) {
        if (letter !== EMPTY && !isKnown(letter))
          throw fault(`${what} with "${letter}", which is not in its palette`);
      }
    }
    return lines;
  };

  const drawn = { ...level.layers };
  for (const [name, rows] of Object.entries(layers)) {
    if (!Object.hasOwn(game.layers, name)) throw fault(`a layer "${name}", which the game does not have`);
    const lines = (drawn[name] = read(
      rows,
      `a layer "${name}"`,
      (letter) => letter in game.layers[name].palette,
    ));
    if (lines.length !== level.height || lines.some((line) => line.length !== level.width)) {
      throw fault(
        `a layer "${name}" that is not ${level.width} wide and ${level.height} high, as the level is`,
      );
    }
  }
  if (!isList(tray)) throw fault('a tray that is not a list');
  const inAnyPalette = (letter: string): boolean =>
    Object.values(game.layers).some(({ palette }) => letter in palette);
  return {
    layers: drawn,
    tray: tray.map((rows) => (rows ? read(rows, 'a tray entry', inAnyPalette) : null)),
    status: String(status),
  };
}

/** The cell of a tray's piece that the player holds it by: its middle. */
export function gripOf(rows: readonly string[]): Cell {
  const width = Math.max(1, ...rows.map((row) => row.length));
  return [(width - 1) >> 1, Math.max(0, rows.length - 1) >> 1];
}

export function choiceOf(
  rules: Rules,
  move: unknown,
  state: unknown,
  level: Level<Fields>,
  scene: Scene,
): Choice {
  const keys = Object.entries(rules.keys ?? {}).flatMap(([key, keyed]) =>
    sameJson(keyed, move) ? [key] : [],
  );
  const clicks = [rules.click?.(move, state, level) ?? []]
    .flat()
    .map(({ cell, tray, from }) => ({ cell, tray, from }));
  return { name: rules.nameMove?.(move, state, level) ?? usualName(move, keys, clicks, scene), keys, clicks };
}

function usualName(
  move: unknown,
  keys: readonly string[],
  clicks: readonly Click[],
  { tray }: Scene,
): string {
  const place = ([x, y]: Cell): string => `row ${y + 1}, column ${x + 1}`;
  const click = clicks.at(0);
  if (click) {
    const picked = click.from ? place(click.from) : click.tray === undefined ? '' : `piece ${click.tray + 1}`;
    // A hint must name the cell to click, which for a tray's piece is not its corner.
    const [right, down] = gripOf((click.tray === undefined ? null : tray[click.tray]) ?? []);
    const clicked = place([click.cell[0] + right, click.cell[1] + down]);
    return capitalise(picked ? `${picked} to ${clicked}` : clicked);
  }
  const words =
    typeof move === 'string'
      ? move
      : (keys.at(0) ?? `Move ${Object.values(Object(move) as object).join(' ') || String(move)}`);
  return capitalise(words.replace(/^Arrow/, ''));
}

export function changedCells(before: Scene['layers'], after: Scene['layers']): Cell[] {
  const names = Object.keys(after);
  const cells: Cell[] = [];
  after[names[0]].forEach((row, y) => {
    if (names.every((name) => before[name][y] === after[name][y])) return;
    for (let x = 0; x < row.length; x++) {
      if (names.some((name) => before[name][y][x] !== after[name][y][x])) cells.push([x, y]);
    }
  });
  return cells;
}
