import { sameJson } from '../base/json';
import { capitalise } from '../base/text';
import { describeValue } from '../base/validation';
import { cellName, type Cell } from '../core/finding';
import { cellsOf } from '../core/objects';
import { stackName } from '../core/stacks';
import { GameFault } from './gameFile';
import type { Click as GameClick, Level } from './public';
import type { Fields, Rules } from './rules';
import type { Scene } from './scene';
import type { Story } from './screen';

/** A click on `cell`, after picking up at most one of `tray`, `from` and `object`. A stack is the cell `[stack, 0]`. */
export interface Click {
  readonly cell: Cell;
  readonly from?: Cell;
  /** For these two, `cell` is where the top left corner goes. */
  readonly tray?: number;
  readonly object?: string;
}

/** A legal move, and the ways to make it. */
export interface Choice {
  readonly name: string;
  readonly keys: readonly string[];
  readonly clicks: readonly Click[];
}

export interface GridView extends Scene {
  /** A move is its index here. */
  readonly choices: readonly Choice[];
  readonly played: number;
  /** Null with no limit. */
  readonly movesLeft: number | null;
  /** These two are for a game with a `Screen`. */
  readonly story?: Story;
  readonly hasCheckpoint?: boolean;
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
    .flatMap((click) => plainClicks(rules, click, scene));
  return { name: rules.nameMove?.(move, state, level) ?? usualName(move, keys, clicks, scene), keys, clicks };
}

function plainClicks({ file }: Rules, click: GameClick, { objects, stacks }: Scene): Click[] {
  const { cell, tray, from, object, stack, fromStack } = click;
  const unseen = (what: string): GameFault =>
    new GameFault(`${file}: click() returned ${what}, which draw() does not show.`);
  if (stack !== undefined) {
    const missing = [stack, fromStack ?? stack].find((index) => stacks[index] === undefined);
    if (missing !== undefined) throw unseen(`the stack ${missing}`);
    return [{ cell: [stack, 0], from: fromStack === undefined ? undefined : [fromStack, 0] }];
  }
  if (object === undefined) return [{ cell, tray, from }];
  const shown = objects.find(({ id }) => id === object);
  if (!shown) throw unseen(`the object ${describeValue(object)}`);
  return cell ? [{ cell, object }] : cellsOf(shown).map((one) => ({ cell: one }));
}

function usualName(
  move: unknown,
  keys: readonly string[],
  clicks: readonly Click[],
  { tray, stacks }: Scene,
): string {
  const place = (cell: Cell): string => (stacks.length > 0 ? stackName(cell[0]) : cellName(cell));
  const click = clicks.at(0);
  if (click) {
    const picked = click.from
      ? place(click.from)
      : click.tray === undefined
        ? click.object
        : `piece ${click.tray + 1}`;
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
